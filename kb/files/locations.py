"""Where things are on this machine."""

import hashlib
import os
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# In a base, while a change to several files is being renamed into place.
JOURNAL_FILE = ".kb-journal"
_APPLICATION = "judge-kb"


def bundled(name: str) -> Path:
    """The starter `rules` or `rulings`, the `templates` or the `site` files."""
    installed = PACKAGE / "bundled"
    # An editable install has them at the root of the repository.
    return (installed if installed.is_dir() else PACKAGE.parent) / name


def user_base() -> Path:
    import platformdirs

    return platformdirs.user_data_path(_APPLICATION, appauthor=False) / "base"


def cache_folder(base_root: Path) -> Path:
    """Outside the base: an index that came with a cloned base must never be opened."""
    if chosen := os.environ.get("KB_CACHE"):
        root = Path(chosen)
    else:
        import platformdirs

        root = platformdirs.user_cache_path(_APPLICATION, appauthor=False)
    folder = root / hashlib.sha256(os.fsencode(base_root.resolve())).hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return _temporary_folder(folder.name)
    return folder if os.access(folder, os.W_OK) else _temporary_folder(folder.name)


@cache
def _temporary_folder(name: str) -> Path:
    import atexit
    import shutil
    import tempfile

    folder = tempfile.mkdtemp(prefix=f"{_APPLICATION}-{name}-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def signature(paths: Iterable[Path | str], *extra: str) -> str:
    """Changes when any of these files does. A cache records it to know when it is outdated.

    How their folders are spelt (relative, absolute, through a link) makes no difference.
    """
    real_folder = cache(os.path.realpath)
    digest = hashlib.sha256("\0".join(extra).encode())
    for path in paths:
        try:
            status = os.stat(path)  # noqa: PTH116 (a Path for each of 2,000 files is felt)
        except OSError:
            continue
        folder, name = os.path.split(path)
        real = f"{real_folder(folder)}{os.sep}{name}"
        marks = (real, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        digest.update(repr(marks).encode())
    return digest.hexdigest()[:20]


@cache
def code_signature(*packages: str) -> str:
    """Changes with the code of these packages of ours, so an update outdates their caches."""
    sources = sorted(path for name in packages for path in (PACKAGE / name).rglob("*.py"))
    return f"{zlib.crc32(b''.join(path.read_bytes() for path in sources)):08x}"
