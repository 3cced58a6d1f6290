"""Which shard holds a row. site/js/shelves.js finds it again, from the layout.

What one question needs is kept together: all that is known about words with the same first
letters, the entries of a topic, neighbouring rules. A row that no route takes is in the core, which
every question loads: give any large new table a route.
"""

import re
import zlib
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from string import ascii_lowercase

from kb.answer import records
from kb.answer.records import Row
from kb.language.grammar import Grammar
from kb.model.languages import LANGUAGES
from kb.publish.site.cutting import runs
from kb.publish.site.shards.compacting import gaps, numbers
from kb.publish.site.shards.rows import CHANGING, PHRASING_TERMS, PHRASING_WEIGHTS

CORE = "core"
# By full name: the shard of a card that its own word's shard does not name otherwise.
CARD_PLACES = "card_places"
# By table, in order: a pattern for keys, whose group is what the shelf is sorted by, and the shelf.
# The single English words of entries stay in the core: a card's rulings bring dozens.
_ROUTES = {
    records.ENTRY_POSTINGS.name: [
        ("fr:([^ ]*)", "words"),
        ("en:([^ ]*) ", "words"),
        ("question:(.*)", "questions"),
    ],
    records.RULE_POSTINGS.name: [("[^:]*/(?:text|situation):([^ ]*)", "words")],
    records.CONCEPT_PHRASES.name: [("..:(.*)", "words")],
    records.TRANSLATIONS.name: [("fr:(.*)", "words")],
    **{
        table: [("(.*)", "words")]
        for table in (
            *(records.CARD_NAMES.name, records.LEARNED.name, records.RARITY.name, CARD_PLACES),
            *("in_words", "in_card_words", "in_name_words"),
        )
    },
    records.COMPLETIONS.name: [("(.*)", "completions")],
    **{
        table.name: [("(.*)", "letters")]
        for table in (records.WORDS, records.CARD_WORDS, records.NAME_WORDS)
    },
    **{
        table: [("(.*)", "entries")]
        for table in (records.ENTRY_VIEWS.name, PHRASING_TERMS, PHRASING_WEIGHTS)
    },
    records.RULE_VIEWS.name: [("..:(.*)", "rules")],
    records.SUBRULES.name: [("(.*)", "rules")],
}
_PATTERNS = {table: [(re.compile(p), s) for p, s in routes] for table, routes in _ROUTES.items()}
_MOST_CHARACTERS = {"words": 24_000, "completions": 16_000, "rules": 50_000}
_GROUP_LETTERS = 4
_MOST_ENTRIES = 24
# A question that no entry asks word for word, as most, is told so without a request.
_QUESTION_MARKS = 2**20
_QUESTION_SHARDS = 16


class Shelves:
    def __init__(self, rows: Sequence[Row], grammar: Grammar, entry_ids: Sequence[str]) -> None:
        self._common = _common_words(grammar)
        self._starts = _starts(rows)
        # Not by size, which an edit would change.
        cut = list(runs(entry_ids, [1] * len(entry_ids), _MOST_ENTRIES))
        self._entry_starts = [run.start for run in cut]
        self._entry_shards = {entry_ids[n]: _crc(entry_ids[run.start]) for run in cut for n in run}
        asked = (word for shelf, word in map(_route, rows) if shelf == "questions")
        self._marks = sorted({_crc(wording) % _QUESTION_MARKS for wording in asked})

    @property
    def layout(self) -> dict[str, object]:
        return {
            "routes": _ROUTES,
            "common": " ".join(sorted(self._common)),
            "starts": self._starts,
            "entry_starts": self._entry_starts,
            "question_shards": _QUESTION_SHARDS,
            "possible_marks": _QUESTION_MARKS,
            "question_marks": numbers(gaps(self._marks)),
        }

    @property
    def names(self) -> list[str]:
        """Of every shard that a route can lead to."""
        parts: dict[str, Iterable[object]] = {
            "letters": [*ascii_lowercase, "other"],
            "questions": range(_QUESTION_SHARDS),
            **{shelf: range(len(starts) + 1) for shelf, starts in self._starts.items()},
            **{f"entries/{lang}": [*self._entry_shards.values(), "former"] for lang in LANGUAGES},
        }
        return [CORE, *dict.fromkeys(f"{at}/{one}" for at, held in parts.items() for one in held)]

    def shard_of(self, row: Row) -> str:
        shelf, word = _route(row)
        if not shelf or (shelf == "words" and word in self._common):
            return CORE
        if shelf == "entries":
            lang, _, entry_id = word.partition(":")
            return f"entries/{lang}/{self._entry_shards.get(entry_id, 'former')}"
        if shelf == "letters":
            return f"letters/{_letters(word)[:1] or 'other'}"
        if shelf == "questions":
            return f"questions/{_crc(word) % _QUESTION_SHARDS}"
        group = word if shelf == "rules" else _letters(word)
        return f"{shelf}/{bisect_right(self._starts[shelf], group)}"


def _route(row: Row) -> tuple[str, str]:
    for pattern, shelf in _PATTERNS.get(row.table, ()):
        if match := pattern.match(row.key):
            return shelf, match[1]
    return "", ""


def _starts(rows: Iterable[Row]) -> dict[str, list[str]]:
    """Where each shard but the first starts, going by rows that editing a ruling leaves alone."""
    sizes: dict[str, Counter[str]] = {shelf: Counter() for shelf in _MOST_CHARACTERS}
    for row in rows:
        shelf, word = _route(row)
        if shelf in sizes and row.table not in CHANGING:
            sizes[shelf][word if shelf == "rules" else _letters(word)] += len(str(row.value))
    return {shelf: _cuts(sizes[shelf], most) for shelf, most in _MOST_CHARACTERS.items()}


def _cuts(sizes: Counter[str], most: int) -> list[str]:
    groups = sorted(sizes)
    return [groups[run.start] for run in runs(groups, [sizes[g] for g in groups], most)][1:]


def _common_words(grammar: Grammar) -> set[str]:
    """In every form that a question looks up."""
    words = {word for language in grammar.languages.values() for word in language.stop}
    stems = {language.stems[word] for language in grammar.languages.values() for word in words}
    return words | stems | {grammar.singular[word] for word in words}


def _letters(word: str) -> str:
    """The same, or nearly, for a word and its stems."""
    return re.sub("[^A-Za-z]", "", word)[:_GROUP_LETTERS].lower()


def _crc(text: str) -> int:
    return zlib.crc32(text.encode())
