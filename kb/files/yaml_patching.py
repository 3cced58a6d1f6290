"""The smallest changes to a YAML text that give it new values. The rest stays as it was typed."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any

import yaml

from kb.files.yaml_tree import Loader
from kb.files.yaml_writing import dump_yaml

_LINE_END = re.compile(r"\r\n|\r|\n")
_UP_TO_DASH = re.compile(r"(?:\s|#[^\r\n]*|[&!]\S*)*+(?=-)")
_COMMA = re.compile(r"(?:(?:\s|#[^\r\n]*)*+, ?)?")

# A member of the new collection: its position in the old one (None if new), its key, its value.
_Planned = tuple[int | None, str | None, Any]


@dataclass(frozen=True)
class Lineage:
    """A list whose items say which old item they were (None if new), so none is mistaken."""

    items: list[tuple[int | None, Any]]


@dataclass
class _Node:
    start: int
    end: int
    kind: type = str
    is_flow: bool = False
    members: list["_Member"] = field(default_factory=list)


@dataclass
class _Member:
    """A `key: value` pair or a list item, starting at its key or its dash."""

    start: int
    key: str | None
    value: _Node


def as_read(value: Any) -> Any:
    """What a value means to `Fields`: text without margins, and no empty field."""
    if isinstance(value, Lineage):
        return [as_read(item) for _, item in value.items]
    if isinstance(value, Mapping):
        return {key: read for key, item in value.items() if item and (read := as_read(item))}
    if isinstance(value, list | tuple):
        return [as_read(item) for item in value]
    return str(value).lower() if isinstance(value, int) else (value or "").strip()


def patched(text: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    """`text`, which reads as `old`, changed to read as `new`. The caller verifies the result."""
    return _Patcher(text).patched(old, new)


class _Patcher:
    def __init__(self, text: str) -> None:
        self._text = text
        self._newline = match[0] if (match := _LINE_END.search(text)) else "\n"
        self._splices: list[tuple[int, int, str]] = []
        self._next: Any = Loader(text).get_event

    def patched(self, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
        self._next()
        is_blank = isinstance(self._next(), yaml.StreamEndEvent)
        root = _Node(0, 0) if is_blank else self._node(self._next())
        if root.kind is str:
            lead = self._newline if self._text[-1:] not in "\r\n" else ""
            members = [self._block(key, value, 0) + self._newline for key, value in new.items()]
            return self._text + lead + "".join(members)
        self._apply(root, old, _plan(old, new))
        pieces, position = [], 0
        for start, end, replacement in sorted(self._splices, key=lambda splice: splice[:2]):
            pieces += [self._text[position:start], replacement]
            position = end
        return "".join([*pieces, self._text[position:]])

    def _node(self, event: Any) -> _Node:
        start, end = event.start_mark.index, event.end_mark.index
        if not isinstance(event, yaml.CollectionStartEvent):
            # A block scalar's end is past the blank lines that follow it.
            return _Node(start, start + len(self._text[start:end].rstrip()))
        kind = dict if isinstance(event, yaml.MappingStartEvent) else list
        node = _Node(start, end if event.flow_style else start, kind, bool(event.flow_style))
        while type(inner := self._next()) not in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
            value = self._node(inner)
            member = _Member(value.start, None, value)
            if kind is dict:
                member.key, member.value = getattr(inner, "value", ""), self._node(self._next())
            elif not node.is_flow and (dash := _UP_TO_DASH.match(self._text, node.end)):
                member.start = dash.end()
            node.members.append(member)
            node.end = node.end if node.is_flow else member.value.end
        if node.is_flow:
            node.end = inner.end_mark.index
        return node

    def _apply(self, node: _Node, old: Any, plan: list[_Planned]) -> None:
        old_values = list(old.values()) if node.kind is dict else old
        kept = {index for index, _, _ in plan if index is not None}
        for position, member in enumerate(node.members):
            if position not in kept:
                self._remove(node, member)
        previous: _Member | None = None
        for index, key, value in plan:
            if index is not None:
                previous = node.members[index]
                self._change(node, previous, old_values[index], value)
            elif node.is_flow:
                at = previous.value.end if previous else node.start + 1
                written = _flow(key, value)
                self._splices.append((at, at, f", {written}" if previous else f"{written}, "))
            else:
                self._insert(previous or node.members[min(kept, default=0)], previous, key, value)

    def _change(self, parent: _Node, member: _Member, old: Any, new: Any) -> None:
        if old is new or as_read(old) == as_read(new):
            return
        node = member.value
        kind = dict if isinstance(new, Mapping) else str if isinstance(new, str | int) else list
        is_inline_list = node.is_flow and all(isinstance(item, str) for item in old)
        if node.kind is kind is not str and not (kind is list and is_inline_list):
            plan = _plan(old, new)
            if any(index is not None for index, _, _ in plan):
                self._apply(node, old, plan)
                return
        if parent.is_flow:
            self._splices.append((member.start, node.end, _flow(member.key, new)))
            return
        column = self._column(member)
        written, end = self._block(member.key, new, column), node.end
        if self._newline in written:
            # Left where they are, comments would become part of a text that spans lines.
            end = self._end(member)
            comments = filter(None, map(str.strip, self._text[node.end : end].splitlines()))
            written = (self._newline + " " * column).join([*comments, written])
        self._splices.append((member.start, end, written))

    def _insert(self, beside: _Member, after: _Member | None, key: str | None, value: Any) -> None:
        column = self._column(beside)
        margin, written = self._newline + " " * column, self._block(key, value, column)
        at = self._end(after) if after else beside.start
        self._splices.append((at, at, margin + written if after else written + margin))

    def _remove(self, parent: _Node, member: _Member) -> None:
        start, end = member.start, member.value.end
        if parent.is_flow:
            end = comma.end() if (comma := _COMMA.match(self._text, end)) else end
        else:
            line_start, end = start - self._column(member), self._end(member)
            if line_start and not self._text[line_start:start].strip():
                start = line_start - (2 if self._text.endswith("\r\n", 0, line_start) else 1)
        self._splices.append((start, end, ""))

    def _column(self, member: _Member) -> int:
        position = member.start
        while position and self._text[position - 1] not in "\r\n":
            position -= 1
        return member.start - position

    def _end(self, member: _Member) -> int:
        """Past the comment on its last line, and those indented under it."""
        deeper = rf"\s*[\r\n] {{{self._column(member) + 1},}}#[^\r\n]*"
        tail = re.compile(rf"[^\r\n]*(?:{deeper})*").match(self._text, member.value.end)
        return tail.end() if tail else member.value.end

    def _block(self, key: str | None, value: Any, column: int) -> str:
        """A member in the house layout, to be written starting at this column."""
        if isinstance(value, Lineage):
            value = [item for _, item in value.items]
        if key is not None and not value:
            return _flow(key, value)
        written = dump_yaml([value] if key is None else {key: value}, indent=column)
        return written.strip(" \n").replace("\n", self._newline)


def _plan(old: Any, new: Any) -> list[_Planned]:
    if isinstance(new, Lineage):
        return [(index, None, item) for index, item in new.items]
    if isinstance(new, Mapping):
        positions = {key: index for index, key in enumerate(old)}
        return [
            (positions.get(key), key, value)
            for key, value in new.items()
            if value or isinstance(value, Lineage) or (key in old and not old[key])
        ]
    before, after = ([_flow(None, item) for item in items] for items in (old, new))
    plan: list[_Planned] = []
    for _, low, high, first, last in SequenceMatcher(None, before, after, False).get_opcodes():
        for index, item in enumerate(new[first:last], low):
            plan.append((index if index < high else None, None, item))
    return plan


def _flow(key: str | None, value: Any) -> str:
    """JSON, which is also YAML on one line."""
    written = json.dumps(as_read(value), ensure_ascii=False)
    return written if key is None else f"{key}: {written}"
