"""Editing the entries of a YAML file that people also edit: their comments and layout stay.

with editing(path, "rulings", key="id") as rulings:
    rulings.append({"id": "new", …})
    rulings.set_field("old", "superseded_by", "new")
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from kb.files import atomic
from kb.files.decoding import Decoded, decode, from_system, normalized
from kb.files.transaction import Transaction
from kb.files.yaml_patching import Lineage, as_read, patched
from kb.files.yaml_tree import Map, parse_yaml
from kb.model import limits
from kb.model.errors import FileError, NotFoundError, Place, Problem

_BOM = "\ufeff"


@dataclass(eq=False)
class _Slot:
    # Its position in the file; None for a new entry.
    origin: int | None
    entry: Any
    is_removed: bool = False


class Entries:
    """A top-level list of mappings, each named by its `key` field.

    Values are what `dump_yaml` takes. An empty value means that the field is absent.
    """

    def __init__(self, path: Path, key: str, entries: list[Any]) -> None:
        self._path = path
        self._key = key
        self._slots = [_Slot(origin, entry) for origin, entry in enumerate(entries)]
        self._named: dict[str, list[_Slot]] = defaultdict(list)
        for slot in self._slots:
            self._named[self._name(slot.entry)].append(slot)

    @property
    def lineage(self) -> Lineage:
        return Lineage([(slot.origin, slot.entry) for slot in self._slots if not slot.is_removed])

    def get(self, name: str) -> Mapping[str, Any] | None:
        return slots[0].entry if (slots := self._named.get(name)) else None

    def append(self, entry: Mapping[str, Any], *, after: str = "") -> None:
        """At the end, or just after the entry of that name if there is one."""
        previous = self._named.get(after) if after else None
        slot = _Slot(None, _normalized(entry))
        self._slots.insert(
            self._slots.index(previous[0]) + 1 if previous else len(self._slots), slot
        )
        self._named[self._name(slot.entry)].append(slot)

    def replace(self, name: str, entry: Mapping[str, Any]) -> None:
        """Only the fields that differ are written again."""
        slot = self._require(name)
        slot.entry = _normalized(entry)
        self._named[name].remove(slot)
        self._named[self._name(slot.entry)].insert(0, slot)

    def set_field(self, name: str, field: str, value: Any) -> None:
        self.replace(name, {**self._require(name).entry, field: value})

    def remove(self, name: str) -> None:
        slot = self._require(name)
        slot.is_removed = True
        self._named[name].remove(slot)

    def _name(self, entry: Any) -> str:
        return str(entry.get(self._key, "")).strip() if isinstance(entry, Mapping) else ""

    def _require(self, name: str) -> _Slot:
        if not self._named.get(name):
            raise NotFoundError(f"{self._path} has no entry '{name}'; run `kb check`")
        return self._named[name][0]


@contextmanager
def editing(
    path: Path,
    list_name: str,
    *,
    key: str = "id",
    header: Mapping[str, Any] | None = None,
    within: Transaction | None = None,
) -> Iterator[Entries]:
    """Yields the entries of a list, and saves all changes in one write if the block ends well.

    A missing file is created, starting with the fields of `header`. `within` makes the write a
    part of that transaction.
    """
    source = within.current(path) if within else path
    data = source.read_bytes() if source.exists() else b""
    decoded = decode(data, path)
    old = parse_yaml(decoded.text, path)
    if not isinstance(old, Map):
        cause = "the file does not start with a `name: value` field"
        raise FileError(Problem(Place(path), cause, "see docs/formats.md"))
    listed = old.get(list_name, "")
    before = listed if isinstance(listed, list) else [listed] if listed else []
    entries = Entries(path, key, before)
    yield entries
    if as_read(entries.lineage) != as_read(before):
        new = {**(old or _normalized(header or {})), list_name: entries.lineage}
        edited = _edited(data, decoded, path, old, new)
        if within:
            within.write(path, edited)
        else:
            with atomic.staged_file(path) as staged:
                staged.write_bytes(edited)


def _edited(data: bytes, decoded: Decoded, path: Path, old: Map, new: Mapping[str, Any]) -> bytes:
    # The mark and the byte order are kept as they are.
    encoding = "utf-8" if decoded.encoding == "utf-8-sig" else decoded.encoding
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if data.startswith(b"\xff") else "-be"
    elif data.isascii() and not encoding.startswith("utf-"):
        encoding = "utf-8"
    typed = data.decode(encoding, "replace")
    bom = _BOM if typed.startswith(_BOM) else ""
    # The second is for a file that is YAML only once tidied, as when indented with hard spaces.
    for text in (typed.removeprefix(_BOM), decoded.text):
        try:
            result = bom + patched(text, old, new)
        except (yaml.YAMLError, LookupError):
            continue
        # An old encoding gives way to UTF-8 when it cannot hold the new text.
        for candidate in (result.encode(name, "replace") for name in (encoding, "utf-8")):
            if len(candidate) > limits.TEXT_FILE_BYTES:
                limit = limits.TEXT_FILE_BYTES // limits.MEGABYTE
                cause = f"the file would be over the limit of {limit} MB, so nothing was written"
                raise FileError(Problem(Place(path), cause, "split it, or use another topic"))
            if _reads_as(candidate, path, new):
                return candidate
    cause = "this change cannot be made without altering something else, so nothing was written"
    remedy = "write out the file's &anchors and *aliases, or make the change by hand"
    raise FileError(Problem(Place(path), cause, remedy))


def _reads_as(data: bytes, path: Path, expected: Mapping[str, Any]) -> bool:
    try:
        return bool(as_read(parse_yaml(decode(data, path).text, path)) == as_read(expected))
    except FileError:
        return False


def _normalized(value: Any) -> Any:
    """Text as it will be read back."""
    if isinstance(value, Mapping):
        return {key: _normalized(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_normalized(item) for item in value]
    return normalized(from_system(value)).strip() if isinstance(value, str) else value
