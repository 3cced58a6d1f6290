"""What is worked out from each file of rulings alone, so that an edit redoes only that file.

A part is one file, or all the fan sets. A segment holds the parts that were new at one time.
"""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from kb.answer import records
from kb.answer.index.entry_analysis import Analysis, analyse, rule_passages, ruling_passages
from kb.answer.index.lazy_records import unusual
from kb.answer.records import EntryRecord, Part, Row
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.tables import Tables, write_tables
from kb.catalog.catalog import Catalog
from kb.catalog.views import rule_view, ruling_view
from kb.files.locations import signature
from kb.language.vocabulary import alternatives
from kb.model.errors import Problem
from kb.model.languages import LANGUAGES
from kb.model.rules import FAN_ROLE, POLICY_ROLE, Edition, Rule
from kb.model.rulings import Ruling
from kb.store.ruling_files import read_topic

# Each slows a question a little. Beyond this many, all is indexed again as one.
_MOST_SEGMENTS = 12
_FAN_SETS = "fan sets"
# A concept that a ruling declares counts as this many mentions.
_DECLARED = 4


def update_segments(
    catalog: Catalog, knowledge: Knowledge, folder: Path, context: str
) -> list[tuple[str, Part]]:
    """Each part of the base as it is now, in the base's order, with its segment's file name."""
    sources: dict[str, Path | None] = {signature([p]): p for p in catalog.base.topic_files}
    sources[_FAN_SETS] = None
    found = dict(_parts(folder.glob(f"segment-{context}-*.sqlite")))
    if len({found[mark][0] for mark in sources if mark in found}) >= _MOST_SEGMENTS:
        found = {}
    if missing := {mark: path for mark, path in sources.items() if mark not in found}:
        catalog.base.progress.step("Indexing the rulings")
        path = folder / f"segment-{context}-{os.urandom(4).hex()}.sqlite"
        write_tables(path, _Segment(catalog, knowledge).rows(missing))
        found |= _parts([path])
    parts = [found[mark] for mark in sources]
    # The files of one topic follow its first.
    topics = {topic: n for n, topic in enumerate(dict.fromkeys(p["topic"] for _, p in parts))}
    return sorted(parts, key=lambda pair: topics[pair[1]["topic"]])


def _parts(paths: Iterable[Path]) -> Iterator[tuple[str, tuple[str, Part]]]:
    for path in sorted(paths):
        with closing(Tables(path)) as segment:
            yield from ((p["mark"], (path.name, p)) for p in segment.require(records.PARTS))


