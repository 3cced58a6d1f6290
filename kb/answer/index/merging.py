"""The rows that depend on every entry at once, derived from the segments as they are asked for."""

import heapq
import json
import math
from collections.abc import Iterator
from itertools import groupby, repeat
from pathlib import Path

from kb.answer import records
from kb.answer.index.postings import weighted_postings
from kb.answer.records import EntryLayout, EntryTexts, Postings, Row
from kb.answer.scorer.knowledge import rarity
from kb.answer.tables import Tables
from kb.model.languages import LANGUAGES
from kb.model.views import RuleView, RulingSummary, RulingView

# Rows of a segment are large: an entry's holds both its views.
_REMEMBERED = 4_000


class MergedSegments:
    names = (records.ENTRY_POSTINGS.name, records.ENTRY_VIEWS.name, records.PHRASINGS.name)

    def __init__(self, folder: Path, layout: EntryLayout) -> None:
        self._layout = layout
        self._segments = [
            Tables(folder / name, remembered=_REMEMBERED) for name in layout["segments"]
        ]
        self._having: dict[str, int] = {}

    def read(self, table: str, key: str) -> object:
        if table == records.ENTRY_POSTINGS.name:
            return self._postings(key, [s.get(records.COUNTS, key) or [] for s in self._segments])
        lang, _, entry_id = key.partition(":")
        if entry_id not in self._layout["places"]:
            return None
        read = self._view if table == records.ENTRY_VIEWS.name else self._phrasings
        return read(entry_id, lang)

    def rows(self, table: str) -> Iterator[Row]:
        if table == records.ENTRY_POSTINGS.name:
            values: Iterator[tuple[str, object]] = (
                (key, self._postings(key, counts)) for key, counts in self._all_counts()
            )
        else:
            keys = sorted(f"{lang}:{one}" for lang in LANGUAGES for one in self._layout["places"])
            values = ((key, self.read(table, key)) for key in keys)
        return (Row(table, key, value) for key, value in values if value)

    def counts(self) -> Iterator[tuple[str, list[tuple[int, float]]]]:
        """What the postings are worked out from: each document that has the term, and how often."""
        found = ((key, self._by_document(counts)) for key, counts in self._all_counts())
        return ((key, having) for key, having in found if having)

    def texts(self, segment: int, number: int) -> EntryTexts:
        return self._segments[segment].require(records.ENTRY_TEXTS, str(number))

    def word_counts(self, segment: int) -> dict[str, int]:
        return self._segments[segment].require(records.SEGMENT_WORDS)

    def close(self) -> None:
        for segment in self._segments:
            segment.close()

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
        return weighted_postings(having, self._layout["dampings"][key.partition(":")[0]])

    def _view(self, entry_id: str, lang: str) -> RulingView | RuleView | None:
        shown = self.texts(*self._layout["places"][entry_id])["views"].get(lang)
        if shown is None or shown["kind"] == "rule":
            return shown
        twins = (
            self.texts(*self._layout["places"][twin])["views"][lang]
            for twin in self._layout["twins"].get(entry_id, ())
        )
        return shown | {"twins": [_summary(twin) for twin in twins if twin["kind"] == "ruling"]}

    def _phrasings(self, entry_id: str, lang: str) -> list[dict[str, int]] | None:
        segment, number = self._layout["places"][entry_id]
        if self._layout["documents"][segment][number] is None:
            return None
        total = len(self._layout["dampings"]["concept"])
        vectors = []
        for keys in self.texts(segment, number)["phrasings"].get(lang, ()):
            for key in keys:
                if key not in self._having:
                    self.read(records.ENTRY_POSTINGS.name, key)
            weights = {key: rarity(self._having[key], total) for key in keys}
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
