"""The base's own content: its rulings, and the rules of fan sets."""

import hashlib
import json
import math
from collections import Counter
from collections.abc import Iterator

from kb.answer import records
from kb.answer.index.entry_analysis import Analysis, analyse, rule_passages, ruling_passages
from kb.answer.index.lexicon_tables import Phrase, phrase_rows
from kb.answer.index.name_tables import Naming, name_rows
from kb.answer.index.postings import posting_rows, vocabulary_rows
from kb.answer.records import DISTINCTIVE, ORDINARY, CardRecord, Entries, EntryRecord, Row
from kb.answer.scorer.knowledge import Knowledge, rarity
from kb.answer.tables import RawJson, Tables
from kb.catalog.catalog import Catalog
from kb.catalog.views import card_view, rule_view, ruling_view
from kb.language.vocabulary import alternatives
from kb.model.languages import LANGUAGES
from kb.model.rules import FAN_ROLE, Edition, Rule
from kb.model.rulings import Ruling

# A concept that a ruling declares counts as this many mentions.
_DECLARED = 4


def entry_rows(catalog: Catalog, tables: Tables, earlier: Tables) -> Iterator[Row]:
    """`earlier` is this layer as it was before the last edit, if there was one."""
    base, knowledge = catalog.base, Knowledge(tables)
    base.progress.step("Indexing the rulings")
    rulings = [ruling for ruling in base.rulings.values() if not ruling.superseded_by]
    fan_sets = base.sets_with_role(FAN_ROLE)
    rules = [(e, rule) for e in fan_sets for rule in e.rules.values() if rule.wording().text]
    passages = [*map(ruling_passages, rulings), *(rule_passages(*rule) for rule in rules)]
    keys = [hashlib.sha256(repr(texts).encode()).hexdigest()[:20] for texts in passages]
    known = dict(earlier.raw_rows("build_analyses"))
    for key, texts in dict(zip(keys, passages, strict=True)).items():
        known[key] = known.get(key) or json.dumps(analyse(knowledge, texts))
        yield Row("build_analyses", key, RawJson(known[key]))
    analyses: list[Analysis] = [json.loads(known[key]) for key in keys]
    entries = [
        _ruling(catalog, ruling, analysis)
        for ruling, analysis in zip(rulings, analyses, strict=False)
    ]
    entries += [_rule(catalog, edition, rule) for edition, rule in rules]
    for entry, analysis in zip(entries, analyses, strict=True):
        counts = analysis["fields"]["concept"]
        declared = [*entry["only_with"], *(c for options in entry["needs"] for c in options)]
        for concept in knowledge.implied(declared):
            counts[concept] = counts.get(concept, 0) + _DECLARED
        entry["speaks_of"] = sorted(counts)
    problems = base.error_count
    setup: Entries = {
        "entries": entries,
        "concept_rarity": _concept_rarity(entries),
        "problems": problems,
    }
    yield records.ENTRIES.row("", setup)
    for field in (*LANGUAGES, "concept"):
        yield from posting_rows(
            records.ENTRY_POSTINGS, field, [a["fields"][field] for a in analyses]
        )
    cards = [{card.name: 1.0 for card in ruling.cards} for ruling in rulings]
    yield from posting_rows(records.ENTRY_POSTINGS, "card", cards)
    questions = [
        {"".join(knowledge.grammar.plain_words(w.question)): 1.0 for w in ruling.wordings.values()}
        for ruling in rulings
    ]
    yield from posting_rows(records.ENTRY_POSTINGS, "question", questions)
    yield from _phrasing_rows(entries, analyses)
    yield from phrase_rows(records.SET_PHRASES, _set_phrases(fan_sets, knowledge))
    shown: list[Ruling | Rule] = [*base.rulings.values(), *(rule for _, rule in rules)]
    for item in shown:
        for lang in LANGUAGES:
            shown_as = (
                ruling_view(catalog, item, lang)
                if isinstance(item, Ruling)
                else rule_view(catalog, item, lang)
            )
            yield records.ENTRY_VIEWS.row(f"{lang}:{catalog.reference(item)}", shown_as)
    words = Counter(word for analysis in analyses for word in analysis["words"])
    words.update(tables.require(records.LEXICON_WORDS))
    yield from _name_and_word_rows(catalog, knowledge, words)


