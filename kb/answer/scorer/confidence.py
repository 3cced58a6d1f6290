"""The evidence that the first entry settles the question, and the reasons to doubt it."""

from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.ranking import Ranked
from kb.answer.scorer.reading import Reading
from kb.answer.scorer.rule_ranking import cited_rules, rule_weights

# No one signal can buy confidence alone.
_CAP = 3


def confidence_signals(
    knowledge: Knowledge, reading: Reading, ranking: list[Ranked], rules: list[Ranked]
) -> dict[str, float]:
    first, *others = ranking
    cited = cited_rules(knowledge, first) if rules else []
    # A special case that the question does not raise is no rival, nor is the general case.
    equals = [r for r in others if unmet(r) <= unmet(first) and not r.signals.get("outdone")]
    signals = first.signals | {
        "lead": first.score - others[0].score if others else _CAP,
        "lead_over_equals": first.score - equals[0].score if equals else _CAP,
        "bias": 1,
        "length": len(reading.meanings) / 10,
        "rules_unchecked": float(not cited),
        "rules_disagree": _disagreement(knowledge, reading, cited, rules),
    }
    return {name: min(signals.get(name, 0), _CAP) for name in knowledge.weights["confidence"]}


def unmet(ranked: Ranked) -> float:
    return ranked.signals.get("situation_missing", 0) + ranked.signals.get("opposite_situation", 0)


def _disagreement(
    knowledge: Knowledge, reading: Reading, cited: list[int], rules: list[Ranked]
) -> float:
    """How far the rules that the entry cites trail the best rule, its own vote set aside."""
    if not cited:
        return 0
    vote = rule_weights(knowledge, reading)["faq_votes"]
    scores = {r.document: r.score - vote * r.signals.get("faq_votes", 0) for r in rules}
    return max(scores.values()) - max(scores.get(rule, 0) for rule in cited)
