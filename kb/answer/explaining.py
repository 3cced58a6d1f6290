"""What `kb ask --explain` shows: how the question was read, and the sum behind each rank."""

from kb.answer.reply import Explanation, Reasons
from kb.answer.scorer.entry_ranking import entry_weights
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.ranking import Ranked
from kb.answer.scorer.rankings import Rankings
from kb.answer.scorer.rule_ranking import rule_ids, rule_weights
from kb.answer.scorer.verdict import needed_confidence

_ENTRIES, _RULES = 5, 8
_RULING_START = 50


def explain(knowledge: Knowledge, rankings: Rankings) -> Explanation:
    reading, weights = rankings.reading, knowledge.weights
    ids = [knowledge.entries[ranked.document]["id"] for ranked in rankings.entries[:_ENTRIES]]
    numbers = [rule.partition(":")[2] for rule in rule_ids(knowledge, rankings.rules[:_RULES])]
    order = rankings.card_ruling_order[:_ENTRIES]
    starts = [rankings.card_rulings.views[r.document]["text"][:_RULING_START] for r in order]
    evidence = next(iter(rankings.evidence["confidence"]), {})
    return {
        "asked_in": reading.lang,
        "cards": {card["view"]["name"]: card["concepts"] for card in reading.cards},
        "concepts": list(reading.concepts),
        "corrections": reading.corrections,
        "translations": reading.translations,
        "confidence": _parts(evidence, weights["confidence"]),
        "confidence_needed": round(needed_confidence(knowledge, evidence), 2),
        "doubts": list(rankings.verdict.doubts),
        "answers": _reasons(ids, rankings.entries, entry_weights(knowledge, reading)),
        "rules": _reasons(numbers, rankings.rules, rule_weights(knowledge, reading)),
        "card_rulings": _reasons(starts, order, weights["card_rulings"]),
    }


def _reasons(names: list[str], ranking: list[Ranked], weights: dict[str, float]) -> list[Reasons]:
    return [
        {"id": name, "score": round(ranked.score, 2), "signals": _parts(ranked.signals, weights)}
        for name, ranked in zip(names, ranking, strict=False)
    ]


def _parts(signals: dict[str, float], weights: dict[str, float]) -> dict[str, float]:
    parts = {name: round(value * weights.get(name, 0), 2) for name, value in signals.items()}
    return {
        name: parts[name] for name in sorted(parts, key=lambda n: -abs(parts[n])) if parts[name]
    }
