"""Ranking the base's rulings and the rules of fan sets."""

from typing import Any

from kb.answer.knowledge import Knowledge, Scores, scaled
from kb.answer.ranking import Ranked, asked_concepts, card_concepts, discounting_pairs, rank
from kb.answer.reading import Reading

_CONSIDERED = 60
_TABLE = "entry_postings"


def rank_entries(knowledge: Knowledge, reading: Reading) -> list[Ranked]:
    entries = knowledge.tables.get("entries")["entries"]
    weights = knowledge.weights["entries"]
    own = discounting_pairs(knowledge, reading.terms[reading.lang])
    english = discounting_pairs(knowledge, reading.terms["en"])
    names = {card["view"]["name"]: 1.0 for card in reading.cards}
    searches = {
        "words": knowledge.search(_TABLE, reading.lang, own),
        "english_words": knowledge.search(_TABLE, "en", english),
        "concepts": knowledge.search(_TABLE, "concept", asked_concepts(knowledge, reading)),
        "card_concepts": knowledge.search(_TABLE, "concept", card_concepts(reading)),
        "same_cards": knowledge.search(_TABLE, "card", names),
    }
    allowed = {
        document
        for document, entry in enumerate(entries)
        if not entry["only_with"] or any(c in reading.concepts for c in entry["only_with"])
    }
    signals = {
        name: scaled({doc: score for doc, score in scores.items() if doc in allowed})
        for name, scores in searches.items()
    }
    considered = [ranked.document for ranked in rank(signals, weights, _CONSIDERED)]
    signals = {name: {doc: s.get(doc, 0) for doc in considered} for name, s in signals.items()}
    signals["coverage"] = _coverage(knowledge, reading, considered, len(entries))
    for document in considered:
        for name, value in _situation(knowledge, reading, entries[document]).items():
            signals.setdefault(name, {})[document] = value
    return rank(signals, weights, _CONSIDERED)


def _coverage(knowledge: Knowledge, reading: Reading, documents: list[int], total: int) -> Scores:
    """The share of the question, by the rarity of its words, that an entry speaks of."""
    covered = dict.fromkeys(documents, 0.0)
    whole = 0.0
    for meaning in reading.meanings:
        having = {doc for key in meaning for doc in (knowledge.tables.get(_TABLE, key) or [])[::2]}
        weight = (1 - len(having) / (total + 1)) ** 4
        whole += weight
        for document in having.intersection(covered):
            covered[document] += weight
    return {document: share / whole if whole else 0 for document, share in covered.items()}


def _situation(knowledge: Knowledge, reading: Reading, entry: dict[str, Any]) -> dict[str, float]:
    """How far the entry's situation is the question's."""
    rarity = knowledge.tables.get("entries")["concept_rarity"]
    on_cards = card_concepts(reading)
    asked = by_cards = missing = 0.0
    for options in entry["needs"]:
        if met := [rarity[concept] for concept in options if concept in reading.concepts]:
            asked += min(met)
        elif met := [rarity[concept] for concept in options if concept in on_cards]:
            by_cards += min(met)
        else:
            missing += 1
    needed = {concept for options in entry["needs"] for concept in options}
    opposed = {c for concept in needed for c in knowledge.excludes.get(concept, ())} - needed
    foreign = [rarity.get(c, 1) for c in reading.named if c not in entry["speaks_of"]]
    return {
        "situation_asked": asked,
        "situation_on_cards": by_cards,
        "situation_missing": missing,
        "situation_whole": float(bool(entry["needs"]) and not missing),
        "opposite_situation": float(any(concept in opposed for concept in reading.named)),
        "foreign_concepts": sum(foreign),
        "set_named": float(bool(entry["only_with"])),
        "general": float(entry["general"]),
        "unfinished": float(not entry["can_settle"]),
    }
