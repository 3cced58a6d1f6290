"""Folders of the cache that are rebuilt when outdated or damaged, by one command at a time."""

import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from kb.files import atomic
from kb.store.base import Base

_CHECKSUM_FILE = "checksum"


@contextmanager
def fresh_folder(
    base: Base, name: str, signature: str, build: Callable[[Path], None]
) -> Iterator[Path]:
    """Yields what `build` makes for this signature. Nobody replaces it until the block ends."""
    versions = base.cache / "search" / name
    versions.mkdir(parents=True, exist_ok=True)
    folder = versions / signature
    lock = FileLock(versions.with_name(f"{name}.lock"))
    try:
        lock.acquire(timeout=1)
    except Timeout:
        base.progress.notice("Waiting for another kb command to finish indexing…")
        lock.acquire()
    try:
        if not _is_whole(folder):
            # Outdated versions, and what a killed command left.
            for leftover in versions.iterdir():
                shutil.rmtree(leftover, ignore_errors=True)
            with atomic.staged_folder(folder) as staged:
                build(staged)
                (staged / _CHECKSUM_FILE).write_bytes(_checksum(staged))
        yield folder
    finally:
        lock.release()


def _is_whole(folder: Path) -> bool:
    """Checked before opening: on a damaged file Whoosh may fail in any way, or miss entries."""
    try:
        return (folder / _CHECKSUM_FILE).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _checksum(folder: Path) -> bytes:
    checksum = 0
    for path in sorted(folder.iterdir()):
        if path.name != _CHECKSUM_FILE:
            with path.open("rb") as file:
                while block := file.read(1 << 20):
                    checksum = zlib.crc32(block, checksum)
    return b"%08x" % checksum
