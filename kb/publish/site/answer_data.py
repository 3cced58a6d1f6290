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
from kb.publish.site.shards.filling import filled
from kb.publish.site.shards.rows import CHANGING, POSTINGS, site_rows
from kb.publish.site.shards.shelves import CORE, Shelves
from kb.store.base import Base


def answer_files(base: Base) -> Iterator[tuple[str, str]]:
    answerer = Answerer(base.root, base.progress)
    tables = answerer.sound_tables()
    knowledge = answerer.knowledge()
    rows = list(site_rows(tables, index_file(base.root).parent))
    ids = [entry["id"] for entry in knowledge.entries]
    shelves = Shelves(rows, knowledge.grammar, ids)
    cards = CardShards(knowledge)
    shards = filled(rows, shelves, cards.places)
    layout = shelves.layout
    shards[CORE].append(Row("layout", "", layout))
    # What the shards of a build must agree on: the numbers of documents and of shards.
    numbering = [ids, cards.places, layout["starts"], [*tables.raw_rows(records.RULEBOOKS.name)]]
    stamp = zlib.crc32(script_value(numbering).encode())
    for name, held in chain(shards.items(), cards):
        yield f"data/{name}.js", _script(held, stamp)


def _script(rows: Iterable[Row], stamp: int) -> str:
    sections: dict[tuple[str, str], dict[str, Any]] = defaultdict(dict)
    for table, key, value in rows:
        field = key[: key.index(":") + 1] if table in POSTINGS else ""
        sections[table, field][key.removeprefix(field)] = value
    steady = _lines({name: held for name, held in sections.items() if name[0] not in CHANGING})
    changing = _lines({name: held for name, held in sections.items() if name[0] in CHANGING})
    return "".join(["kbScorer.receive([\n", *steady, OFTEN_CHANGED, *changing, f"],{stamp});\n"])


def _lines(sections: Mapping[tuple[str, str], Mapping[str, Any]]) -> Iterator[str]:
    """One for each table, or each field of postings. No keys means those of the line before."""
    before = None
    for keys, (table, field) in sorted((sorted(held), name) for name, held in sections.items()):
        compact = compacting.postings if table in POSTINGS else compacting.columns
        values = compact([sections[table, field][key] for key in keys])
        listed = None if keys == before else compacting.texts(keys)
        yield f"{script_value([table, field, listed, values])},\n"
        before = keys
