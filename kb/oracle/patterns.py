"""Many patterns tried on many lines: a line tries only those whose literal text it holds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

Meaning = TypeVar("Meaning")

_TOKEN = re.compile(r"\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:P<\w+>|<?[:=!]))?|\{[\d,]+\}|.", re.DOTALL)


class Patterns(Generic[Meaning]):
    def __init__(self, patterns: Iterable[tuple[str, Meaning]]) -> None:
        # By a run of letters, or another sign, that lies within one word of every match.
        self._by_clue: dict[str, list[tuple[str, re.Pattern[str], Meaning]]] = defaultdict(list)
        for pattern, meaning in patterns:
            compiled = re.compile(pattern, re.DOTALL)
            for needed in required_texts(pattern):
                clue = max(needed.split(), key=len, default="")
                self._by_clue[clue].append((needed, compiled, meaning))
        self._by_word: dict[str, list[tuple[str, re.Pattern[str], Meaning]]] = {}

    def candidates(self, line: str) -> Iterator[tuple[re.Pattern[str], Meaning]]:
        """The patterns that may be found in the line, or in a part of it."""
        tried = {(pattern, meaning) for _, pattern, meaning in self._by_clue.get("", ())}
        for word in set(line.split()):
            if word not in self._by_word:
                clues = (clue for clue in self._by_clue if clue and clue in word)
                self._by_word[word] = [found for clue in clues for found in self._by_clue[clue]]
            for needed, pattern, meaning in self._by_word[word]:
                if needed in line:
                    tried.add((pattern, meaning))
        return iter(tried)

    def found_in(self, line: str) -> set[Meaning]:
        return {meaning for pattern, meaning in self.candidates(line) if pattern.search(line)}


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
            found |= max(options, key=lambda texts: min(len(text.strip()) for text in texts))
            options = [{""}]
            if token == ")":
                return found
