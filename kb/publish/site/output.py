"""The folder of a site. It is replaced whole or not at all, and only if a build wrote it."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from glob import escape
from pathlib import Path

from filelock import FileLock

from kb.files import atomic
from kb.files.locations import cache_folder
from kb.model.errors import KbError

# What a build wrote: the next build may replace these files.
FILE_LIST = "site-files.json"
WORKER = "worker.js"
# Put there to publish the folder, and carried over from one build to the next.
_KEPT = (".git", "CNAME")
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


class Output:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.files: dict[str, dict[str, str | int]] = {}
        self.bytes = 0
        self.count = 0

    def write(self, address: str, content: str | bytes) -> None:
        data = content if isinstance(content, bytes) else content.encode(errors="replace")
        path = self._folder / address
        path.parent.mkdir(parents=True, exist_ok=True)
        # "x": two entries with one address must fail rather than hide each other.
        with path.open("xb") as file:
            file.write(data)
        self.bytes += len(data)
        self.count += 1
        # Hosts do not serve hidden files.
        if not address.startswith("."):
            self.files[address] = {"bytes": len(data), "digest": digest(data)}

    def read(self, address: str) -> bytes:
        return (self._folder / address).read_bytes()

    def write_file_list(self) -> None:
        """Of what has been written so far, with a version: a digest of it all."""
        files = dict(sorted(self.files.items()))
        version = digest(json.dumps(files).encode())
        self.write(FILE_LIST, json.dumps({"version": version, "files": files}))


@contextmanager
def replacing_site(folder: Path) -> Iterator[Output]:
    """The site that was in `folder` stays there unless the block ends well."""
    folder = folder.resolve()
    with FileLock(cache_folder(folder) / "build.lock"):
        _require_replaceable(folder)
        for killed in folder.parent.glob(f"{atomic.STAGING_PREFIX}????????-{escape(folder.name)}"):
            shutil.rmtree(killed, ignore_errors=True)
        with atomic.staged_folder(folder) as staged:
            yield Output(staged)
            _require_replaceable(folder)
            for kept in (folder / name for name in _KEPT):
                if kept.is_dir() and not kept.is_symlink():
                    shutil.copytree(kept, staged / kept.name, symlinks=True)
                elif kept.exists():
                    shutil.copy2(kept, staged, follow_symlinks=False)


def _require_replaceable(folder: Path) -> None:
    if folder.is_file():
        raise KbError(f"{folder} is a file; choose a folder with --out")
    written = {FILE_LIST, WORKER, ".nojekyll", *listed} if (listed := _listed(folder)) else set()
    for path in _files(folder):
        name = path.relative_to(folder).as_posix()
        if name not in written and path.name not in _LITTER:
            raise KbError(
                f"{folder} holds {name}, which `kb build` did not write;"
                " move it away, or choose another folder with --out"
            )


def _listed(folder: Path) -> list[str]:
    try:
        return list(json.loads((folder / FILE_LIST).read_bytes())["files"].keys())
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return []


def _files(folder: Path, *, is_top: bool = True) -> Iterator[Path]:
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        if is_top and path.name in _KEPT:
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _files(path, is_top=False)
        else:
            yield path


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
