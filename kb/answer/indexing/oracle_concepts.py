"""The mechanisms that a card's Oracle text shows."""

import re

from kb.language.fingerprints import plain_oracle
from kb.language.folding import fold
from kb.language.vocabulary import Lexicon
from kb.model.cards import Card

_INNERMOST_GROUP = re.compile(r"\([^()]*\)")
_NOT_LITERAL = re.compile(r".(?:[?*]|\{[\d,]+\})|[.^$+?*]")


class OracleReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._patterns = [
            (_required_text(pattern), re.compile(pattern).search, name)
            for name, concept in lexicon.concepts.items()
            for pattern in concept.oracle
        ]
        self._lines: dict[str, list[str]] = {}

    def kinds(self, card: Card) -> list[str]:
        """What the card is."""
        lines = [f"layout: {card.layout}"]
        for face in card.faces:
            facts = {"type": face.type_line, "pt": face.stats, "cost": face.mana_cost}
            lines += [f"{name}: {fold(value)}" for name, value in facts.items()]
        return self._in_lines(lines)

    def deeds(self, card: Card) -> list[str]:
        """What the card does."""
        return self._in_lines("\n".join(map(plain_oracle, card.faces)).split("\n"))

    def _in_lines(self, lines: list[str]) -> list[str]:
        return sorted({concept for line in lines for concept in self._in_line(line.strip())})

    def _in_line(self, line: str) -> list[str]:
        if line not in self._lines:
            self._lines[line] = [
                name for needed, search, name in self._patterns if needed in line and search(line)
            ]
        return self._lines[line]


def _required_text(pattern: str) -> str:
    """Text that every match holds. Looking for it first spares nine searches in ten."""
    bare = re.sub(r"\\.|\[(?:\\.|[^\]\\])*\]", ".", pattern)
    while _INNERMOST_GROUP.search(bare):
        bare = _INNERMOST_GROUP.sub(".", bare)
    return "" if "|" in bare or "(?i" in pattern else max(_NOT_LITERAL.split(bare), key=len)
