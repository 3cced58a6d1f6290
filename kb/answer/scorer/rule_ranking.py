"""Ranking the official rules, as a judge would: from the mechanisms in play."""

import math
from collections import Counter

from kb.answer import records
from kb.answer.records import Rulebook
from kb.answer.scorer.card_ruling_ranking import CardRulings
from kb.answer.scorer.knowledge import Knowledge, Scores, scaled
from kb.answer.scorer.ranking import (
    Ranked,
    add_signals,
    card_concepts,
    discounting_pairs,
    narrowed,
    rank,
    rounded,
)
from kb.answer.scorer.reading import Reading

_CONSIDERED = 60
_VOTERS = 12


def rule_weights(knowledge: Knowledge, reading: Reading) -> dict[str, float]:
    """A question that names cards is mostly told by their text, and little by its own words."""
    return knowledge.weights["rules_with_cards" if reading.cards else "rules"]


def rules_set(knowledge: Knowledge) -> str:
    """The set that holds the rules of the game; empty until it is imported."""
    return next(iter(knowledge.imported_sets("rules")), "")


def rule_ids(knowledge: Knowledge, rules: list[Ranked]) -> list[str]:
    name = rules_set(knowledge)
    numbers = knowledge.tables.require(records.RULEBOOKS, name)["numbers"] if rules else []
    return [f"{name}:{numbers[ranked.document]}" for ranked in rules]


def cited_rules(knowledge: Knowledge, entry: int) -> list[int]:
    cites = knowledge.entries[entry]["cites"]
    return knowledge.rule_documents(rules_set(knowledge), cites)


def search_rules(
    knowledge: Knowledge, reading: Reading, card_rulings: CardRulings
) -> dict[str, Scores]:
    """The evidence for each rule, but for the rulings' votes. It also helps to rank those."""
    name = rules_set(knowledge)
    if not name:
        return {}

    def search(field: str, terms: dict[str, float]) -> Scores:
        return knowledge.search(records.RULE_POSTINGS, f"{name}/{field}", terms)

    asked = discounting_pairs(knowledge, reading.terms["en"])
    searches = {
        "words": search("text", asked),
        "situations": search("situation", asked),
        "concepts": search("concept", reading.concepts),
        "card_concepts": search("concept", card_concepts(reading.cards)),
        "card_rulings_concepts": search("concept", card_rulings.leading_concepts),
        "concept_map": _concept_map(
            knowledge, reading, knowledge.tables.require(records.RULEBOOKS, name)
        ),
    }
    return {signal: scaled(scores) for signal, scores in searches.items()}


def rank_rules(
    knowledge: Knowledge, reading: Reading, searches: dict[str, Scores], entries: list[Ranked]
) -> list[Ranked]:
    if not searches:
        return []
    book = knowledge.tables.require(records.RULEBOOKS, rules_set(knowledge))
    weights = rule_weights(knowledge, reading)
    on_cards = card_concepts(reading.cards)
    signals = searches | {"faq_votes": scaled(_votes(knowledge, entries, book["numbers"]))}
    considered = rank(signals, weights, _CONSIDERED)
    signals = narrowed(signals, considered)
    for document, _, _ in considered:
        scope = book["scopes"][document]
        is_in_play = any(c in reading.concepts or c in on_cards for c in scope)
        standing = {
            "much_used": book["uses"][document] / 3,
            "much_mapped": math.log1p(book["mapped"][document]) / 3,
            "out_of_scope": bool(scope) and not is_in_play,
        }
        add_signals(signals, document, standing)
    return _varied(rank(signals, weights, _CONSIDERED), book["numbers"], weights["sibling_above"])


def _concept_map(knowledge: Knowledge, reading: Reading, book: Rulebook) -> Scores:
    """Each entry of the map whose concepts are all in play votes, the more the rarer they are."""
    weights = knowledge.weights["concept_map"]
    rarity = knowledge.concept_rarity
    # How sure each source is of a concept; the question is source 0, then each card.
    sources: dict[str, dict[int, float]] = {}
    for concept, weight in reading.concepts.items():
        sources[concept] = {0: weight}
    for source, card in enumerate(reading.cards, 1):
        for concept in card["concepts"]:
            sources.setdefault(concept, {})[source] = weights["on_card"]
    votes: dict[int, list[float]] = {}
    for when, rules in book["settles"]:
        used: list[tuple[str, int]] = []
        strength = 0.0
        for options in when:
            found = [
                (weight * rarity.get(concept, 1), concept, source)
                for concept in options
                for source, weight in sources.get(concept, {}).items()
                if (concept, source) not in used
            ]
            if not found:
                break
            value, concept, source = max(found)
            used.append((concept, source))
            strength += value
        else:
            if len({source for _, source in used}) == 1 and used[0][1]:
                strength *= weights["one_card_alone"]
            for place, rule in enumerate(rules):
                votes.setdefault(rule, []).append(strength * weights["later_rule"] ** place)
    further = weights["further_votes"]
    return {rule: max(got) + further * (sum(got) - max(got)) for rule, got in votes.items()}


def _votes(knowledge: Knowledge, entries: list[Ranked], numbers: list[str]) -> Scores:
    """Near rulings of the base vote for the rules that they cite, and less for their parents."""
    weights, name = knowledge.weights["faq_votes"], rules_set(knowledge)
    votes: Scores = {}
    for ranked in entries[:_VOTERS]:
        strength = math.exp((ranked.score - entries[0].score) / weights["spread"])
        for place, rule in enumerate(cited_rules(knowledge, ranked.document)):
            vote = strength * weights["later_rule"] ** place
            votes[rule] = votes.get(rule, 0) + vote
            for parent in knowledge.rule_documents(name, [f"{name}:{_family(numbers[rule])}"]):
                if parent != rule:
                    votes[parent] = votes.get(parent, 0) + vote * weights["parent"]
    return votes


def _family(number: str) -> str:
    return number.rstrip("abcdefghijklmnopqrstuvwxyz")


def _varied(ranking: list[Ranked], numbers: list[str], weight: float) -> list[Ranked]:
    """Five ideas before five siblings."""
    seen: Counter[str] = Counter()
    adjusted = []
    for ranked in ranking:
        family = _family(numbers[ranked.document])
        signals = ranked.signals | ({"sibling_above": float(seen[family])} if seen[family] else {})
        adjusted.append(Ranked(ranked.document, ranked.score + weight * seen[family], signals))
        seen[family] += 1
    return sorted(adjusted, key=lambda ranked: (-rounded(ranked.score), ranked.document))
