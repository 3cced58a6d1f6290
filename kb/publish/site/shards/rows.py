"""The rows of the index as the site holds them. site/js/tables.js gives them back as they were."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from kb.answer import records
from kb.answer.index.merging import MergedSegments
from kb.answer.records import Row
from kb.answer.tables import Tables
from kb.publish.site.shards.compacting import Counts

POSTINGS = (records.ENTRY_POSTINGS.name, records.RULE_POSTINGS.name)
# By `TABLE FIELD`: each document's length, in tenths of a term. For a field of concepts, only how
# many documents there are: the site holds all its postings, and adds them up.
LENGTHS = "lengths"
_OF_CONCEPTS = re.compile("(?:concept|example)$")
# The two halves of PHRASINGS: an edit to any entry moves the weights.
PHRASING_TERMS, PHRASING_WEIGHTS = "phrasing_terms", "phrasing_weights"
# Editing one ruling changes these in many shards.
CHANGING = (
    *(records.ENTRY_POSTINGS.name, records.WORDS.name, "in_words"),
    *(LENGTHS, PHRASING_WEIGHTS),
)
# Each has a table `in_NAME` too, by word: only a misspelt word needs all those of its letter.
_VOCABULARIES = (records.WORDS, records.CARD_WORDS, records.NAME_WORDS, records.CITED_NAME_WORDS)


def site_rows(tables: Tables, index_folder: Path) -> Iterator[Row]:
    """All but those of the cards, which are too many to hold as objects."""
    apart = (*POSTINGS, records.CARDS.name, records.ENTRIES.name, records.PHRASINGS.name)
    for table in tables.names:
        if table not in apart and not table.startswith("build_"):
            yield from (Row(table, key, value) for key, value in _rows(tables, table))
    for vocabulary in _VOCABULARIES:
        for _, words in _rows(tables, vocabulary.name):
            yield from (Row(f"in_{vocabulary.name}", word, True) for word in words.split())
    for key, phrasings in _rows(tables, records.PHRASINGS.name):
        yield Row(PHRASING_TERMS, key, [list(phrasing) for phrasing in phrasings])
        yield Row(PHRASING_WEIGHTS, key, [list(phrasing.values()) for phrasing in phrasings])
    entries = tables.require(records.ENTRIES)
    # Its postings say as much, though in the order of the alphabet.
    lean = [{**entry, "speaks_of": [], "cards": []} for entry in entries["entries"]]
    yield Row(records.ENTRIES.name, "", {**entries, "entries": lean})
    yield from _entry_counts(tables, index_folder, len(lean))
    yield from _rule_counts(tables)


def _rows(tables: Tables, table: str) -> Iterator[tuple[str, Any]]:
    return ((key, json.loads(value)) for key, value in tables.raw_rows(table))


def _entry_counts(tables: Tables, index_folder: Path, total: int) -> Iterator[Row]:
    layout = tables.get(records.ENTRY_LAYOUT)
    layout = layout or tables.require(records.ENTRY_LAYOUT, records.WRITTEN_OUT)
    with closing(MergedSegments(index_folder, layout)) as merged:
        yield from _count_rows(records.ENTRY_POSTINGS.name, merged.counts(), total)


def _rule_counts(tables: Tables) -> Iterator[Row]:
    for field, documents in _rows(tables, records.RULE_COUNTS.name):
        found = defaultdict(list)
        for document, counts in enumerate(documents):
            for term, count in counts.items():
                found[f"{field}:{term}"].append((document, count))
        yield from _count_rows(records.RULE_POSTINGS.name, found.items(), len(documents))


def _count_rows(
    table: str, terms: Iterable[tuple[str, list[tuple[int, float]]]], total: int
) -> Iterator[Row]:
    lengths: dict[str, list[int]] = defaultdict(lambda: [0] * total)
    for key, having in terms:
        counts: Counts = [(document, round(10 * count)) for document, count in having]
        in_field = lengths[key.partition(":")[0]]
        for document, tenths in counts:
            in_field[document] += tenths
        yield Row(table, key, counts)
    for field, found in lengths.items():
        yield Row(LENGTHS, f"{table} {field}", total if _OF_CONCEPTS.search(field) else found)
