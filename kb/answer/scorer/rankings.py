"""Every ranking of a question, in the order in which they feed each other."""

from typing import NamedTuple

from kb.answer.scorer.card_lines import CardLine, rank_lines
from kb.answer.scorer.card_ruling_ranking import CardRulings
from kb.answer.scorer.confidence import Signals, card_ruling_evidence, entry_evidence, rule_evidence
from kb.answer.scorer.entry_ranking import rank_entries
from kb.answer.scorer.knowledge import Knowledge, raise_to
from kb.answer.scorer.policy_ranking import rank_sections, search_sections
from kb.answer.scorer.ranking import Ranked, text_terms
from kb.answer.scorer.reading import Reading
from kb.answer.scorer.rule_ranking import rank_rules, rule_ids, search_rules
from kb.answer.scorer.verdict import Verdict, decide

_RULES_READ = 3


class Rankings(NamedTuple):
    reading: Reading
    entries: list[Ranked]
    rules: list[Ranked]
    card_rulings: CardRulings
    card_ruling_order: list[Ranked]
    lines: list[CardLine]
    # For the first few of each list, by the group of weights that weighs it.
    evidence: dict[str, list[Signals]]
    verdict: Verdict
    sections: list[str]


def rank_all(knowledge: Knowledge, reading: Reading) -> Rankings:
    card_rulings = CardRulings(knowledge, reading)
    searches = search_rules(knowledge, reading, card_rulings)
    by_words = search_sections(knowledge, reading)
    entries = rank_entries(knowledge, reading, card_rulings, searches, by_words)
    rules = rank_rules(knowledge, reading, searches, entries)
    order = card_rulings.rank(_terms_of(knowledge, rules) if card_rulings.views else {})
    lines = rank_lines(knowledge, reading, entries)
    evidence = {
        "confidence": entry_evidence(knowledge, reading, entries, rules, lines),
        "card_ruling_confidence": card_ruling_evidence(knowledge, reading, card_rulings, order),
        "rule_confidence": rule_evidence(reading, rules),
        "line_confidence": [line.signals for line in lines[:1]],
    }
    verdict = decide(knowledge, reading, entries, evidence["confidence"], lines)
    sections = rank_sections(knowledge, reading, entries, by_words, verdict.status == "none")
    return Rankings(
        reading, entries, rules, card_rulings, order, lines, evidence, verdict, sections
    )


def _terms_of(knowledge: Knowledge, rules: list[Ranked]) -> dict[str, float]:
    terms: dict[str, float] = {}
    for place, rule in enumerate(rule_ids(knowledge, rules[:_RULES_READ])):
        text = knowledge.rule_view(rule, "en")["text"]
        raise_to(terms, text_terms(knowledge, text), 1 / (1 + place))
    return terms
