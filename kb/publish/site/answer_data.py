"""The tables that `kb ask` answers from, as shards for the site's scorer.

Shards are classic scripts, because a page opened from a folder may not fetch JSON.
"""

import json
import re
import zlib
from collections.abc import Iterable, Iterator

from kb.answer.answerer import Answerer
from kb.store.base import Base

# Small enough that a question loads little that it does not need; large enough to keep files few.
_SHARD_CHARACTERS = 12_000
_MOST_SHARDS = 2_000
_WHOLE_TABLE_CHARACTERS = 400_000
# After a first answer the page fetches all other shards, in bundles, while its reader reads.
_BUNDLE_CHARACTERS = 400_000
_ON_DEMAND = ("cards", "completions")


def answer_files(base: Base) -> Iterator[tuple[str, str]]:
    tables = Answerer(base.root, base.progress).sound_tables()
    shards: dict[str, int] = {}
    bundles = [""]
    for table in tables.names:
        if table.startswith("build_"):
            continue
        rows = list(tables.raw_rows(table))
        size = sum(len(key) + len(value) for key, value in rows)
        is_whole = size < _WHOLE_TABLE_CHARACTERS or len(rows) == 1
        count = shards[table] = 1 if is_whole else min(_MOST_SHARDS, size // _SHARD_CHARACTERS)
        grouped: list[list[str]] = [[] for _ in range(count)]
        for key, value in rows:
            grouped[_shard(table, key, count)].append(f"[{json.dumps(key)},{value}]")
        for index, pairs in enumerate(grouped):
            script = _script(f"{table}/{index}", pairs)
            yield f"data/{table}/{index}.js", script
            if count > 1 and table not in _ON_DEMAND:
                if len(bundles[-1]) > _BUNDLE_CHARACTERS:
                    bundles.append("")
                bundles[-1] += script
    for index, bundle in enumerate(bundles):
        yield f"data/bundles/{index}.js", bundle + _script(f"bundles/{index}", ())
    shards["bundles"] = len(bundles)
    yield "data/shards.js", _script("shards", (json.dumps(pair) for pair in shards.items()))


def _shard(table: str, key: str, count: int) -> int:
    """As in tables.js. The postings of all terms that start with one word are kept together."""
    group = re.sub("^[^:]+:| .*", "", key) if table.endswith("_postings") else key
    return zlib.crc32(group.encode()) % count


def _script(name: str, pairs: Iterable[str]) -> str:
    return f'kbScorer.receive("{name}",[{",".join(pairs)}]);\n'
