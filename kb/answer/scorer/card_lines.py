"""The lines of the named cards that bear on the question: a card beats a rule."""

from typing import NamedTuple

from kb.answer.records import EntryRecord, Override
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.ranking import Ranked, english_coverage, rounded, shares, text_terms
from kb.answer.scorer.reading import Reading
from kb.answer.scorer.situation import speaks_of_card
from kb.model.views import AbilityView

_ENTRIES_COMPARED = 5
_CITATIONS_COMPARED = 2
_RELEVANCE = ("overrides_ruling", "overrides_concept", "words", "concepts")


class CardLine(NamedTuple):
    card: str
    ability: AbilityView
    relevance: float
    signals: dict[str, float]
    # It sets aside the rule of the first entry, which does not speak of its card.
    overrides_first: bool
    # It sets aside some rule, and the first entry is not known to allow for that.
    is_unexplained: bool


def rank_lines(knowledge: Knowledge, reading: Reading, entries: list[Ranked]) -> list[CardLine]:
    leaders = [knowledge.entries[ranked.document] for ranked in entries[:_ENTRIES_COMPARED]]
    chances = shares(entries)
    rare = knowledge.concept_rarity
    named = sum(rare.get(concept, 1) for concept in reading.named) or 1
    places = range(len(reading.meanings))
    lines = []
    for card in reading.cards:
        name = card["view"]["name"]
        is_spoken_of = bool(leaders) and speaks_of_card(leaders[0], name)
        for ability, own in zip(card["view"]["abilities"], card["lines"], strict=True):
            overrides = [knowledge.overrides[mark] for mark in ability.get("overrides", ())]
            touched = [any(_touches(one, entry) for one in overrides) for entry in leaders]
            concepts = knowledge.implied(own)
            terms = text_terms(knowledge, ability["text"].replace(name, ""))
            about = (reading.concepts.get(c, 0) for one in overrides for c in one["concepts"])
            signals = {
                "overrides_ruling": sum(c for c, hit in zip(chances, touched, strict=False) if hit),
                "overrides_any_ruling": float(any(touched)),
                "overrides_concept": max(about, default=0),
                "overrides": float(bool(overrides)),
                "words": english_coverage(knowledge, reading, places, terms),
                "concepts": sum(rare.get(c, 1) for c in reading.named if c in concepts) / named,
                "static": float(ability["kind"] == "static"),
                "keyword": float(ability["kind"] == "keyword"),
                "spoken_of": float(is_spoken_of),
                "several_cards": float(len(reading.cards) > 1),
                "length": min(len(reading.meanings) / 10, 2),
                "bias": 1.0,
            }
            relevance = sum(signals[signal] for signal in _RELEVANCE)
            is_explained = not leaders or _is_about(leaders[0], name, ability, own)
            # A ruling's example may name a card as the exception to its verdict.
            is_unexplained = not is_explained and (
                touched[0]
                or (bool(overrides) and not is_spoken_of and ability["kind"] != "keyword")
            )
            overrides_first = is_unexplained and touched[0] and not is_spoken_of
            lines.append(
                CardLine(name, ability, relevance, signals, overrides_first, is_unexplained)
            )
    return sorted(lines, key=lambda line: -rounded(line.relevance))


def _is_about(entry: EntryRecord, card: str, ability: AbilityView, concepts: list[str]) -> bool:
    is_its_keyword = ability["kind"] == "keyword" and any(
        concept in options for options in entry["needs"] for concept in concepts
    )
    return is_its_keyword or any(card in options for options in entry["about_cards"])


def _touches(override: Override, entry: EntryRecord) -> bool:
    numbers = [cited.partition(":")[2] for cited in entry["cites"][:_CITATIONS_COMPARED]]
    needed = {concept for options in entry["needs"] for concept in options}
    return not needed.isdisjoint(override["concepts"]) or any(
        number.startswith(rule) and not number[len(rule) :][:1].isdigit()
        for number in numbers
        for rule in override["rules"]
    )
