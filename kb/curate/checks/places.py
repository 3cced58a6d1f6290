"""The line of one field of an entry. Entries only remember their first line."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from kb.files.locations import signature
from kb.files.yaml_tree import Map, read_yaml
from kb.model.errors import FileError, Place


def field_place(entry: Place, *fields: str) -> Place:
    """`field_place(ruling.place, "fr", "verdict")`, or as near to it as the file allows."""
    value: Any = _mappings(entry.path, signature([entry.path])).get(entry.line)
    line = entry.line
    for field in fields:
        if isinstance(value, Map) and field in value:
            line, value = value.lines[field], value[field]
    return Place(entry.path, line)


@lru_cache(maxsize=4)
def _mappings(path: Path, _version: str) -> dict[int, Map]:
    """The outermost mapping that starts on each line."""
    try:
        return {found.line: found for found in _innermost_first(read_yaml(path))}
    except FileError:
        return {}


def _innermost_first(value: Any) -> Iterator[Map]:
    if not isinstance(value, str):
        for item in value.values() if isinstance(value, Map) else value:
            yield from _innermost_first(item)
    if isinstance(value, Map):
        yield value
