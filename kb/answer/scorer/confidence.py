"""The evidence that an item alone settles the question. Weighed, it gives the log-odds."""

import math

from kb.answer.scorer.card_lines import CardLine
from kb.answer.scorer.card_ruling_ranking import CardRulings
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.policy_ranking import section_shares, tournament_signals
from kb.answer.scorer.ranking import Ranked, english_coverage, shares
from kb.answer.scorer.reading import Reading
from kb.answer.scorer.rule_ranking import cited_rules

# How many of each list may reach the first screen.
CANDIDATES = 3
# No one signal can buy confidence alone.
_CAP = 3

Signals = dict[str, float]


def entry_evidence(
    knowledge: Knowledge,
    reading: Reading,
    ranking: list[Ranked],
    rules: list[Ranked],
    lines: list[CardLine],
) -> list[Signals]:
    rule_shares = dict(zip((ranked.document for ranked in rules), shares(rules), strict=True))
    pooled = section_shares(knowledge, ranking)
    found = []
    for ranked, signals in zip(ranking, _common(reading, ranking), strict=False):
        cited = cited_rules(knowledge, ranked.document) if rules else []
        section = knowledge.entries[ranked.document]["section"]
        signals |= {
            "section_share": pooled.get(section, 0),
            "tournament_ignored": 0 if section else sum(tournament_signals(reading).values()),
            "rules_unchecked": float(not (cited or section)),
            "rules_agree": sum(rule_shares.get(rule, 0) for rule in cited),
            "line_overrides": max((line.signals["overrides_concept"] for line in lines), default=0),
        }
        found.append(signals)
    return found


def card_ruling_evidence(
    knowledge: Knowledge, reading: Reading, card_rulings: CardRulings, ranking: list[Ranked]
) -> list[Signals]:
    places = range(len(reading.meanings))
    found = _common(reading, ranking)
    for ranked, signals in zip(ranking, found, strict=False):
        terms = card_rulings.terms[ranked.document]
        signals |= {
            "coverage": english_coverage(knowledge, reading, places, terms),
            "asking_coverage": english_coverage(knowledge, reading, reading.asking, terms),
            "among_many": math.log(len(ranking)) / 2,
        }
    return found


def rule_evidence(reading: Reading, ranking: list[Ranked]) -> list[Signals]:
    return _common(reading, ranking)


def unmet(ranked: Ranked) -> float:
    return ranked.signals.get("situation_missing", 0) + ranked.signals.get("opposite_situation", 0)


def _common(reading: Reading, ranking: list[Ranked]) -> list[Signals]:
    return [
        {
            **{name: min(value, _CAP) for name, value in ranked.signals.items()},
            "bias": 1,
            "share": share,
            "log_share": max(math.log(share or 1e-9), -2 * _CAP),
            "length": min(len(reading.meanings) / 10, _CAP),
            "cards": min(len(reading.cards), _CAP),
        }
        for ranked, share in zip(ranking[:CANDIDATES], shares(ranking), strict=False)
    ]
