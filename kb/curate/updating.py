"""Bringing the program's starter content to an existing base, without undoing its users' work."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from kb.curate.refiling import Refiling, planned_moves
from kb.files.suggestions import suggestion
from kb.files.transaction import Transaction, transaction
from kb.files.yaml_editing import editing
from kb.files.yaml_tree import yaml_files
from kb.model.errors import KbError
from kb.store.base import Base
from kb.store.layout import as_saved
from kb.store.ruling_files import FORMER_FOLDER
from kb.store.starter import (
    ENTRY_KEYS,
    QUESTIONS_FILE,
    RECORD_FILE,
    STARTER_SET,
    FileEntry,
    file_entries,
    program_version,
    read_record,
    record_text,
    starter_files,
)

# kept: both sides changed it. missing: absent from a base with no record, so perhaps deleted.
# withdrawn: the starter no longer has it. refiled, unmoved: a former topic, whose starter rulings
# go to today's topics, or cannot.
Action = Literal["added", "corrected", "kept", "missing", "withdrawn", "refiled", "unmoved"]
# Recorded for an entry of which the base was given an unknown version.
_UNKNOWN = "unknown"


@dataclass(frozen=True)
class Change:
    name: str
    action: Action
    path: Path


class Update:
    """What updating would do. `take` names entries to overwrite; `restore` undoes deletions."""

    def __init__(self, base: Base, take: Collection[str] = (), *, restore: bool = False) -> None:
        self._base, self._root = base, base.root
        self._record = read_record(base.root)
        if self._record and _release(self._record.version) > _release(program_version()):
            raise KbError(
                f"this base has the starter content of judge-kb {self._record.version},"
                f" newer than this program ({program_version()}); upgrade judge-kb"
            )
        self._given = self._record.digests if self._record else {}
        self._homes = {path: as_saved(base.root / name) for name, path in starter_files().items()}
        self._starter = file_entries(self._homes)
        for name in take:
            if name not in self._starter:
                remedy = suggestion(name, self._starter, "`kb update --dry-run` lists the names")
                raise KbError(f"'{name}' is not a starter entry; {remedy}")
        self._own = _own_entries(base)
        self._wanted = {*take, *(self._starter.keys() - self._own.keys() if restore else ())}
        self._moves = planned_moves(base, self._starter)
        self.changes = [*map(self._move, self._moves)] + [
            Change(name, action, self._path(name))
            for name in self._starter | self._own
            if (action := self._action(name))
        ]

    @property
    def arrivals(self) -> list[Change]:
        return [change for change in self.changes if change.action in ("added", "corrected")]

    @property
    def pending(self) -> list[Change]:
        return [change for change in self.changes if change.action == "refiled"] + self.arrivals

    def apply(self) -> None:
        """Call it inside `base.writing()`."""
        with transaction(self._root) as files:
            self._refile(files)
            self._bring_entries(files)
            self._write_record(files)

    def _refile(self, files: Transaction) -> None:
        homes: dict[str, Path] = {}
        for source, destinations in self._moves.items():
            refiling = Refiling(source, destinations, files)
            refiling.apply(self._root / "rulings" / FORMER_FOLDER)
            if refiling.is_possible:
                homes |= {name: destination.path for name, destination in destinations.items()}
        self.changes = [replace(c, path=homes.get(c.name, c.path)) for c in self.changes]

    def _bring_entries(self, files: Transaction) -> None:
        groups: dict[tuple[Path, str], list[FileEntry]] = defaultdict(list)
        for change in self.arrivals:
            entry = self._starter[change.name]
            groups[change.path, entry.list_name].append(entry)
        order = [entry.key if entry.list_name else "" for entry in self._starter.values()]
        previous = dict(zip(order[1:], order, strict=False))
        for (path, list_name), entries in groups.items():
            if list_name:
                _write_entries(files, path, entries, previous)
            else:
                files.write(path, entries[0].path.read_bytes())

    def _write_record(self, files: Transaction) -> None:
        digests = {**self._given, **{name: entry.digest for name, entry in self._starter.items()}}
        for change in self.changes:
            if change.action == "kept":
                digests[change.name] = self._given.get(change.name, _UNKNOWN)
        if digests != self._given:
            files.write(self._root / RECORD_FILE, record_text(digests).encode())

    def _move(self, source: Path) -> Change:
        topics = self._base.topics.values()
        topic = next(t.id for t in topics if any(r.place.path == source for r in t.rulings))
        is_possible = Refiling(source, self._moves[source], Transaction(self._root)).is_possible
        return Change(f"topic:{topic}", "refiled" if is_possible else "unmoved", source)

    def _action(self, name: str) -> Action | None:
        ours, theirs, given = self._starter.get(name), self._own.get(name), self._given.get(name)
        if ours is None:
            return "withdrawn" if given else None
        if theirs is None:
            return self._action_on_absent(ours)
        if theirs.digest == ours.digest:
            return None
        if theirs.digest == given or name in self._wanted:
            return "corrected"
        return None if given == ours.digest else "kept"

    def _action_on_absent(self, entry: FileEntry) -> Action | None:
        if entry.name in self._wanted:
            return "added"
        if self._record is None:
            return "missing"
        is_set_removed = STARTER_SET in self._given and STARTER_SET not in self._own
        if entry.name in self._given or (entry.list_name == "rules" and is_set_removed):
            return None
        return "added"

    def _path(self, name: str) -> Path:
        """Where the base has it, which may be another topic than ours."""
        return self._own[name].path if name in self._own else self._homes[self._starter[name].path]


def _own_entries(base: Base) -> dict[str, FileEntry]:
    paths = [*base.topic_files, *yaml_files(base.root / "rules" / STARTER_SET)]
    return file_entries([*paths, *filter(Path.exists, [as_saved(base.root / QUESTIONS_FILE)])])


def _write_entries(
    files: Transaction, path: Path, arriving: list[FileEntry], previous: Mapping[str, str]
) -> None:
    first = arriving[0]
    key = ENTRY_KEYS[first.list_name]
    with editing(path, first.list_name, key=key, header=first.header, within=files) as entries:
        for entry in arriving:
            if entries.get(entry.key) is None:
                entries.append(entry.fields, after=previous.get(entry.key, ""))
            else:
                entries.replace(entry.key, entry.fields)


def _release(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"[0-9]{1,9}", version)[:3]]
