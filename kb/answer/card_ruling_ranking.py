"""Ranking the official rulings of the cards that a question names."""

from collections.abc import Mapping
from typing import Any

from kb.answer.knowledge import Knowledge, Scores, scaled
from kb.answer.ranking import Ranked, oracle_terms, rank, text_terms
from kb.answer.reading import Reading

_TYPICAL_TERMS = 22
_SATURATION = 1.2
_LENGTH_EFFECT = 0.5


class CardRulings:
    """A ruling shared by several of the cards counts once."""

    def __init__(self, knowledge: Knowledge, reading: Reading) -> None:
        self._knowledge, self._reading = knowledge, reading
        self.views: list[dict[str, Any]] = []
        self.terms: list[list[str]] = []
        self._owners: list[dict[str, Any]] = []
        for card in reading.cards:
            for ruling in card["view"]["rulings"]:
                if all(ruling["text"] != seen["text"] for seen in self.views):
                    text = ruling["text"].replace(card["view"]["name"], "")
                    self.views.append(ruling)
                    self.terms.append(text_terms(knowledge, text))
                    self._owners.append(card)
        self.concepts = [
            knowledge.implied(knowledge.concepts_in(knowledge.grammar.words(view["text"]), "en"))
            for view in self.views
        ]

    def rank(self, rule_terms: Mapping[str, float]) -> list[Ranked]:
        """`rule_terms` are the words of the best rules so far, which rulings paraphrase."""
        knowledge, reading = self._knowledge, self._reading
        asked = reading.concepts
        signals: dict[str, Scores] = {}
        for index, owner in enumerate(self._owners):
            others = [card for card in reading.cards if card is not owner]
            on_others = {concept: 1.0 for card in others for concept in card["concepts"]}
            text = self.views[index]["text"]
            for name, value in {
                "words": self._match(index, reading.terms["en"]),
                "other_cards_text": self._match(index, oracle_terms(knowledge, others)),
                "rules_text": self._match(index, rule_terms),
                "concepts": self._share(index, asked),
                "other_cards_concepts": self._share(index, on_others),
                "names_other_card": float(any(card["view"]["name"] in text for card in others)),
                "names_own_card": float(owner["view"]["name"].partition(",")[0] in text),
            }.items():
                signals.setdefault(name, {})[index] = value
        signals = {name: scaled(scores) for name, scores in signals.items()}
        return rank(signals, knowledge.weights["card_rulings"], len(self.views))

    def _match(self, index: int, query: Mapping[str, float]) -> float:
        terms = self.terms[index]
        damping = _SATURATION * (1 + _LENGTH_EFFECT * (len(terms) / _TYPICAL_TERMS - 1))
        score = 0.0
        for term in dict.fromkeys(terms):
            if term in query:
                count = terms.count(term)
                rarity = self._knowledge.tables.get("rarity", term) or 0
                score += query[term] * rarity * count / (count + damping)
        return score

    def _share(self, index: int, concepts: Mapping[str, float]) -> float:
        rarity = self._knowledge.tables.get("entries")["concept_rarity"]
        own = self.concepts[index]
        return float(
            sum(concepts.get(c, 0) * rarity.get(c, 1) for c in own) / (len(own) + 4) ** 0.5
        )
