"""Ranking the official rulings of the cards that a question names."""

from collections.abc import Mapping
from itertools import groupby

from kb.answer import records
from kb.answer.records import CardRecord
from kb.answer.scorer.knowledge import Knowledge, Scores, raise_to, scaled
from kb.answer.scorer.ranking import (
    Ranked,
    add_signals,
    card_concepts,
    english_coverage,
    oracle_terms,
    rank,
    text_terms,
)
from kb.answer.scorer.reading import Reading
from kb.model.views import CardRulingView

_LEADING = 3
_TYPICAL_TERMS = 22
_SATURATION = 1.2
_LENGTH_EFFECT = 0.5


class CardRulings:
    """A ruling shared by several of the cards counts once."""

    def __init__(self, knowledge: Knowledge, reading: Reading) -> None:
        self._knowledge, self._reading = knowledge, reading
        self.views: list[CardRulingView] = []
        self.terms: list[list[str]] = []
        self._owners: list[CardRecord] = []
        for card in reading.cards:
            for ruling in card["view"]["rulings"]:
                if all(ruling["text"] != seen["text"] for seen in self.views):
                    text = ruling["text"].replace(card["view"]["name"], "")
                    self.views.append(ruling)
                    self.terms.append(text_terms(knowledge, text))
                    self._owners.append(card)
        self.concepts = [knowledge.text_concepts(view["text"]) for view in self.views]
        self._signals = self._question_signals()
        # Of the best few, by the question alone. They speak the rules' language where it does not.
        # Single words: pairs rank no better, and would cost the site a request each.
        self.leading_terms: dict[str, float] = {}
        self.leading_concepts: dict[str, float] = {}
        for place, ranked in enumerate(self.rank({})[:_LEADING]):
            raise_to(self.leading_terms, self.terms[ranked.document], 1 / (1 + place))
            raise_to(self.leading_concepts, self.concepts[ranked.document], 1 / (1 + place))

    def rank(self, rule_terms: Mapping[str, float]) -> list[Ranked]:
        """`rule_terms` are the words of the best rules so far, which rulings paraphrase."""
        count = len(self.views)
        rules_text = scaled({index: self._match(index, rule_terms) for index in range(count)})
        signals = self._signals | {"rules_text": rules_text}
        return rank(signals, self._knowledge.weights["card_rulings"], count)

    def _question_signals(self) -> dict[str, Scores]:
        knowledge, reading = self._knowledge, self._reading
        signals: dict[str, Scores] = {}
        for card, indexes in groupby(range(len(self.views)), self._owners.__getitem__):
            others = [other for other in reading.cards if other is not card]
            their_terms, their_concepts = oracle_terms(knowledge, others), card_concepts(others)
            for index in indexes:
                text = self.views[index]["text"]
                values = {
                    "words": self._match(index, reading.terms["en"]),
                    "other_cards_text": self._match(index, their_terms),
                    # Filled by `rank`; its place fixes the order of the sum, as on the site.
                    "rules_text": 0,
                    "asking_words": english_coverage(
                        knowledge, reading, reading.asking, self.terms[index]
                    ),
                    "concepts": self._share(index, reading.concepts),
                    "other_cards_concepts": self._share(index, their_concepts),
                    "names_other_card": any(other["view"]["name"] in text for other in others),
                    "names_own_card": card["view"]["name"].partition(",")[0] in text,
                }
                add_signals(signals, index, values)
        return {name: scaled(scores) for name, scores in signals.items()}

    def _match(self, index: int, query: Mapping[str, float]) -> float:
        terms = self.terms[index]
        damping = _SATURATION * (1 + _LENGTH_EFFECT * (len(terms) / _TYPICAL_TERMS - 1))
        score = 0.0
        for term in dict.fromkeys(terms):
            if term in query:
                count = terms.count(term)
                rarity = self._knowledge.tables.get(records.RARITY, term) or 0
                score += query[term] * rarity * count / (count + damping)
        return score

    def _share(self, index: int, concepts: Mapping[str, float]) -> float:
        rarity = self._knowledge.concept_rarity
        own = self.concepts[index]
        return float(
            sum(concepts.get(c, 0) * rarity.get(c, 1) for c in own) / (len(own) + 4) ** 0.5
        )
