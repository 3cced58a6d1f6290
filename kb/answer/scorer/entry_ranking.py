"""Ranking the base's rulings and the rules of fan sets."""

import math
from typing import NamedTuple

from kb.answer import records
from kb.answer.records import EntryRecord, Requirements
from kb.answer.scorer.knowledge import Knowledge, rarity, scaled
from kb.answer.scorer.ranking import (
    Ranked,
    add_signals,
    card_concepts,
    discounting_pairs,
    narrowed,
    rank,
)
from kb.answer.scorer.reading import Reading

_CONSIDERED = 60
_COMPARED_CLOSELY = 12
_TABLE = records.ENTRY_POSTINGS


class _Word(NamedTuple):
    """A word of the question: what stands for it, who speaks of it, and its share by rarity."""

    keys: list[str]
    entries: set[int]
    share: float


def rank_entries(knowledge: Knowledge, reading: Reading) -> list[Ranked]:
    entries = knowledge.entries
    weights = knowledge.weights["entries"]
    own = discounting_pairs(knowledge, reading.terms[reading.lang])
    english = discounting_pairs(knowledge, reading.terms["en"])
    names = {card["view"]["name"]: 1.0 for card in reading.cards}
    searches = {
        "words": knowledge.search(_TABLE, reading.lang, own),
        "english_words": knowledge.search(_TABLE, "en", english),
        "concepts": knowledge.search(_TABLE, "concept", reading.concepts),
        "card_concepts": knowledge.search(_TABLE, "concept", card_concepts(reading.cards)),
        "same_cards": knowledge.search(_TABLE, "card", names),
        "same_question": knowledge.search(_TABLE, "question", {reading.wording: 1}),
    }
    allowed = {
        document
        for document, entry in enumerate(entries)
        if all(names.keys() & options for options in entry["about_cards"])
        and (_is_asked_for(entry, reading) or any(c in reading.hinted for c in entry["only_with"]))
    }
    signals = {
        name: scaled({doc: score for doc, score in scores.items() if doc in allowed})
        for name, scores in searches.items()
    }
    considered = rank(signals, weights, _CONSIDERED)
    signals = narrowed(signals, considered)
    words = _weighed_words(knowledge, reading, len(entries))
    for document, _, _ in considered:
        coverage = sum(word.share for word in words if document in word.entries)
        situation = _situation(knowledge, reading, entries[document])
        add_signals(signals, document, {"coverage": coverage, **situation})
    leaders = rank(signals, weights, _COMPARED_CLOSELY)
    signals = narrowed(signals, leaders)
    question = _question_vector(knowledge, reading, len(entries))
    whole = [entries[r.document]["needs"] for r in leaders if r.signals.get("situation_whole")]
    for document, _, _ in leaders:
        entry = entries[document]
        phrasings = knowledge.tables.get(records.PHRASINGS, f"{reading.lang}:{entry['id']}") or []
        asked_with = {key for phrasing in phrasings for key in phrasing}
        closeness = {
            "nearest_phrasing": _nearest_phrasing(question, phrasings),
            "phrasing_coverage": _covered(words, asked_with),
            "last_sentence_coverage": _covered(words[reading.preamble :] or words, asked_with),
            "outdone": any(_narrows(other, entry["needs"]) for other in whole),
        }
        add_signals(signals, document, closeness)
    ranking = rank(signals, weights, _COMPARED_CLOSELY)
    # A hint brings in a fan rule only when that rule is the best reading of the question.
    is_hint_right = bool(ranking) and (
        bool(entries[ranking[0].document]["only_with"])
        and ranking[0].signals.get("coverage", 0) >= knowledge.weights["status"]["hint_coverage"]
    )
    return [r for r in ranking if is_hint_right or _is_asked_for(entries[r.document], reading)]


def _covered(words: list[_Word], keys: set[str]) -> float:
    covered = sum(word.share for word in words if keys.intersection(word.keys))
    return covered / sum(word.share for word in words) if words else 0


def _is_asked_for(entry: EntryRecord, reading: Reading) -> bool:
    return not entry["only_with"] or any(c in reading.concepts for c in entry["only_with"])


def _narrows(needs: Requirements, broader: Requirements) -> bool:
    """Whether a situation is a special case of another."""
    concepts = {concept for options in needs for concept in options}
    return len(needs) > len(broader) and all(concepts.intersection(o) for o in broader)


def _question_vector(knowledge: Knowledge, reading: Reading, total: int) -> dict[str, float]:
    keys = [f"{reading.lang}:{term}" for term in reading.terms[reading.lang] if " " not in term]
    return {
        key: rarity(len(knowledge.tables.get(_TABLE, key) or (0, 0)) // 2, total)
        for key in (*keys, *(f"concept:{name}" for name in reading.named))
    }


def _nearest_phrasing(asked: dict[str, float], phrasings: list[dict[str, int]]) -> float:
    """The cosine between the question and the closest of the entry's ways of being asked."""
    products = (
        sum(weight * asked.get(key, 0) for key, weight in phrasing.items())
        for phrasing in phrasings
    )
    return float(max(products, default=0) / (100 * math.hypot(*asked.values()) or 1))


def _weighed_words(knowledge: Knowledge, reading: Reading, total: int) -> list[_Word]:
    speakers = [
        {doc for key in keys for doc in (knowledge.tables.get(_TABLE, key) or [])[::2]}
        for keys in reading.meanings
    ]
    weights = [(1 - len(entries) / (total + 1)) ** 4 for entries in speakers]
    whole = sum(weights)
    return list(map(_Word, reading.meanings, speakers, (weight / whole for weight in weights)))


def _situation(knowledge: Knowledge, reading: Reading, entry: EntryRecord) -> dict[str, float]:
    """How far the entry's situation is the question's."""
    rare = knowledge.concept_rarity
    needed = {concept for options in entry["needs"] for concept in options}
    on_cards: set[str] = set()
    foreign_cards = 0.0
    for card in reading.cards:
        # A card that causes a situation is not its subject: Cloudshift is not the blinked instant.
        effects = set(card["concepts"]).difference(card["kinds"])
        on_cards.update(effects if effects & needed else card["concepts"])
        if card["view"]["name"] not in entry["cards"]:
            ignored = effects.difference(entry["speaks_of"])
            foreign_cards += max((rare.get(concept, 1) for concept in ignored), default=0)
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
        "foreign_cards": foreign_cards,
        "set_named": float(bool(entry["only_with"])),
        "general": float(entry["general"]),
        "unfinished": float(not entry["can_settle"]),
    }
