"""One writer at a time, who first clears up after any that was killed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kb.files.locations import JOURNAL_FILE
from kb.model.errors import KbError
from kb.model.progress import Progress

LOCK_FILE = ".kb-lock"


@contextmanager
def locked(root: Path, progress: Progress) -> Iterator[None]:
    from filelock import FileLock, Timeout

    lock = FileLock(root / LOCK_FILE)
    try:
        try:
            lock.acquire(timeout=0.2)
        except Timeout:
            progress.notice("Waiting for another kb command to finish writing…")
            lock.acquire()
    except OSError as error:
        raise KbError(
            f"{root} cannot be written ({error.strerror}); fix its rights or use --base"
        ) from error
    try:
        _recover(root)
        yield
    finally:
        lock.release()


def finish_commit(root: Path) -> bool:
    """Lets a reader find whole the change of a killed writer. False if it has no right to."""
    if not (root / JOURNAL_FILE).exists():
        return True
    from filelock import FileLock, Timeout

    from kb.store.links import refuse_links

    refuse_links(root)
    try:
        # A writer that still holds the lock after this long is not renaming, and will finish it.
        with suppress(Timeout), FileLock(root / LOCK_FILE, timeout=0.2):
            _recover(root)
    except OSError:
        return False
    return True


def _recover(root: Path) -> None:
    from kb.files import atomic, transaction

    transaction.finish(root)
    for name in ("", "rules", "rulings", "cards", "proposals"):
        atomic.recover(root / name)
    for name in ("rules", "rulings", "proposals"):
        for folder in atomic.subfolders(root / name).values():
            atomic.recover(folder)
