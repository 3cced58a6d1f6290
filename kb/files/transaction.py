"""Changes to several YAML files of a base, which go in together or not at all.

Every new file is first staged beside its target. Writing the journal then commits them: from
there on only renames are left, and whoever finds the journal of a killed writer finishes them.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from kb.files import atomic
from kb.files.locations import JOURNAL_FILE

# Added to the name of a file that was edited by hand between a commit and its renames.
SET_ASIDE_SUFFIX = ".orig"


class _Step(NamedTuple):
    # Within the base.
    path: str
    # The name of the file that replaces it; empty for a removal.
    staged: str
    # Of what it held when the change was worked out.
    digest: str


class Transaction:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._staged: dict[Path, Path] = {}
        self._digests: dict[Path, str] = {}
        self._new_folders: list[Path] = []

    def current(self, path: Path) -> Path:
        """Where to read this file as the changes so far leave it."""
        return self._staged.get(path, path)

    def write(self, path: Path, data: bytes) -> None:
        self._new_folders += [folder for folder in path.parents if not folder.exists()]
        path.parent.mkdir(parents=True, exist_ok=True)
        staged = self._staging(path)
        staged.unlink(missing_ok=True)
        staged.write_bytes(data)
        atomic.make_ready(staged, path)

    def remove(self, path: Path) -> None:
        self._staging(path).unlink(missing_ok=True)

    def commit(self) -> None:
        steps = [
            _Step(
                path.relative_to(self._root).as_posix(),
                staged.name if staged.exists() else "",
                self._digests[path],
            )
            for path, staged in self._staged.items()
        ]
        if steps:
            atomic.write_text(self._root / JOURNAL_FILE, json.dumps(steps))
            finish(self._root)

    def discard(self) -> None:
        for staged in self._staged.values():
            staged.unlink(missing_ok=True)
        for folder in sorted(self._new_folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()

    def _staging(self, path: Path) -> Path:
        if path not in self._staged:
            self._digests[path] = _digest(path)
            self._staged[path] = atomic.staging_name(path)
        return self._staged[path]


@contextmanager
def transaction(root: Path) -> Iterator[Transaction]:
    """Commits if the block ends well. Use it while no other writer can be at work."""
    changes = Transaction(root)
    try:
        yield changes
        changes.commit()
    except BaseException:
        # Once there is a journal, the staged files are the base's content.
        if not (root / JOURNAL_FILE).exists():
            changes.discard()
        raise


def finish(root: Path) -> None:
    """Does what is left of a committed transaction. Each step may already have been done."""
    journal = root / JOURNAL_FILE
    if not journal.exists():
        return
    for step in _steps(journal):
        path = root / step.path
        if step.staged and not path.with_name(step.staged).is_file():
            continue
        if path.exists() and _digest(path) != step.digest:
            path.replace(path.with_name(path.name + SET_ASIDE_SUFFIX))
        if step.staged:
            path.with_name(step.staged).replace(path)
        else:
            path.unlink(missing_ok=True)
    journal.unlink()


def _steps(journal: Path) -> list[_Step]:
    """None from a journal that we cannot have written, such as one planted in a cloned base."""
    try:
        steps = [_Step(*step) for step in json.loads(journal.read_bytes())]
        return steps if all(_is_ours(step, journal.parent) for step in steps) else []
    except (ValueError, TypeError, AttributeError, RecursionError):
        return []


def _is_ours(step: _Step, root: Path) -> bool:
    path = Path(step.path)
    is_visible = not (path.anchor or any(part.startswith(".") for part in path.parts))
    is_beside = step.staged.startswith(atomic.STAGING_PREFIX) and not Path(step.staged).parts[1:]
    return (
        is_visible
        and path.suffix.lower() in (".yaml", ".yml")
        and (is_beside or not step.staged)
        and os.path.realpath(root / path) == str(root.resolve() / path)
    )


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""
