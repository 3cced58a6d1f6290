"""The mechanisms that a card's Oracle text shows."""

from functools import cache

from kb.language.folding import fold
from kb.language.vocabulary import Lexicon
from kb.model.cards import Card
from kb.oracle.patterns import Patterns
from kb.oracle.reading import Ability


class OracleReader:
    def __init__(self, lexicon: Lexicon) -> None:
        patterns = Patterns((p, name) for name, c in lexicon.concepts.items() for p in c.oracle)
        self._in_line = cache(patterns.found_in)

    def kinds(self, card: Card) -> list[str]:
        """What the card is."""
        lines = [f"layout: {card.layout}"]
        for face in card.faces:
            facts = {"type": face.type_line, "pt": face.stats, "cost": face.mana_cost}
            lines += [f"{name}: {fold(value)}".strip() for name, value in facts.items()]
        return sorted(set().union(*map(self._in_line, lines)))

    def effects(self, ability: Ability) -> list[str]:
        """What one of its abilities does."""
        marked = {c for mark in ability.marks if mark.group != "overrides" for c in mark.concepts}
        return sorted(marked.union(*map(self._in_line, ability.plain.split("\n"))))
