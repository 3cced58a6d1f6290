"""What the three rankings share."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kb.answer import records
from kb.answer.records import CardRecord
from kb.answer.scorer.knowledge import Knowledge, Scores, raise_to
from kb.answer.scorer.reading import Reading

# A word that no card ruling uses is mostly chatter.
_UNKNOWN_RARITY, _MOST_RARITY = 1, 5


class Ranked(NamedTuple):
    document: int
    score: float
    signals: dict[str, float]


def rank(signals: Mapping[str, Scores], weights: Mapping[str, float], most: int) -> list[Ranked]:
    """A document's score is the sum of its signals, each times its weight."""
    totals: Scores = {}
    for name, scores in signals.items():
        weight = weights.get(name, 0)
        for document, value in scores.items():
            totals[document] = totals.get(document, 0) + weight * value
    best = sorted(totals, key=lambda document: (-rounded(totals[document]), document))[:most]
    return [
        Ranked(doc, totals[doc], {name: s[doc] for name, s in signals.items() if s.get(doc)})
        for doc in best
    ]


def rounded(score: float) -> int:
    """Python and JavaScript differ in a float's last digits, which must not break a tie."""
    return math.floor(score * 1e7 + 0.5)


def add_signals(signals: dict[str, Scores], document: int, values: Mapping[str, float]) -> None:
    for name, value in values.items():
        signals.setdefault(name, {})[document] = float(value)


def narrowed(signals: Mapping[str, Scores], ranking: list[Ranked]) -> dict[str, Scores]:
    """The signals of these documents alone, for a closer look at them."""
    return {
        name: {ranked.document: scores.get(ranked.document, 0) for ranked in ranking}
        for name, scores in signals.items()
    }


def discounting_pairs(knowledge: Knowledge, terms: Mapping[str, float]) -> dict[str, float]:
    pair = knowledge.weights["terms"]["pair"]
    return {term: weight * pair if " " in term else weight for term, weight in terms.items()}


def card_concepts(cards: list[CardRecord]) -> dict[str, float]:
    return {concept: 1.0 for card in cards for concept in card["concepts"]}


def oracle_terms(knowledge: Knowledge, cards: list[CardRecord]) -> dict[str, float]:
    terms: dict[str, float] = {}
    for card in cards:
        raise_to(terms, text_terms(knowledge, card["plain"]), 1)
    return terms


def text_terms(knowledge: Knowledge, text: str) -> list[str]:
    return knowledge.grammar.terms(text, "en")


def english_coverage(
    knowledge: Knowledge, reading: Reading, places: Iterable[int], terms: Iterable[str]
) -> float:
    """The share of these words of the question, by rarity, that an English text has."""
    held = {f"en:{term}" for term in terms}
    whole = covered = 0.0
    for keys in (reading.meanings[place] for place in places):
        english = next((key[3:] for key in keys if key.startswith("en:")), "")
        weight = min(knowledge.tables.get(records.RARITY, english) or _UNKNOWN_RARITY, _MOST_RARITY)
        whole += weight
        covered += weight * (not held.isdisjoint(keys))
    return covered / whole if whole else 0


def shares(ranking: list[Ranked]) -> list[float]:
    """Each one's chance of being the right one, if any is: scores are fitted as log-odds."""
    best = max((ranked.score for ranked in ranking), default=0)
    odds = [math.exp(ranked.score - best) for ranked in ranking]
    whole = sum(odds)
    return [one / whole for one in odds]
