"""YAML as plain text values with line numbers: `702.10` and `no` stay as they were typed."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NoReturn

import yaml

from kb.files.decoding import normalized, read_text
from kb.files.yaml_slips import lost_text, refuse_conflict
from kb.model.errors import FileError, Place, Problem
from kb.model.limits import YAML_ALIASED_VALUES, YAML_DEPTH

Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Against the limit on aliases, a long text counts as several values.
_CHARACTERS_A_VALUE = 1_000
_NOTHING = ("null", "~")


class Map(dict[str, Any]):
    """A mapping that knows its first line and the line of each key."""

    __slots__ = ("line", "lines", "losses")

    def __init__(self, line: int = 1) -> None:
        self.line = line
        self.lines: dict[str, int] = {}
        # On a whole document: the text that YAML's syntax has taken out of its values.
        self.losses: tuple[Problem, ...] = ()


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files of a folder, without editors' and archivers' hidden leftovers."""
    if not folder.is_dir():
        return []
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith((".", "~", "#"))
    )


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_text(path).text, path)


def read_own_yaml(path: Path) -> Any:
    """A file that ships with the program, so that there is no encoding to detect."""
    return parse_yaml(read_text(path, "utf-8").text, path)


def parse_yaml(text: str, path: Path) -> Any:
    """Nested `Map`, `list` and `str`; an empty document is an empty `Map`."""
    refuse_conflict(text, path)
    try:
        return _Builder(text, path).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        remedy = "indent with spaces, and quote text that has ': ', '#' or '{'"
        raise FileError(Problem(Place(path, line), f"bad YAML: {error.problem}", remedy)) from error
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        problem = Problem(Place(path, line), "bad YAML: a control character", "remove it")
        raise FileError(problem) from error
    except UnicodeDecodeError as error:
        problem = Problem(Place(path), "bad YAML: a tag", "quote text that starts with !")
        raise FileError(problem) from error


def as_tree(value: Any) -> Any:
    """What `dump_yaml` takes, as `read_yaml` would give it back."""
    if isinstance(value, Mapping):
        tree = Map()
        tree.update((key, as_tree(item)) for key, item in value.items() if item)
        return tree
    if isinstance(value, list | tuple):
        return [as_tree(item) for item in value]
    return normalized(value) if isinstance(value, str) else str(value).lower()


def _height(value: Any) -> int:
    if isinstance(value, str):
        return 0
    return 1 + max(map(_height, value.values() if isinstance(value, Map) else value), default=0)


class _Builder:
    """Builds from parser events, so that depth and aliases are limited as they come."""

    def __init__(self, text: str, path: Path) -> None:
        self._text, self._path = text, path
        self._losses: list[Problem] = []
        self._key = ""
        self._next: Any = Loader(text).get_event
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        self._aliased = 0

    def document(self) -> Any:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return Map()
        value = self._value(self._next(), 0)
        self._next()
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            self._refuse(event, "a second YAML document", "remove the --- line")
        if isinstance(value, Map):
            value.losses = tuple(self._losses)
        return Map() if value == "" else value

    def _value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        before = self._values
        self._values += 1
        value: Any
        if kind is yaml.ScalarEvent:
            value = event.value
            self._values += len(value) // _CHARACTERS_A_VALUE
            if not event.style and (loss := lost_text(event, self._key, self._text, self._path)):
                self._losses.append(loss)
        elif kind is yaml.AliasEvent:
            return self._alias(event, depth)
        elif depth >= YAML_DEPTH:
            self._refuse_depth(event)
        elif kind is yaml.SequenceStartEvent:
            value = []
            while type(item := self._next()) is not yaml.SequenceEndEvent:
                value.append(self._value(item, depth + 1))
        else:
            value = self._mapping(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _mapping(self, start: Any, depth: int) -> Map:
        mapping = Map(start.start_mark.line + 1)
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._value(event, depth + 1)
            if not isinstance(key, str):
                self._refuse(event, "a key that is not text", "quote text that starts with { or [")
            if key in mapping:
                cause = f"'{key}' is given twice (first on line {mapping.lines[key]})"
                self._refuse(event, cause, "keep one of them")
            mapping.lines[key] = event.start_mark.line + 1
            outer, self._key = self._key, key
            mapping[key] = self._value(event := self._next(), depth + 1)
            # As a script writes a field that has no value.
            if type(event) is yaml.ScalarEvent and event.value in _NOTHING and not event.style:
                mapping[key] = ""
            self._key = outer
        return mapping

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            self._refuse(event, f"unknown alias *{event.anchor}", "quote text that starts with *")
        value, size = self._anchors[event.anchor]
        self._values += size
        self._aliased += size
        if self._aliased > YAML_ALIASED_VALUES:
            cause = f"aliases repeat over the limit of {YAML_ALIASED_VALUES} values"
            self._refuse(event, cause, "write the values out")
        if depth + _height(value) > YAML_DEPTH:
            self._refuse_depth(event)
        return value

    def _refuse_depth(self, event: Any) -> NoReturn:
        self._refuse(event, f"nested over the limit of {YAML_DEPTH} levels", "flatten it")

    def _refuse(self, event: Any, cause: str, remedy: str) -> NoReturn:
        raise FileError(Problem(Place(self._path, event.start_mark.line + 1), cause, remedy))
