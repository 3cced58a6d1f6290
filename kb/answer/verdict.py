"""Deciding how sure the answer is. A confident wrong answer is the worst result."""

from collections.abc import Iterable
from typing import NamedTuple

from kb.answer.knowledge import Knowledge, weighed
from kb.answer.ranking import Ranked
from kb.answer.reading import Reading
from kb.answer.reply import Status

POLICY = "tournament-policy"
# No one signal can buy confidence alone.
_CAP = 3


class Verdict(NamedTuple):
    status: Status
    # For `ambiguous`, the twins that fit; they come first in the answers.
    tied: list[Ranked]
    signals: dict[str, float]


def decide(knowledge: Knowledge, reading: Reading, ranking: list[Ranked]) -> Verdict:
    limits = knowledge.weights["status"]
    if not ranking:
        return Verdict("related" if reading.cards or reading.named else "none", [], {})
    first = ranking[0]
    entries = knowledge.tables.get("entries")["entries"]
    entry = entries[first.document]
    signals = _confidence(reading, ranking, knowledge.weights["confidence"])
    coverage = first.signals.get("coverage", 0)
    is_policy = POLICY in reading.concepts and POLICY not in entry["speaks_of"]
    least_coverage = limits["related_coverage"] / (1 if is_policy else 1 + len(reading.named))
    if not reading.cards and coverage < least_coverage:
        return Verdict("none", [], signals)
    if is_policy or not entry["can_settle"]:
        return Verdict("related", [], signals)
    # A twin is in the running unless the question has something of the first that it lacks.
    rivals = [
        ranked
        for ranked in ranking[1:]
        if ranked.document in entry["twins"]
        and first.score - ranked.score < limits["open_twin_lead" if _unmet(first) else "twin_lead"]
        and _unmet(ranked) <= _unmet(first)
        and _met(ranked) >= _met(first) - limits["twin_slack"]
    ]
    if rivals and coverage >= limits["ambiguous_coverage"] and _unmet(first) <= 1:
        return Verdict("ambiguous", [first, *rivals[:2]], signals)
    is_sure = weighed(signals, knowledge.weights["confidence"]) >= limits["sure"]
    is_card_unknown = any(not choice["chosen"] for choice in reading.card_choices)
    fits = not (first.signals.get("opposite_situation") or rivals or is_card_unknown)
    return Verdict("answer" if is_sure and fits else "related", [], signals)


def _confidence(reading: Reading, ranking: list[Ranked], names: Iterable[str]) -> dict[str, float]:
    """The first entry's own signals, and a few that concern the whole question."""
    lead = ranking[0].score - ranking[1].score if len(ranking) > 1 else _CAP
    signals = ranking[0].signals | {"lead": lead, "length": len(reading.meanings) / 10}
    return {name: min(signals.get(name, 0), _CAP) for name in names}


def _unmet(ranked: Ranked) -> float:
    return ranked.signals.get("situation_missing", 0) + ranked.signals.get("opposite_situation", 0)


def _met(ranked: Ranked) -> float:
    return ranked.signals.get("situation_asked", 0) + ranked.signals.get("situation_on_cards", 0)
