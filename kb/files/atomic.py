"""Writes that a kill or a full disk cannot leave half done.

Work is staged beside its target under a hidden name, then renamed into place.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

STAGING_PREFIX = ".kb-new-"
RETIRED_PREFIX = ".kb-old-"


def write_text(path: Path, text: str) -> None:
    with staged_file(path) as staged:
        staged.write_text(text, encoding="utf-8", newline="")


@contextmanager
def staged_file(path: Path) -> Iterator[Path]:
    """Yields a path to fill, which replaces `path` if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    staged = staging_name(path)
    try:
        yield staged
        make_ready(staged, path)
        staged.replace(path)
    finally:
        staged.unlink(missing_ok=True)


def make_ready(staged: Path, path: Path) -> None:
    """On the disk, and with the rights of the file that it will replace."""
    with staged.open("r+b") as file:
        os.fsync(file.fileno())
    if path.exists():
        shutil.copymode(path, staged)


@contextmanager
def staged_folder(path: Path) -> Iterator[Path]:
    """Yields an empty folder to fill, which replaces `path` if the block ends well."""
    staged = staging_name(path)
    staged.mkdir(parents=True)
    retired = path.with_name(RETIRED_PREFIX + path.name)
    try:
        # After a kill between the two renames below, the caller must find the old folder again.
        _settle(retired)
        yield staged
        if path.exists():
            path.rename(retired)
        staged.rename(path)
    finally:
        shutil.rmtree(staged, ignore_errors=True)
        _settle(retired)


def remove_folder(path: Path) -> None:
    """Gone at once for readers, however long the deletion takes."""
    doomed = staging_name(path.with_name(path.name.removeprefix(RETIRED_PREFIX)))
    path.rename(doomed)
    _delete(doomed)


def subfolders(folder: Path) -> dict[str, Path]:
    """Visible subfolders by name. One caught between the renames of a swap is still there."""
    found: dict[str, Path] = {}
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        name = path.name.removeprefix(RETIRED_PREFIX)
        if not name.startswith(".") and path.is_dir():
            found[name] = path
    return found


def recover(folder: Path) -> None:
    """Clears up after a killed writer. Call it only while no other writer can be at work."""
    for path in list(folder.glob(".kb-*")):
        if path.name.startswith(STAGING_PREFIX):
            _delete(path)
        # A cloned base must not have us give one of its folders a name such as .git.
        elif path.match(f"{RETIRED_PREFIX}[!.]*"):
            _settle(path)


def _settle(retired: Path) -> None:
    original = retired.with_name(retired.name.removeprefix(RETIRED_PREFIX))
    if retired.exists() and not original.exists():
        retired.rename(original)
    elif retired.exists():
        remove_folder(retired)


def _delete(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


def staging_name(path: Path) -> Path:
    return path.with_name(f"{STAGING_PREFIX}{os.urandom(4).hex()}-{path.name}")