def _ruling(catalog: Catalog, ruling: Ruling, analysis: Analysis) -> EntryRecord:
    cited = (catalog.reference(state.rule) for state in catalog.cited(ruling) if state.rule)
    needs = [alternatives(concept) for concept in ruling.concepts or analysis["opening"]]
    return {
        "id": ruling.id,
        "needs": needs,
        "speaks_of": [],
        "only_with": [],
        "cards": [card.name for card in ruling.cards],
        "twins": [twin.id for twin in catalog.twins(ruling)],
        "cites": list(cited),
        "general": len(ruling.concepts) == 1,
        "can_settle": not ruling.draft,
    }


def _rule(catalog: Catalog, edition: Edition, rule: Rule) -> EntryRecord:
    needs = [alternatives(concept) for concept in rule.concepts]
    return {
        "id": catalog.reference(rule),
        "needs": needs,
        "speaks_of": [],
        "only_with": [*edition.concepts, *(needs[0] if needs else ()), f"set:{edition.ref.set}"],
        "cards": [],
        "twins": [],
        "cites": [],
        "general": False,
        "can_settle": bool(needs),
    }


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


def _phrasing_rows(entries: list[EntryRecord], analyses: list[Analysis]) -> Iterator[Row]:
    """Each way of asking for an entry, as a unit vector of its terms and concepts."""
    having = Counter(
        f"{field}:{term}"
        for a in analyses
        for field, terms in a["fields"].items()
        for term in terms
    )
    weight = {key: rarity(count, len(entries)) for key, count in having.items()}
    for entry, analysis in zip(entries, analyses, strict=True):
        for lang, phrasings in analysis["phrasings"].items():
            vectors = []
            for keys in phrasings:
                length = math.hypot(*(weight[key] for key in keys))
                vectors.append({key: round(100 * weight[key] / length) for key in keys})
            yield records.PHRASINGS.row(f"{lang}:{entry['id']}", vectors)


def _concept_rarity(entries: list[EntryRecord]) -> dict[str, float]:
    """From 0, for a concept that is everywhere, to 1."""
    having = Counter(concept for entry in entries for concept in entry["speaks_of"])
    rarest = rarity(0, len(entries))
    return {c: round(rarity(n, len(entries)) / rarest, 3) for c, n in sorted(having.items())}


def _name_and_word_rows(
    catalog: Catalog, knowledge: Knowledge, words: Counter[str]
) -> Iterator[Row]:
    """Cards that rulings cite are known by name even when no card data is imported."""
    cited = {card.name: card for card in catalog.cited_cards.values()}
    namings: list[Naming] = []
    for name, card in cited.items():
        for lang, full in (("en", name), ("fr", card.french_name)):
            parts = knowledge.grammar.plain_words(full.partition(",")[0])
            # Phrasings write a name in lower case too; that does not make it a plain word.
            if len(parts) == 1 and words[parts[0]] <= len(catalog.rulings_on(card)) + 1:
                del words[parts[0]]
            if not card.faces:
                namings += [
                    (form, name, lang, form != full) for form in {full, *full.split(" // ")}
                ]
        if not card.faces:
            record = CardRecord(view=card_view(card, []), concepts=[], kinds=[], plain="")
            yield records.CITED_CARDS.row(name, record)
    yield from name_rows(
        (records.CITED_NAMES, records.CITED_NAME_WORDS),
        sorted(namings),
        lambda parts: ORDINARY if len(parts) == 1 and parts[0] in words else DISTINCTIVE,
    )
    yield from vocabulary_rows(records.WORDS, words)
