"""Deciding how sure the answer is. A confident wrong answer is the worst result."""

from typing import NamedTuple

from kb.answer.records import EntryRecord
from kb.answer.reply import Status
from kb.answer.scorer.card_lines import CardLine
from kb.answer.scorer.confidence import Signals, unmet
from kb.answer.scorer.knowledge import Knowledge, weighed
from kb.answer.scorer.policy_ranking import is_other_level
from kb.answer.scorer.ranking import Ranked
from kb.answer.scorer.reading import Reading


class Verdict(NamedTuple):
    status: Status
    # For `ambiguous`, the twins that fit; they come first in the answers.
    tied: tuple[Ranked, ...] = ()
    # Why a ruling that ranks first is not given as sure, whatever its confidence.
    doubts: tuple[str, ...] = ()


def decide(
    knowledge: Knowledge,
    reading: Reading,
    ranking: list[Ranked],
    evidence: list[Signals],
    lines: list[CardLine],
) -> Verdict:
    limits = knowledge.weights["status"]
    if not ranking:
        return Verdict("related" if reading.cards or reading.named else "none")
    first = ranking[0]
    entry = knowledge.entries[first.document]
    coverage = first.signals.get("coverage", 0)
    least_coverage = limits["related_coverage"] / (1 + len(reading.named))
    is_new_term = any(concept.startswith("rule:") for concept in reading.named)
    if not reading.cards and not is_new_term and coverage < least_coverage:
        return Verdict("none")
    if not entry["can_settle"] or entry["needs_review"] or is_other_level(reading, entry["rel"]):
        return Verdict("related")
    if [ranked for ranked in ranking if ranked.signals.get("same_question")] == [first]:
        return Verdict("answer")
    has_cards = reading.cards or reading.unknown_cards or reading.card_choices
    if first.signals.get("definition_asked") and not has_cards:
        return Verdict("answer")
    rivals = _rivals(knowledge, ranking)
    doubts = _doubts(knowledge, reading, first, entry, lines)
    is_open = coverage >= limits["ambiguous_coverage"] and unmet(first) <= 1
    if rivals and is_open and "overridden" not in doubts:
        return Verdict("ambiguous", (first, *rivals[:2]))
    is_sure = weighed(evidence[0], knowledge.weights["confidence"]) >= needed_confidence(
        knowledge, evidence[0]
    )
    return Verdict("answer" if is_sure and not (rivals or doubts) else "related", (), doubts)


def needed_confidence(knowledge: Knowledge, evidence: Signals) -> float:
    """Real posts mislead more than those that the weights are fitted on, the more the longer."""
    limits = knowledge.weights["status"]
    return limits["sure"] + limits["sure_by_length"] * evidence.get("length", 0)


def _rivals(knowledge: Knowledge, ranking: list[Ranked]) -> list[Ranked]:
    """A twin is in the running unless the question has something of the first that it lacks."""
    first, limits = ranking[0], knowledge.weights["status"]
    twins = knowledge.entries[first.document]["twins"]
    return [
        ranked
        for ranked in ranking[1:]
        if knowledge.entries[ranked.document]["id"] in twins
        and not ranked.signals.get("other_level")
        and first.score - ranked.score < limits["open_twin_lead" if unmet(first) else "twin_lead"]
        and unmet(ranked) <= unmet(first)
        and _met(ranked) >= _met(first) - limits["twin_slack"]
    ]


def _doubts(
    knowledge: Knowledge, reading: Reading, first: Ranked, entry: EntryRecord, lines: list[CardLine]
) -> tuple[str, ...]:
    weights = knowledge.weights
    is_decisive = (
        bool(lines)
        and not lines[0].signals["spoken_of"]
        and (
            weighed(lines[0].signals, weights["line_confidence"]) >= weights["status"]["line_doubt"]
        )
    )
    holds = {
        # Card names alone ask nothing.
        "nothing asked": not reading.meanings,
        "twin situation": bool(first.signals.get("opposite_situation")),
        "one word apart": len(reading.meanings) <= weights["status"]["short_question"]
        and _is_apart(knowledge, reading, first),
        "card unsure": bool(reading.unknown_cards)
        or reading.has_guess
        or any(not choice["chosen"] for choice in reading.card_choices),
        "variant": any(
            c in reading.named and c not in entry["speaks_of"] for c in knowledge.variants
        ),
        # A keyword's definition is background: to a card that has it, and to how two cards meet.
        "definition": entry["general"]
        and (len(reading.cards) > 1 or not first.signals.get("situation_asked")),
        "card unexplained": any(line.is_unexplained for line in lines),
        "overridden": is_decisive or any(line.overrides_first for line in lines),
    }
    return tuple(name for name, does_hold in holds.items() if does_hold)


def _is_apart(knowledge: Knowledge, reading: Reading, first: Ranked) -> bool:
    """In a short question every word counts, and one may reverse the ruling."""
    if first.signals.get("side_concepts"):
        return True
    if reading.cards:
        return bool(first.signals.get("situation_missing"))
    return first.signals.get("coverage", 0) < knowledge.weights["status"]["short_coverage"]


def _met(ranked: Ranked) -> float:
    return ranked.signals.get("situation_asked", 0) + ranked.signals.get("situation_on_cards", 0)
