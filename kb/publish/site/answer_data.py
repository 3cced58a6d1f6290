"""The tables that `kb ask` answers from, as shards for the site's scorer.

Shards are classic scripts, because a page opened from a folder may not fetch JSON.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from kb.answer import records
from kb.answer.answerer import Answerer
from kb.answer.layers import index_file
from kb.answer.records import Row
from kb.publish.site.assets import script_value
from kb.publish.site.packs import OFTEN_CHANGED
from kb.publish.site.shards import compacting
from kb.publish.site.shards.card_shards import CardShards
from kb.publish.site.shards.rows import LENGTHS, PHRASING_WEIGHTS, POSTINGS, site_rows
from kb.publish.site.shards.shelves import CARD_PLACES, CORE, Shelves
from kb.store.base import Base

# Editing one ruling changes these in many shards.
_OFTEN_CHANGED = (
    *(records.ENTRY_POSTINGS.name, records.WORDS.name, "in_words"),
    *(LENGTHS, PHRASING_WEIGHTS),
)


def answer_files(base: Base) -> Iterator[tuple[str, str]]:
    answerer = Answerer(base.root, base.progress)
    tables = answerer.sound_tables()
    knowledge = answerer.knowledge()
    rows = list(site_rows(tables, index_file(base.root).parent))
    ids = [entry["id"] for entry in knowledge.entries]
    shelves = Shelves(rows, knowledge.grammar, ids)
    cards = CardShards(tables)
    shards = _shelved(rows, shelves, cards.places)
    layout = shelves.layout
    shards[CORE].append(Row("layout", "", layout))
    # What the shards of a build must agree on: the numbers of documents and of shards.
    numbering = [ids, cards.places, layout["starts"], [*tables.raw_rows(records.RULEBOOKS.name)]]
    stamp = zlib.crc32(script_value(numbering).encode())
    for name, held in chain(shards.items(), cards):
        yield f"data/{name}.js", _script(held, stamp)


def _shelved(rows: list[Row], shelves: Shelves, places: Mapping[str, int]) -> dict[str, list[Row]]:
    shards: dict[str, list[Row]] = {name: [] for name in shelves.names}
    named: set[tuple[str, str]] = set()
    in_core = _rarities_of_rule_words(rows)
    shards[CORE] += (Row(records.RARITY.name, *pair) for pair in in_core.items())
    for row in rows:
        if row.table == records.RARITY.name and row.key in in_core:
            continue
        shard = shelves.shard_of(row)
        if row.table == records.CARD_NAMES.name:
            # A name comes with the shard of its card, which saves a request.
            names: Any = row.value
            named.update((shard, name[1]) for name in names)
            row = row._replace(value=[[*name, places[name[1]]] for name in names])
        shards[shard].append(row)
    for card, place in places.items():
        row = Row(CARD_PLACES, card, place)
        if (shard := shelves.shard_of(row), card) not in named:
            shards[shard].append(row)
    return shards


def _rarities_of_rule_words(rows: list[Row]) -> dict[str, object]:
    """A reply weighs dozens of them. None too is kept, so that it takes no request to learn."""
    rarities = {row.key: row.value for row in rows if row.table == records.RARITY.name}
    keys = (row.key for row in rows if row.table == records.RULE_POSTINGS.name)
    terms = (key.partition("/text:")[2] for key in keys if " " not in key)
    return {term: rarities.get(term) for term in terms if term}


def _script(rows: Iterable[Row], stamp: int) -> str:
    """A line for each table, or each field of postings."""
    sections: dict[tuple[str, str], dict[str, Any]] = defaultdict(dict)
    for table, key, value in rows:
        field = key[: key.index(":") + 1] if table in POSTINGS else ""
        sections[table, field][key.removeprefix(field)] = value
    steady, changing = ["kbScorer.receive([\n"], [f"],{stamp});\n"]
    for (table, field), held in sorted(sections.items()):
        keys = sorted(held)
        compact = compacting.postings if table in POSTINGS else compacting.columns
        section = [table, field, *compacting.sorted_keys(keys), compact([held[k] for k in keys])]
        if table in _OFTEN_CHANGED:
            changing.insert(-1, f"{script_value(section)},\n")
        else:
            steady.append(f"{script_value(section)},\n")
    return "".join([*steady, OFTEN_CHANGED, *changing])
