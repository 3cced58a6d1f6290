"""Ranking the base's rulings and the rules of fan sets."""

import math
from typing import NamedTuple

from kb.answer import records
from kb.answer.records import EntryRecord, Requirements
from kb.answer.scorer.card_ruling_ranking import CardRulings
from kb.answer.scorer.knowledge import Knowledge, Scores, rarity, scaled
from kb.answer.scorer.policy_ranking import policy_leaning, policy_signals, section_shares
from kb.answer.scorer.ranking import (
    Ranked,
    add_signals,
    card_concepts,
    discounting_pairs,
    narrowed,
    rank,
)
from kb.answer.scorer.reading import Reading
from kb.answer.scorer.rule_ranking import cited_rules, rules_set
from kb.answer.scorer.situation import situation_signals

_CONSIDERED, _BY_WORDS_ALONE = 50, 15
_COMPARED_CLOSELY = 12
_RULE_EVIDENCE = ("situations", "concept_map", "card_rulings_concepts")
_TABLE = records.ENTRY_POSTINGS


class _Word(NamedTuple):
    """A word of the question: what stands for it, who speaks of it, and its share by rarity."""

    keys: list[str]
    entries: set[int]
    share: float


def entry_weights(knowledge: Knowledge, reading: Reading) -> dict[str, float]:
    """When cards are named, their text says much of what the question leaves out."""
    return knowledge.weights["entries_with_cards" if reading.cards else "entries"]


def rank_entries(
    knowledge: Knowledge,
    reading: Reading,
    card_rulings: CardRulings,
    rule_searches: dict[str, Scores],
    sections: dict[str, float],
) -> list[Ranked]:
    entries, weights = knowledge.entries, entry_weights(knowledge, reading)
    own = discounting_pairs(knowledge, reading.terms[reading.lang])
    english = discounting_pairs(knowledge, reading.terms["en"])
    names = {card["view"]["name"]: 1.0 for card in reading.cards}
    on_cards = card_concepts(reading.cards)
    words = knowledge.search(_TABLE, reading.lang, own)
    searches = {
        "words": words,
        "english_words": words if reading.lang == "en" else knowledge.search(_TABLE, "en", english),
        "concepts": knowledge.search(_TABLE, "concept", reading.concepts),
        "card_concepts": knowledge.search(_TABLE, "concept", on_cards),
        "like_examples": knowledge.search(_TABLE, "example", on_cards),
        "card_rulings": knowledge.search(_TABLE, "en", card_rulings.leading_terms),
        "card_rulings_concepts": knowledge.search(_TABLE, "concept", card_rulings.leading_concepts),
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
    # The cards of a call on policy would crowd out the rulings that its words lead to.
    by_words = rank({"words": signals["words"]}, weights, _BY_WORDS_ALONE)
    found = (*rank(signals, weights, _CONSIDERED), *by_words)
    considered = list({ranked.document: ranked for ranked in found}.values())
    signals = narrowed(signals, considered)
    weighed = _weighed_words(knowledge, reading, len(entries))
    asking = [weighed[place] for place in reading.asking] or weighed
    leaning = policy_leaning(knowledge, [word.entries for word in weighed])
    for document, _, _ in considered:
        values = {
            "coverage": _covered_by(weighed, document),
            "asking_coverage": _covered_by(asking, document),
            **situation_signals(knowledge, reading, entries[document]),
            **_rule_signals(knowledge, rule_searches, document),
            **policy_signals(reading, entries[document], sections, leaning),
        }
        add_signals(signals, document, values)
    leaders = rank(signals, weights, _COMPARED_CLOSELY)
    signals = narrowed(signals, leaders)
    question = _question_vector(knowledge, reading, len(entries))
    whole = [entries[r.document]["needs"] for r in leaders if r.signals.get("situation_whole")]
    pooled = section_shares(knowledge, leaders)
    for document, _, _ in leaders:
        entry = entries[document]
        phrasings = knowledge.tables.get(records.PHRASINGS, f"{reading.lang}:{entry['id']}") or []
        asked_with = {key for phrasing in phrasings for key in phrasing}
        closeness = {
            "nearest_phrasing": _nearest_phrasing(question, phrasings),
            "phrasing_coverage": _covered(weighed, asked_with),
            "side_concepts": _has_side_concept(reading, entry, asked_with),
            "outdone": any(_narrows(other, entry["needs"]) for other in whole),
            "section_support": pooled.get(entry["section"], 0),
        }
        add_signals(signals, document, closeness)
    ranking = rank(signals, weights, _COMPARED_CLOSELY)
    # A hint brings in a fan rule only when that rule is the best reading of the question.
    is_hint_right = bool(ranking) and (
        bool(entries[ranking[0].document]["only_with"])
        and ranking[0].signals.get("coverage", 0) >= knowledge.weights["status"]["hint_coverage"]
    )
    return [r for r in ranking if is_hint_right or _is_asked_for(entries[r.document], reading)]


def _rule_signals(
    knowledge: Knowledge, searches: dict[str, Scores], entry: int
) -> dict[str, float]:
    """The evidence for the rule that it cites first."""
    cited = cited_rules(knowledge, entry) if searches else []
    if not cited:
        return {}
    book = knowledge.tables.require(records.RULEBOOKS, rules_set(knowledge))
    return {
        **{f"rule_{name}": searches[name].get(cited[0], 0) for name in _RULE_EVIDENCE},
        "rule_much_used": book["uses"][cited[0]] / 3,
        "rule_much_mapped": math.log1p(book["mapped"][cited[0]]) / 3,
    }


def _has_side_concept(reading: Reading, entry: EntryRecord, asked_with: set[str]) -> bool:
    """One asked about that it speaks of in passing: it is never asked for with it."""
    needed = {concept for options in entry["needs"] for concept in options}
    return any(
        concept in entry["speaks_of"] and f"concept:{concept}" not in asked_with
        for concept in reading.asked.keys() - reading.narrated - needed
    )


def _covered_by(words: list[_Word], entry: int) -> float:
    covered = sum(word.share for word in words if entry in word.entries)
    return covered / sum(word.share for word in words) if words else 0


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
