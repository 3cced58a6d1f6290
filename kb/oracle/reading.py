"""Cutting a card into its abilities, and reading each."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from kb.files.yaml_tree import read_own_yaml
from kb.language.fingerprints import plain_oracle
from kb.model.cards import Card, Face
from kb.oracle.marks import Mark, marks
from kb.oracle.patterns import Patterns

_QUOTED = re.compile(r'"[^"]*"')


class Ability(NamedTuple):
    # As in Oracle, then as the patterns see it, quotations included.
    text: str
    plain: str
    face: int
    # Empty when unsure.
    kind: str
    cost: str
    event: str
    marks: tuple[Mark, ...]

    def names(self, group: str) -> list[str]:
        return [mark.name for mark in self.marks if mark.group == group]


class _Reading(NamedTuple):
    kind: str
    parts: dict[str, str]
    marks: tuple[Mark, ...]


class AbilityReader:
    def __init__(self, rule_text: Callable[[str], str | None] = lambda _: None) -> None:
        """`rule_text` gives a rule of the current edition; with none, the latest is assumed."""
        syntax = read_own_yaml(Path(__file__).with_name("kinds.yaml"))
        self._continues, self._rolls, self._label = (
            re.compile(syntax[name]) for name in ("continues", "rolls", "label")
        )
        self._kinds = [
            (kind["kind"], kind.get("types", ""), re.compile(kind["line"], re.DOTALL))
            for kind in syntax["kinds"]
        ]
        self._types = re.compile("|".join({types for _, types, _ in self._kinds if types}))
        self._rule_text = rule_text
        self._marks = list(marks().values())
        self._patterns = Patterns(
            (pattern, index) for index, mark in enumerate(self._marks) for pattern in mark.any
        )
        self._none = {mark.name: re.compile("|".join(mark.none) or "(?!)") for mark in self._marks}
        self._known: dict[tuple[str, str], _Reading] = {}

    def read(self, card: Card) -> list[Ability]:
        abilities = []
        for index, face in enumerate(card.faces):
            types = " ".join(self._types.findall(face.type_line.lower()))
            lines = list(self._lines(face))
            whole = "\n".join(plain for _, plain in lines)
            for text, plain in lines:
                if (types, plain) not in self._known:
                    self._known[types, plain] = self._read_line(types, plain)
                kind, parts, found = self._known[types, plain]
                found = tuple(
                    mark
                    for mark in found
                    if kind not in mark.none_on_face
                    or not re.search(mark.none_on_face[kind], whole)
                )
                cost, event = parts.get("cost", ""), parts.get("event", "")
                abilities.append(Ability(text, plain, index, kind, cost, event, found))
        return abilities

    def edition_choices(self) -> list[bool]:
        """All that the edition changes in a reading."""
        return [self._rule_says(mark) for mark in marks().values() if mark.if_rule_says]

    def _lines(self, face: Face) -> Iterator[tuple[str, str]]:
        texts, plains = face.text.split("\n"), plain_oracle(face).split("\n")
        if len(texts) != len(plains):
            # Reminder text ran over several lines.
            plains = [plain_oracle(Face(face.name, "", face.type_line, text)) for text in texts]
        grouped: list[tuple[str, str]] = []
        for text, plain in zip(texts, map(str.strip, plains), strict=True):
            if grouped and self._continues.match(plain) and self._rolls.search(grouped[-1][1]):
                grouped[-1] = f"{grouped[-1][0]}\n{text}", f"{grouped[-1][1]}\n{plain}"
            elif text:
                grouped.append((text, plain))
        return iter(grouped)

    def _read_line(self, types: str, plain: str) -> _Reading:
        line = _QUOTED.sub('""', plain)
        if label := self._label.match(line):
            line = line[label.end() :]
        for kind, needed, pattern in self._kinds:
            if (not needed or re.search(needed, types)) and (match := pattern.match(line)):
                parts = match.groupdict() | {"line": line}
                return _Reading(kind, parts, tuple(self._marks_of(kind, parts)) if kind else ())
        return _Reading("", {}, ())

    def _marks_of(self, kind: str, parts: dict[str, str]) -> Iterator[Mark]:
        found = set()
        for pattern, index in self._patterns.candidates(parts["line"]):
            mark = self._marks[index]
            if (kind in mark.kinds or not mark.kinds) and pattern.search(parts.get(mark.part, "")):
                found.add(index)
        yield marks()[kind]
        for mark in map(self._marks.__getitem__, sorted(found)):
            text = parts[mark.part]
            is_barred = any(re.search(barred, text) for barred in mark.then_none)
            if not (self._none[mark.name].search(text) or (is_barred and self._rule_says(mark))):
                yield mark

    def _rule_says(self, mark: Mark) -> bool:
        text = self._rule_text(mark.rules[0])
        return text is None or mark.if_rule_says in text
