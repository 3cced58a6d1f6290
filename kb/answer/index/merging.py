"""The rows that depend on every entry at once, derived from the segments as they are asked for."""

import heapq
import json
import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import groupby, repeat
from pathlib import Path

from kb.answer import records
from kb.answer.index.lazy_records import LazyRecord
from kb.answer.index.postings import dampings, weighted_postings
from kb.answer.records import EntryLayout, EntryRecord, EntryTexts, Postings, Row, Table
from kb.answer.scorer.knowledge import rarity
from kb.answer.tables import Tables
from kb.model.languages import LANGUAGES
from kb.model.views import RuleView, RulingSummary, RulingView

# Rows of a segment are large: an entry's holds both its views.
_REMEMBERED = 4_000


class MergedSegments:
    names = (
        records.ENTRIES.name,
        records.ENTRY_POSTINGS.name,
        records.ENTRY_VIEWS.name,
        records.PHRASINGS.name,
    )

    def __init__(self, folder: Path, layout: EntryLayout) -> None:
        self._layout = layout
        self._segments = [
            Tables(folder / name, remembered=_REMEMBERED) for name in layout["segments"]
        ]
        self._having: dict[str, int] = {}
        self._dampings: dict[str, list[float]] = {}

    def read(self, table: str, key: str) -> object:
        if table == records.ENTRIES.name:
            unusual, record = self._layout["unusual"], self._record
            entries = [LazyRecord(one, unusual.get(one), record) for one in self._in_use]
            return {**self._layout["summary"], "entries": entries}
        if table == records.ENTRY_POSTINGS.name:
            return self._postings(key, self._counts_of(key))
        lang, _, entry_id = key.partition(":")
        if entry_id not in self._layout["places"]:
            return None
        read = self._view if table == records.ENTRY_VIEWS.name else self._phrasings
        return read(entry_id, lang)

    def rows(self, table: str) -> Iterator[Row]:
        values: Iterator[tuple[str, object]]
        if table == records.ENTRIES.name:
            entries = list(map(self._record, self._in_use))
            values = iter([("", self._layout["summary"] | {"entries": entries})])
        elif table == records.ENTRY_POSTINGS.name:
            values = ((key, self._postings(key, counts)) for key, counts in self._all_counts())
        else:
            keys = sorted(f"{lang}:{one}" for lang in LANGUAGES for one in self._layout["places"])
            values = ((key, self.read(table, key)) for key in keys)
        return (Row(table, key, value) for key, value in values if value)

    def counts(self) -> Iterator[tuple[str, list[tuple[int, float]]]]:
        """What the postings are worked out from: each document that has the term, and how often."""
        found = ((key, self._by_document(counts)) for key, counts in self._all_counts())
        return ((key, having) for key, having in found if having)

    def word_uses(self) -> Counter[str]:
        return self._uses(records.SEGMENT_WORDS, lambda *place: self._texts(*place)["words"])

    def concept_uses(self) -> Counter[str]:
        return self._uses(
            records.SEGMENT_CONCEPTS, lambda *place: self._stored(*place)["speaks_of"]
        )

    def close(self) -> None:
        for segment in self._segments:
            segment.close()

    @cached_property
    def _in_use(self) -> list[str]:
        """The id of each document."""
        documents, places = self._layout["documents"], self._layout["places"].items()
        return [one for one, (segment, at) in places if documents[segment][at] is not None]

    def _uses(
        self, totals: Table[dict[str, int]], used_by: Callable[[int, int], list[str]]
    ) -> Counter[str]:
        """The segments' totals, less the entries that are out of use."""
        uses: Counter[str] = Counter()
        for segment, documents in enumerate(self._layout["documents"]):
            uses.update(self._segments[segment].require(totals))
            for number, document in enumerate(documents):
                if document is None:
                    uses.subtract(used_by(segment, number))
        return +uses

    def _texts(self, segment: int, number: int) -> EntryTexts:
        return self._segments[segment].require(records.ENTRY_TEXTS, str(number))

    def _stored(self, segment: int, number: int) -> EntryRecord:
        return self._segments[segment].require(records.ENTRY_RECORDS, str(number))

    def _record(self, entry_id: str) -> EntryRecord:
        twins = self._layout["twins"].get(entry_id, [])
        return self._stored(*self._layout["places"][entry_id]) | {"twins": twins}

    def _counts_of(self, key: str) -> list[list[float]]:
        return [segment.get(records.COUNTS, key) or [] for segment in self._segments]

    def _damping(self, field: str) -> list[float]:
        if field not in self._dampings:
            lengths = [0.0] * len(self._in_use)
            for documents, segment in zip(self._layout["documents"], self._segments, strict=True):
                stored = segment.require(records.LENGTHS, field)
                for document, length in zip(documents, stored, strict=True):
                    if document is not None:
                        lengths[document] = length
            self._dampings[field] = dampings(lengths)
        return self._dampings[field]

    def _how_many_have(self, key: str) -> int:
        if key not in self._having:
            numbered = zip(self._layout["documents"], self._counts_of(key), strict=True)
            found = [documents[int(number)] for documents, flat in numbered for number in flat[::2]]
            self._having[key] = len(found) - found.count(None)
        return self._having[key]

    def _all_counts(self) -> Iterator[tuple[str, list[list[float]]]]:
        """Each term in order, with its counts in each segment: one at a time, to spare memory."""
        streams = (
            zip(segment.raw_rows(records.COUNTS.name), repeat(index))
            for index, segment in enumerate(self._segments)
        )
        for key, rows in groupby(heapq.merge(*streams), key=lambda row: row[0][0]):
            found = {index: json.loads(value) for (_, value), index in rows}
            yield key, [found.get(index, []) for index in range(len(self._segments))]

    def _by_document(self, counts: list[list[float]]) -> list[tuple[int, float]]:
        return sorted(
            (document, count)
            for documents, flat in zip(self._layout["documents"], counts, strict=True)
            for number, count in zip(flat[::2], flat[1::2], strict=True)
            if (document := documents[int(number)]) is not None
        )

    def _postings(self, key: str, counts: list[list[float]]) -> Postings | None:
        having = self._by_document(counts)
        self._having[key] = len(having)
        if not having:
            return None
        return weighted_postings(having, self._damping(key.partition(":")[0]))

    def _view(self, entry_id: str, lang: str) -> RulingView | RuleView | None:
        shown = self._texts(*self._layout["places"][entry_id])["views"].get(lang)
        if shown is None or shown["kind"] == "rule":
            return shown
        twins = (
            self._texts(*self._layout["places"][twin])["views"][lang]
            for twin in self._layout["twins"].get(entry_id, ())
        )
        return shown | {"twins": [_summary(twin) for twin in twins if twin["kind"] == "ruling"]}

    def _phrasings(self, entry_id: str, lang: str) -> list[dict[str, int]] | None:
        segment, number = self._layout["places"][entry_id]
        if self._layout["documents"][segment][number] is None:
            return None
        total = len(self._in_use)
        vectors = []
        for keys in self._texts(segment, number)["phrasings"].get(lang, ()):
            weights = {key: rarity(self._how_many_have(key), total) for key in keys}
            length = math.hypot(*weights.values())
            vectors.append({key: round(100 * weight / length) for key, weight in weights.items()})
        return vectors or None


def _summary(ruling: RulingView) -> RulingSummary:
    return {
        "id": ruling["id"],
        "question": ruling["question"],
        "verdict": ruling["verdict"],
        "notices": ruling["notices"],
    }
