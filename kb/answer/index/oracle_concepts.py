"""The mechanisms that a card's Oracle text shows."""

import re

from kb.language.fingerprints import plain_oracle
from kb.language.folding import fold
from kb.language.vocabulary import Lexicon
from kb.model.cards import Card

_CLUE_LENGTH = 4
_INNERMOST_GROUP = re.compile(r"\([^()]*\)")
_NOT_LITERAL = re.compile(r".(?:[?*]|\{[\d,]+\})|[.^$+?*]")


class OracleReader:
    def __init__(self, lexicon: Lexicon) -> None:
        # By a few characters that every match holds, so that a line tries only a few patterns.
        self._patterns: dict[str, list[tuple[str, re.Pattern[str], str]]] = {"": []}
        for name, concept in lexicon.concepts.items():
            for pattern in concept.oracle:
                for needed in _required_texts(pattern):
                    spare = len(needed) - _CLUE_LENGTH
                    clue = needed[spare // 2 :][:_CLUE_LENGTH] if spare >= 0 else ""
                    self._patterns.setdefault(clue, []).append((needed, re.compile(pattern), name))
        self._lines: dict[str, list[str]] = {}

    def kinds(self, card: Card) -> list[str]:
        """What the card is."""
        lines = [f"layout: {card.layout}"]
        for face in card.faces:
            facts = {"type": face.type_line, "pt": face.stats, "cost": face.mana_cost}
            lines += [f"{name}: {fold(value)}" for name, value in facts.items()]
        return self._in_lines(lines)

    def effects(self, card: Card) -> list[str]:
        """What the card does."""
        return self._in_lines("\n".join(map(plain_oracle, card.faces)).split("\n"))

    def _in_lines(self, lines: list[str]) -> list[str]:
        return sorted({concept for line in lines for concept in self._in_line(line.strip())})

    def _in_line(self, line: str) -> list[str]:
        if line not in self._lines:
            clues = {line[start : start + _CLUE_LENGTH] for start in range(len(line) + 1)}
            self._lines[line] = [
                name
                for clue in clues & self._patterns.keys()
                for needed, pattern, name in self._patterns[clue]
                if needed in line and pattern.search(line)
            ]
        return self._lines[line]


def _required_texts(pattern: str) -> set[str]:
    """Texts of which every match holds at least one."""
    if "(?i" in pattern:
        return {""}
    bare = re.sub(r"\\.|\[(?:\\.|[^\]\\])*\]", ".", pattern)
    while _INNERMOST_GROUP.search(bare):
        bare = _INNERMOST_GROUP.sub(".", bare)
    return {max(_NOT_LITERAL.split(branch), key=len) for branch in bare.split("|")}
