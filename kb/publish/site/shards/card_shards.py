"""The cards, with those that read alike in one shard: a third less to download for all of them."""

import json
import zlib
from collections import Counter
from collections.abc import Iterator
from functools import cache

from kb.answer import records
from kb.answer.records import Row
from kb.answer.scorer.knowledge import Knowledge
from kb.publish.site.cutting import runs
from kb.publish.site.shards.compacting import lean_card

_SHARD_CHARACTERS = 100_000
_TEXT_COMPARED = 80


class CardShards:
    def __init__(self, knowledge: Knowledge) -> None:
        tables, words = knowledge.tables, knowledge.grammar.words
        self._concepts = cache(lambda text: knowledge.concepts_in(words(text), "en"))
        self._date = tables.require(records.CARD_DATA)["date"]
        self._cards = dict(tables.raw_rows(records.CARDS.name))
        names = self._alike_together()
        sizes = [len(self._cards[name]) for name in names]
        self._shards = [names[r.start : r.stop] for r in runs(names, sizes, _SHARD_CHARACTERS)]
        self.places = {name: place for place, held in enumerate(self._shards) for name in held}

    def __iter__(self) -> Iterator[tuple[str, list[Row]]]:
        for place, names in enumerate(self._shards):
            yield f"cards/{place}", [self._row(name) for name in names]

    def _row(self, name: str) -> Row:
        record = json.loads(self._cards[name])
        # Found here: the site would need the phrases of every English word to find them.
        record["ruling_concepts"] = [self._concepts(r["text"]) for r in record["view"]["rulings"]]
        return Row(records.CARDS.name, name, lean_card(name, record, self._date))

    def _alike_together(self) -> list[str]:
        """By the most widely shared of its rulings, then by type and text."""
        rulings, wording = {}, {}
        for name, value in self._cards.items():
            view = json.loads(value)["view"]
            rulings[name] = [zlib.crc32(ruling["text"].encode()) for ruling in view["rulings"]]
            types = [face["type_line"] for face in view["faces"]]
            wording[name] = types, view["text"][:_TEXT_COMPARED]
        uses = Counter(ruling for own in rulings.values() for ruling in own)
        widest = {n: max(((uses[r], r) for r in own), default=(0, 0)) for n, own in rulings.items()}
        return sorted(self._cards, key=lambda name: (widest[name], wording[name], name))
