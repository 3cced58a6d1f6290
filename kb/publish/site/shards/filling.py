"""Putting rows in their shards, with copies wherever one saves a request."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from kb.answer import records
from kb.answer.records import Row
from kb.answer.scorer.knowledge import with_pairs
from kb.publish.site.shards.shelves import CARD_PLACES, CORE, Shelves

_RULE_WORD = re.compile("[^:]*/text:([^ ]*)")


def filled(rows: list[Row], shelves: Shelves, places: Mapping[str, int]) -> dict[str, list[Row]]:
    """`places` holds the shard of each card."""
    shards: dict[str, list[Row]] = {name: [] for name in shelves.names}
    values = {(table, key): value for table, key, value in rows}
    # A reply weighs dozens of these. None too is kept, so that it takes no request to learn.
    words = {match[1] for row in rows if (match := _RULE_WORD.fullmatch(row.key))}
    rarity = records.RARITY.name
    shards[CORE] += (Row(rarity, word, values.get((rarity, word))) for word in words)
    fields = _english_fields(rows)
    named: set[tuple[str, str]] = set()
    for row in rows:
        if row.table == rarity and row.key in words:
            continue
        shard = shelves.shard_of(row)
        if row.table == records.CARD_NAMES.name:
            names: Any = row.value
            named.update((shard, name[1]) for name in names)
            row = row._replace(value=[[*name, places[name[1]]] for name in names])
        shards[shard].append(row)
        # A French word brings the postings of its English meanings, unless it is a common one.
        for term in _meanings(row) if shard != CORE else ():
            for table, field in fields:
                copy = Row(table, f"{field}:{term}", values.get((table, f"{field}:{term}"), []))
                if shelves.shard_of(copy) not in (CORE, shard):
                    shards[shard].append(copy)
    for card, place in places.items():
        row = Row(CARD_PLACES, card, place)
        if (shard := shelves.shard_of(row), card) not in named:
            shards[shard].append(row)
    return shards


def _english_fields(rows: list[Row]) -> list[tuple[str, str]]:
    table = records.RULE_POSTINGS.name
    fields = {row.key.partition(":")[0] for row in rows if row.table == table}
    of_words = [(table, field) for field in fields if not field.endswith("/concept")]
    return [*of_words, (records.ENTRY_POSTINGS.name, "en")]


def _meanings(row: Row) -> Iterator[str]:
    value: Any = row.value
    if row.table == records.LEARNED.name:
        yield from (term for term, _ in value)
    elif row.table == records.TRANSLATIONS.name:
        yield from (term for _, english in value for term in with_pairs(english))
