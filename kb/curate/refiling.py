"""Moving starter rulings out of the topics that the starter content no longer has."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kb.files.decoding import normalized
from kb.files.transaction import Transaction
from kb.files.yaml_cutting import CutFile, cut
from kb.files.yaml_tree import parse_yaml, read_yaml
from kb.files.yaml_writing import dump_yaml
from kb.model.errors import FileError
from kb.store.base import Base
from kb.store.ruling_files import FORMER_FOLDER, read_topic, topic_name
from kb.store.starter import FileEntry, starter_files


@dataclass(frozen=True)
class Destination:
    path: Path
    # The starter file whose title it takes, if it has to be created.
    model: Path


def planned_moves(
    base: Base, starter: Mapping[str, FileEntry]
) -> dict[Path, dict[str, Destination]]:
    """For each file of a former topic, where its starter rulings go.

    The user's own rulings stay, and so do starter rulings that the user filed under another topic.
    """
    stubs = (path for path in starter_files().values() if path.parent.name == FORMER_FOLDER)
    former = {topic.id: topic.moved for path in stubs if (topic := read_topic(path, []))}
    moves: dict[Path, dict[str, Destination]] = defaultdict(dict)
    for name in sorted(former.keys() & base.topics.keys()):
        for ruling in base.topics[name].rulings:
            if ruling.id in former[name] and (entry := starter.get(ruling.id)):
                path = base.file_of_topic(topic_name(entry.path, entry.header.get("topic", "")))
                moves[ruling.place.path][ruling.id] = Destination(path, entry.path)
    return moves


class Refiling:
    """The move of some rulings out of one file, each with its text and comments as typed."""

    def __init__(
        self, source: Path, destinations: Mapping[str, Destination], changes: Transaction
    ) -> None:
        self._source, self._changes = source, changes
        self._arrivals: dict[Path, CutFile] = {}
        self._rest: CutFile | None = None
        try:
            self._rest = self._cut_out(destinations)
        except FileError:
            # An alias would be parted from its anchor.
            self._arrivals = {}

    @property
    def is_possible(self) -> bool:
        """False when the move would alter a ruling, or lose one of two versions of it."""
        return self._rest is not None

    def apply(self, former_folder: Path) -> None:
        if self._rest is None:
            return
        changes = self._changes
        for path, file in self._arrivals.items():
            changes.write(path, file.encoded())
        source, aside = self._source, former_folder / self._source.name
        if not self._rest.entries and not changes.current(aside).exists():
            changes.remove(source)
            source = aside
        changes.write(source, self._rest.encoded())

    def _cut_out(self, destinations: Mapping[str, Destination]) -> CutFile | None:
        source = cut(self._changes.current(self._source), "rulings")
        if source is None:
            return None
        document = read_yaml(self._changes.current(self._source))
        staying: list[tuple[str, Any]] = []
        leaving: dict[Destination, list[tuple[str, Any]]] = defaultdict(list)
        for text, fields in zip(source.entries, document["rulings"], strict=True):
            destination = destinations.get(_id(fields))
            (leaving[destination] if destination else staying).append((text, fields))
        if not all(self._receive(place, entries) for place, entries in leaving.items()):
            return None
        rest = replace(source, entries=tuple(text for text, _ in staying))
        # The list lets the topic's name go on meaning what it did.
        if not document.get("moved"):
            head = rest.head if staying else rest.head.removesuffix("rulings:\n")
            moved = dump_yaml({"moved": list(destinations)})
            rest = replace(rest, head=head, tail=rest.tail + moved)
        is_whole = _rulings(rest, self._source) == [fields for _, fields in staying]
        return rest if is_whole else None

    def _receive(self, destination: Destination, entries: list[tuple[str, Any]]) -> bool:
        path = destination.path
        file = self._arrivals.get(path) or _opened(destination, self._changes.current(path))
        if file is None:
            return False
        expected = _rulings(file, path)
        for text, fields in entries:
            # An earlier release, cut short in an update, has already copied it.
            if fields in expected and file.fitted(text) in file.text:
                continue
            if _id(fields) in map(_id, expected):
                return False
            file = replace(file, entries=(*file.entries, file.fitted(text)))
            expected.append(fields)
        self._arrivals[path] = file
        return _rulings(file, path) == expected


def _opened(destination: Destination, current: Path) -> CutFile | None:
    if current.exists():
        return cut(current, "rulings")
    model = cut(destination.model, "rulings")
    return model and replace(model, entries=())


def _rulings(file: CutFile, path: Path) -> list[Any]:
    return list(parse_yaml(normalized(file.text), path).get("rulings", ()))


def _id(fields: Mapping[str, Any]) -> str:
    return str(fields.get("id", "")).strip()
