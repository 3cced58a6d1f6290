"""Many patterns tried on many lines: a line tries only those whose literal text it holds."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, TypeVar

from kb.language.remembering import Remembered, gathered

Meaning = TypeVar("Meaning")

_TOKEN = re.compile(r"\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:P<\w+>|<?[:=!]))?|\{[\d,]+\}|.", re.DOTALL)
# So many lines hold these that they make a poor requirement, however long they are.
_COMMONPLACE = re.compile(
    "creature|permanent|target|player|you|when(ever)?|control|card|spell|battlefield|the|turn"
)


class Patterns(Generic[Meaning]):
    def __init__(self, patterns: Iterable[tuple[str, Meaning]]) -> None:
        self._patterns = [(re.compile(text, re.DOTALL), meaning) for text, meaning in patterns]
        # By a required text, the positions of its patterns.
        self._requiring: dict[str, list[int]] = defaultdict(list)
        for position, (pattern, _) in enumerate(self._patterns):
            for needed in required_texts(pattern.pattern):
                self._requiring[needed].append(position)
        # Those texts, by a run of letters, or another sign, that lies within one of their words.
        self._by_clue: dict[str, list[str]] = defaultdict(list)
        for needed in self._requiring:
            self._by_clue[max(needed.split(), key=len, default="")].append(needed)
        self._without_clue = self._by_clue.pop("", [])
        self._by_word = Remembered(self._suggested_by)

    def candidates(self, line: str) -> list[tuple[re.Pattern[str], Meaning]]:
        """The patterns that may be found in the line, or in a part of it."""
        suggested = {*self._without_clue, *gathered(self._by_word, set(line.split()))}
        held = {at for needed in suggested if needed in line for at in self._requiring[needed]}
        return [self._patterns[position] for position in held]

    def found_in(self, line: str) -> set[Meaning]:
        return {meaning for pattern, meaning in self.candidates(line) if pattern.search(line)}

    def _suggested_by(self, word: str) -> tuple[str, ...]:
        return tuple(
            [text for clue in self._by_clue if clue in word for text in self._by_clue[clue]]
        )


def required_texts(pattern: str) -> set[str]:
    """Texts of which every match holds at least one."""
    if re.search(r"\(\?[^:=!<P]|\(\?P=", pattern):
        return {""}
    return _alternatives(_TOKEN.findall(pattern)[::-1])


def _alternatives(tokens: list[str]) -> set[str]:
    """Reads up to the end of a group. Of each branch, it keeps the most telling requirement."""
    found: set[str] = set()
    options, literal = [{""}], ""
    while True:
        token = tokens.pop() if tokens else ")"
        inner = _alternatives(tokens) if token[0] == "(" else None
        is_optional = bool(tokens) and re.fullmatch(r"[?*]|\{[\d,]+\}", tokens[-1]) is not None
        is_escape = len(token) == 2 and token[0] == "\\" and not token[1].isalnum()
        if not is_optional and (is_escape or (len(token) == 1 and token not in "().^$+?*|")):
            literal += token[-1]
            continue
        options.append({literal})
        literal = ""
        if inner and not is_optional and token[-1] not in "=!":
            options.append(inner)
        if token in "|)":
            found |= max(options, key=lambda texts: min(map(_tellingness, texts)))
            options = [{""}]
            if token == ")":
                return found


def _tellingness(text: str) -> int:
    return len(_COMMONPLACE.sub("*", text.strip()))
