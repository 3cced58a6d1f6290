"""A base holds no symbolic link: a cloned one could lead reads and writes to any file."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from kb.model.errors import FileError, Place, Problem

# A base may share its folder with other things. The site and templates guard their own folders.
_OURS_AT_THE_TOP = re.compile(
    r"rules|rulings|proposals|cards|lexicon|(kb|pins|questions|starter)\.ya?ml|\.gitignore|\.kb-.*",
    re.IGNORECASE | re.DOTALL,
)
# Other hidden files are never read, and editors make links to mark open files.
_OURS_BELOW = re.compile(r"([^.]|\.kb-old-).*", re.DOTALL)


def refuse_links(root: Path) -> None:
    for link in _links(str(root), _OURS_AT_THE_TOP):
        cause = "a base may not hold links"
        raise FileError(Problem(Place(Path(link)), cause, "replace this one with a copy"))


def _links(folder: str, ours: re.Pattern[str]) -> Iterator[str]:
    try:
        with os.scandir(folder) as listing:
            entries = [entry for entry in listing if ours.fullmatch(entry.name)]
    except FileNotFoundError:
        # A writer has just swapped it out.
        return
    for entry in entries:
        if entry.is_symlink():
            yield entry.path
        elif entry.is_dir():
            yield from _links(entry.path, _OURS_BELOW)
