"""The top layer: the base's own entries, its rulings and fan rules, merged from their parts."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, count
from pathlib import Path

from kb.answer import records
from kb.answer.index.lexicon_tables import Phrase, phrase_rows
from kb.answer.index.merging import MergedSegments
from kb.answer.index.name_tables import Naming, name_rows
from kb.answer.index.postings import vocabulary_rows
from kb.answer.records import (
    DISTINCTIVE,
    ORDINARY,
    UNRANKED,
    CardRecord,
    EntryLayout,
    Part,
    PartEntry,
    Row,
)
from kb.answer.scorer.knowledge import Knowledge, rarity
from kb.catalog.catalog import Catalog
from kb.catalog.views import card_view
from kb.model.cards import Card
from kb.model.languages import LANGUAGES
from kb.model.rules import FAN_ROLE, Edition
from kb.model.rulings import CardCitation


def entry_rows(
    catalog: Catalog, knowledge: Knowledge, folder: Path, parts: list[tuple[str, Part]]
) -> Iterator[Row]:
    layout, known = _layout(parts, catalog.base.settings.rel)
    fan_sets = catalog.base.sets_with_role(FAN_ROLE)
    yield from phrase_rows(records.SET_PHRASES, _set_phrases(fan_sets, knowledge))
    with closing(MergedSegments(folder, layout)) as merged:
        total = sum(not entry["is_superseded"] for entry in known)
        layout["summary"]["concept_rarity"] = _concept_rarity(merged.concept_uses(), total)
        words = merged.word_uses()
        words.update(knowledge.tables.require(records.LEXICON_WORDS))
        yield from _name_and_word_rows(catalog, known, words)
        # After an edit, writing every row would cost what indexing the whole base does.
        if [len(documents) for documents in layout["documents"]] == [len(known)]:
            yield from chain.from_iterable(map(merged.rows, merged.names))
            yield records.ENTRY_LAYOUT.row(records.WRITTEN_OUT, layout)
        else:
            yield records.ENTRY_LAYOUT.row("", layout)


def _layout(parts: list[tuple[str, Part]], rel: str) -> tuple[EntryLayout, list[PartEntry]]:
    """With the entries that count: of two with one id, the first."""
    segments = list(dict.fromkeys(name for name, _ in parts))
    sizes = {name: part["segment_size"] for name, part in parts}
    documents: list[list[int | None]] = [[None] * sizes[name] for name in segments]
    places: dict[str, tuple[int, int]] = {}
    known = []
    next_document = count()
    problems = sum(part["problems"] for _, part in parts)
    for name, part in parts:
        segment = segments.index(name)
        for number, entry in enumerate(part["entries"], part["first"]):
            if entry["id"] in places:
                problems += 1
                continue
            places[entry["id"]] = segment, number
            known.append(entry)
            if not entry["is_superseded"]:
                documents[segment][number] = next(next_document)
    layout: EntryLayout = {
        "segments": segments,
        "documents": documents,
        "places": places,
        "twins": _twins(known),
        "unusual": {entry["id"]: entry["unusual"] for entry in known if entry["unusual"]},
        "summary": {"entries": [], "concept_rarity": {}, "problems": problems, "rel": rel},
    }
    return layout, known


def _twins(known: list[PartEntry]) -> dict[str, list[str]]:
    """As `Catalog.twins`: those that a ruling declares, then those that declare it."""
    in_force = {entry["id"] for entry in known if not entry["is_superseded"]}
    pairs = [(entry["id"], twin) for entry in known for twin in entry["twins"]]
    twins: dict[str, list[str]] = defaultdict(list)
    for one, other in dict.fromkeys([*pairs, *((twin, one) for one, twin in pairs)]):
        if other in in_force and other != one and ":" not in one + other:
            twins[one].append(other)
    return twins


def _set_phrases(editions: list[Edition], knowledge: Knowledge) -> Iterator[Phrase[str]]:
    """A set that the lexicon does not know is asked for by its name, or by one of its headings."""
    for edition in editions:
        names = [] if edition.concepts else [edition.ref.set, *edition.title.values()]
        titles = {w.title for rule in edition.rules.values() for w in rule.wordings.values()}
        for lang in LANGUAGES if names else ():
            own = (
                t
                for t in sorted(titles)
                if not knowledge.concepts_in(knowledge.grammar.words(t), lang)
            )
            yield from ((lang, phrase, f"set:{edition.ref.set}") for phrase in (*names, *own))


def _concept_rarity(having: Counter[str], total: int) -> dict[str, float]:
    """From 0, for a concept that is everywhere, to 1."""
    rarest = rarity(0, total)
    return {c: round(rarity(n, total) / rarest, 3) for c, n in sorted(having.items())}


def _cited_cards(catalog: Catalog, known: list[PartEntry]) -> dict[str, Card]:
    """By their own names."""
    french: dict[str, str] = {}
    for entry in known:
        for name, in_french in entry["cards"].items():
            french[name] = french.get(name) or in_french
    cards = {name: catalog.card(CardCitation(name, french[name])) for name in french}
    return {card.name: card for card in cards.values()}


def _name_and_word_rows(
    catalog: Catalog, known: list[PartEntry], words: Counter[str]
) -> Iterator[Row]:
    """Cards that rulings cite are known by name even when no card data is imported."""
    cited = _cited_cards(catalog, known)
    namings: list[Naming] = []
    for name, card in cited.items():
        for lang, full in (("en", name), ("fr", card.french_name)):
            if not card.faces:
                namings += [
                    Naming(form, name, lang, form != full)
                    for form in {full, *full.split(" // ")}
                    if form
                ]
        if not card.faces:
            record = CardRecord(
                view=card_view(card, []), concepts=[], kinds=[], plain="", lines=[], rank=UNRANKED
            )
            yield records.CITED_CARDS.row(name, record)
    yield from name_rows(
        (records.CITED_NAMES, records.CITED_NAME_WORDS, records.CITED_COMPLETIONS),
        namings,
        lambda parts: ORDINARY if len(parts) == 1 and parts[0] in words else DISTINCTIVE,
    )
    yield from vocabulary_rows(records.WORDS, words)
