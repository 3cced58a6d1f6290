"""Deciding how sure the answer is. A confident wrong answer is the worst result."""

from typing import NamedTuple

from kb.answer.reply import Status
from kb.answer.scorer.confidence import confidence_signals, unmet
from kb.answer.scorer.knowledge import Knowledge, weighed
from kb.answer.scorer.ranking import Ranked
from kb.answer.scorer.reading import Reading

POLICY = "tournament-policy"


class Verdict(NamedTuple):
    status: Status
    # For `ambiguous`, the twins that fit; they come first in the answers.
    tied: list[Ranked]
    signals: dict[str, float]


def decide(
    knowledge: Knowledge, reading: Reading, ranking: list[Ranked], rules: list[Ranked]
) -> Verdict:
    limits = knowledge.weights["status"]
    if not ranking:
        return Verdict("related" if reading.cards or reading.named else "none", [], {})
    first = ranking[0]
    entries = knowledge.entries
    entry = entries[first.document]
    signals = confidence_signals(knowledge, reading, ranking, rules)
    coverage = first.signals.get("coverage", 0)
    # Only a ruling about policy can settle it, not one that says "time limit" in passing.
    is_policy = POLICY in reading.concepts and not any(POLICY in one for one in entry["needs"])
    least_coverage = limits["related_coverage"] / (1 if is_policy else 1 + len(reading.named))
    if not reading.cards and coverage < least_coverage:
        return Verdict("none", [], signals)
    if is_policy or not entry["can_settle"]:
        return Verdict("related", [], signals)
    if [ranked for ranked in ranking if ranked.signals.get("same_question")] == [first]:
        return Verdict("answer", [], signals)
    # A twin is in the running unless the question has something of the first that it lacks.
    rivals = [
        ranked
        for ranked in ranking[1:]
        if entries[ranked.document]["id"] in entry["twins"]
        and first.score - ranked.score < limits["open_twin_lead" if unmet(first) else "twin_lead"]
        and unmet(ranked) <= unmet(first)
        and _met(ranked) >= _met(first) - limits["twin_slack"]
    ]
    if rivals and coverage >= limits["ambiguous_coverage"] and unmet(first) <= 1:
        return Verdict("ambiguous", [first, *rivals[:2]], signals)
    is_sure = weighed(signals, knowledge.weights["confidence"]) >= limits["sure"]
    doubts = (
        rivals,
        # Card names alone ask nothing.
        not reading.meanings,
        first.signals.get("opposite_situation"),
        any(not choice["chosen"] for choice in reading.card_choices),
        any(c in reading.named and c not in entry["speaks_of"] for c in knowledge.variants),
        # That a card has a keyword does not make the question one about that keyword.
        entry["general"] and not first.signals.get("situation_asked"),
    )
    return Verdict("answer" if is_sure and not any(doubts) else "related", [], signals)


def _met(ranked: Ranked) -> float:
    return ranked.signals.get("situation_asked", 0) + ranked.signals.get("situation_on_cards", 0)