class _Segment:
    def __init__(self, catalog: Catalog, knowledge: Knowledge) -> None:
        self._catalog, self._knowledge = catalog, knowledge
        # So that a view reads no other file: its twins are filled in when the parts are merged.
        catalog.base.rulings = {}
        self._counts: dict[str, list[float]] = defaultdict(list)
        self._lengths: dict[str, list[float]] = {field: [] for field in records.ENTRY_FIELDS}
        self._words, self._concepts = Counter[str](), Counter[str]()
        self._size = 0

    def rows(self, sources: dict[str, Path | None]) -> Iterator[Row]:
        parts = []
        for mark, path in sources.items():
            part = Part(
                mark=mark, topic=_FAN_SETS, problems=0, first=self._size, segment_size=0, entries=[]
            )
            found: Iterable[tuple[Ruling | Rule, EntryRecord, Analysis]]
            found = self._rulings(path, part) if path else self._fan_rules(part)
            for entry, record, analysis in found:
                yield from self._entry_rows(entry, record, analysis, part)
            parts.append(part)
        yield records.PARTS.row("", [part | {"segment_size": self._size} for part in parts])
        yield records.SEGMENT_WORDS.row("", self._words)
        yield records.SEGMENT_CONCEPTS.row("", self._concepts)
        yield from (records.LENGTHS.row(field, found) for field, found in self._lengths.items())
        yield from (records.COUNTS.row(key, counts) for key, counts in self._counts.items())

    def _rulings(self, path: Path, part: Part) -> Iterator[tuple[Ruling, EntryRecord, Analysis]]:
        problems: list[Problem] = []
        topic = read_topic(path, problems)
        part["topic"] = topic.id if topic else ""
        part["problems"] = sum(not problem.warning for problem in problems)
        for ruling in topic.rulings if topic else ():
            analysis = analyse(self._knowledge, ruling_passages(ruling))
            questions = (
                self._knowledge.grammar.plain_words(w.question) for w in ruling.wordings.values()
            )
            # Phrasings write a card's name in lower case too; that does not make it a plain word.
            names = " ".join(f"{card.name} {card.french}" for card in ruling.cards)
            own = set(self._knowledge.grammar.plain_words(names))
            analysis["words"] = [word for word in analysis["words"] if word not in own]
            analysis["fields"]["card"] = {card.name: 1.0 for card in ruling.cards}
            analysis["fields"]["question"] = {"".join(words): 1.0 for words in questions}
            cards = (self._knowledge.tables.get(records.CARDS, card.name) for card in ruling.cards)
            effects = (c for card in cards if card for line in card["lines"] for c in line)
            analysis["fields"]["example"] = dict.fromkeys(effects, 1.0)
            yield ruling, _ruling_record(self._catalog, ruling, analysis), analysis

    def _fan_rules(self, part: Part) -> Iterator[tuple[Rule, EntryRecord, Analysis]]:
        base = self._catalog.base
        for edition in base.sets_with_role(FAN_ROLE):
            for rule in edition.rules.values():
                if rule.wording().text:
                    analysis = analyse(self._knowledge, rule_passages(edition, rule))
                    yield rule, _rule_record(self._catalog, edition, rule), analysis
        part["problems"] = base.error_count

    def _entry_rows(
        self, entry: Ruling | Rule, record: EntryRecord, analysis: Analysis, part: Part
    ) -> Iterator[Row]:
        number, fields = self._size, analysis["fields"]
        self._size += 1
        declared = [*record["only_with"], *(c for options in record["needs"] for c in options)]
        for concept in self._knowledge.implied(declared):
            fields["concept"][concept] = fields["concept"].get(concept, 0) + _DECLARED
        record["speaks_of"] = sorted(fields["concept"])
        for field, counts in fields.items():
            for term, count in counts.items():
                self._counts[f"{field}:{term}"] += (number, count)
        for field, lengths in self._lengths.items():
            lengths.append(sum(fields.get(field, {}).values()))
        self._words.update(analysis["words"])
        self._concepts.update(record["speaks_of"])
        cards: dict[str, str] = {}
        for card in entry.cards if isinstance(entry, Ruling) else ():
            cards[card.name] = cards.get(card.name) or card.french
        part["entries"].append(
            {
                "id": record["id"],
                "is_superseded": isinstance(entry, Ruling) and bool(entry.superseded_by),
                "twins": record["twins"],
                "cards": cards,
                "unusual": unusual(record),
            }
        )
        yield records.ENTRY_RECORDS.row(str(number), record)
        yield records.ENTRY_TEXTS.row(
            str(number),
            {
                "words": analysis["words"],
                "phrasings": analysis["phrasings"],
                "views": {
                    lang: ruling_view(self._catalog, entry, lang)
                    if isinstance(entry, Ruling)
                    else rule_view(self._catalog, entry, lang)
                    for lang in LANGUAGES
                },
            },
        )


def _ruling_record(catalog: Catalog, ruling: Ruling, analysis: Analysis) -> EntryRecord:
    return {
        "id": ruling.id,
        "needs": [alternatives(concept) for concept in ruling.concepts or analysis["opening"]],
        "speaks_of": [],
        "only_with": [],
        "cards": [card.name for card in ruling.cards],
        "about_cards": [alternatives(names) for names in ruling.about_cards],
        "twins": list(ruling.twins),
        "cites": [catalog.reference(state.rule) for state in catalog.cited(ruling) if state.rule],
        "general": len(ruling.concepts) == 1 and not ruling.about_cards,
        "can_settle": not ruling.draft,
        "needs_review": catalog.needs_review(ruling),
        "section": _section(catalog, ruling),
        "rel": ruling.rel,
    }


def _section(catalog: Catalog, ruling: Ruling) -> str:
    """Under today's number; as recorded, while its document is not imported."""
    if not ruling.cites:
        return ""
    recorded, rule = ruling.cites[0].rule, catalog.cited(ruling)[0].rule
    if catalog.base.role(recorded.edition.set) != POLICY_ROLE:
        return ""
    return f"{recorded.edition.set}:{(rule or recorded).number.partition('-')[0]}"


def _rule_record(catalog: Catalog, edition: Edition, rule: Rule) -> EntryRecord:
    needs = [alternatives(concept) for concept in rule.concepts]
    return {
        "id": catalog.reference(rule),
        "needs": needs,
        "speaks_of": [],
        "only_with": [*edition.concepts, *(needs[0] if needs else ()), f"set:{edition.ref.set}"],
        "cards": [],
        "about_cards": [],
        "twins": [],
        "cites": [],
        "general": False,
        "can_settle": bool(needs),
        "needs_review": False,
        "section": "",
        "rel": "",
    }
