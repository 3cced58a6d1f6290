"""Ranking the base's rulings and the rules of fan sets."""

import math
from typing import Any

from kb.answer.knowledge import Knowledge, Scores, rarity, scaled
from kb.answer.ranking import Ranked, card_concepts, discounting_pairs, rank
from kb.answer.reading import Reading

_CONSIDERED = 60
_COMPARED_CLOSELY = 12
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
        "concepts": knowledge.search(_TABLE, "concept", reading.concepts),
        "card_concepts": knowledge.search(_TABLE, "concept", card_concepts(reading)),
        "same_cards": knowledge.search(_TABLE, "card", names),
    }
    allowed = {
        document
        for document, entry in enumerate(entries)
        if _is_asked_for(entry, reading) or any(c in reading.hinted for c in entry["only_with"])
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
    leaders = rank(signals, weights, _COMPARED_CLOSELY)
    signals = {name: {r.document: s[r.document] for r in leaders} for name, s in signals.items()}
    whole = [entries[r.document]["needs"] for r in leaders if r.signals.get("situation_whole")]
    signals["nearest_phrasing"], signals["outdone"] = {}, {}
    for document, _, _ in leaders:
        entry = entries[document]
        signals["nearest_phrasing"][document] = _nearest_phrasing(knowledge, reading, entry)
        signals["outdone"][document] = float(
            any(_narrows(other, entry["needs"]) for other in whole)
        )
    ranking = rank(signals, weights, _COMPARED_CLOSELY)
    # A hint brings in a fan rule only when that rule is the best reading of the question.
    is_hint_right = bool(ranking) and (
        bool(entries[ranking[0].document]["only_with"])
        and ranking[0].signals.get("coverage", 0) >= knowledge.weights["status"]["hint_coverage"]
    )
    return [r for r in ranking if is_hint_right or _is_asked_for(entries[r.document], reading)]


def _is_asked_for(entry: dict[str, Any], reading: Reading) -> bool:
    return not entry["only_with"] or any(c in reading.concepts for c in entry["only_with"])


def _narrows(needs: list[list[str]], broader: list[list[str]]) -> bool:
    """Whether a situation is a special case of another."""
    concepts = {concept for options in needs for concept in options}
    return len(needs) > len(broader) and all(concepts.intersection(o) for o in broader)


def _nearest_phrasing(knowledge: Knowledge, reading: Reading, entry: dict[str, Any]) -> float:
    """The cosine between the question and the closest of the entry's ways of being asked."""
    total = len(knowledge.tables.get("entries")["entries"])
    keys = [f"{reading.lang}:{term}" for term in reading.terms[reading.lang] if " " not in term]
    asked = {
        key: rarity(len(knowledge.tables.get(_TABLE, key) or (0, 0)) // 2, total)
        for key in (*keys, *(f"concept:{name}" for name in reading.named))
    }
    products = (
        sum(weight * asked.get(key, 0) for key, weight in phrasing.items())
        for phrasing in knowledge.tables.get("phrasings", f"{reading.lang}:{entry['id']}") or ()
    )
    return float(max(products, default=0) / (100 * math.hypot(*asked.values()) or 1))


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
    rare = knowledge.tables.get("entries")["concept_rarity"]
    needed = {concept for options in entry["needs"] for concept in options}
    on_cards: set[str] = set()
    for card in reading.cards:
        # A card that causes a situation is not its subject: Cloudshift is not the blinked instant.
        deeds = set(card["concepts"]).difference(card["kinds"])
        on_cards.update(deeds if deeds & needed else card["concepts"])
    asked = by_cards = missing = 0.0
    for options in entry["needs"]:
        if met := [rare[concept] for concept in options if concept in reading.concepts]:
            asked += min(met)
        elif met := [rare[concept] for concept in options if concept in on_cards]:
            by_cards += min(met)
        else:
            missing += 1
    opposed = {c for concept in needed for c in knowledge.excludes.get(concept, ())} - needed
    foreign = [w * rare.get(c, 1) for c, w in reading.named.items() if c not in entry["speaks_of"]]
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
