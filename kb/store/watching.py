"""Telling whether a base has changed, cheaply enough to ask before every read."""

import datetime
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kb.store.layout import CARDS_FILE, SETTINGS_FILE

_WATCHED = (
    *(SETTINGS_FILE, Path(SETTINGS_FILE).with_suffix(".yml"), CARDS_FILE.parent),
    *("rules", "rulings", "lexicon"),
)

_State = tuple[int, int, int, int] | None


class Watcher:
    """Create it before reading the base, so that an edit made meanwhile counts as a change."""

    def __init__(self, root: Path) -> None:
        self._day = datetime.date.today()
        self._states = [pair for name in _WATCHED for pair in _states_under(str(root / name))]

    def has_changed(self) -> bool:
        """Lists no folder: a folder's own state changes when a file comes or goes."""
        # An edition comes into effect with no file changing.
        if datetime.date.today() != self._day:
            return True
        return any(_state(path) != state for path, state in self._states)


def _states_under(path: str) -> Iterator[tuple[str, _State]]:
    yield path, _state(path)
    with suppress(OSError):
        # `Base` refuses a link, which may lead anywhere.
        for name in [] if os.path.islink(path) else os.listdir(path):  # noqa: PTH114, PTH208
            if not name.startswith("."):
                yield from _states_under(f"{path}{os.sep}{name}")


def _state(path: str) -> _State:
    try:
        status = os.lstat(path)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
