"""Imported cards, in one SQLite file of the base."""

import json
import sqlite3
import weakref
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from kb.language.folding import name_key
from kb.model.cards import Card, CardFacts, CardRuling, Face, FrenchFace
from kb.model.errors import KbError

SCHEMA = """
CREATE TABLE IF NOT EXISTS card (
    name TEXT PRIMARY KEY, faces TEXT, french TEXT, layout TEXT, oracle_id TEXT);
CREATE INDEX IF NOT EXISTS card_by_oracle_id ON card (oracle_id);
CREATE TABLE IF NOT EXISTS card_name (
    key TEXT, card TEXT, name TEXT, lang TEXT, is_face INTEGER,
    PRIMARY KEY (key, card, lang)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS card_facts (name TEXT PRIMARY KEY, date TEXT, facts TEXT);
CREATE TABLE IF NOT EXISTS ruling_text (id INTEGER PRIMARY KEY, text TEXT UNIQUE);
CREATE TABLE IF NOT EXISTS card_ruling (
    oracle_id TEXT, text_id INTEGER, date TEXT, official INTEGER,
    PRIMARY KEY (oracle_id, text_id));
"""
SELECT_CARDS = "SELECT card.*, facts FROM card LEFT JOIN card_facts USING (name)"
# A store of format 1 has no facts, and knows a meld card only as "Front // Melded".
_AS_IF_CURRENT = """
CREATE TEMP VIEW card_facts AS SELECT '' AS name, '' AS date, NULL AS facts WHERE 0;
CREATE TEMP VIEW card_name AS SELECT * FROM main.card_name UNION ALL
    SELECT name_key(front), name, front, 'en', 0 FROM (
        SELECT name, substr(name, 1, instr(name, ' // ') - 1) AS front FROM card
        WHERE layout = 'meld' AND instr(name, ' // '));
"""
# In the column `official`.
_NOTE, _UNSIGNED, _SIGNED = range(3)


class CardStore:
    """Read-only, and empty until cards are imported."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def __len__(self) -> int:
        return sum(count for (count,) in self._rows("SELECT count(*) FROM card"))

    def __iter__(self) -> Iterator[Card]:
        return self._cards(f"{SELECT_CARDS} ORDER BY name")

    @property
    def date(self) -> str:
        """Of the newest data; empty for a store that has no facts."""
        return next(self._rows("SELECT max(date) FROM card_facts"), [""])[0] or ""

    def get(self, name: str) -> Card | None:
        """By its exact full English name."""
        return next(self._cards(f"{SELECT_CARDS} WHERE name = ?", name), None)

    def named(self, name: str) -> list[Card]:
        """By any name. Whole names hide faces, English hides French, and fronts hide backs."""
        query = "SELECT is_face, lang, card FROM card_name WHERE key = ? ORDER BY 1, 2, 3"
        rows = list(self._rows(query, name_key(name)))
        best = [row[2] for row in rows if row[:2] == rows[0][:2]]
        cards = [card for found in ([name] if name in best else best) if (card := self.get(found))]
        if len(cards) < 2 or not rows[0][0]:
            return cards
        return [card for card in cards if name_key(name) in _front_keys(card)] or cards

    def starting_with(self, words: str) -> list[tuple[str, str]]:
        """The names that start with these words, each with its card's full English name."""
        key = name_key(words)
        query = "SELECT name, card FROM card_name WHERE key BETWEEN ? AND ?"
        return list(self._rows(query, key, f"{key}!"))

    def names(self) -> Iterator[tuple[str, str, str, bool]]:
        """Every name as (name, the card's full English name, language, whether of one face)."""
        return self._rows("SELECT name, card, lang, is_face FROM card_name")

    def rulings(self, card: Card) -> list[CardRuling]:
        query = """SELECT date, text, official FROM card_ruling JOIN ruling_text ON id = text_id
                   WHERE oracle_id = ? ORDER BY date, card_ruling.rowid"""
        rows = self._rows(query, card.oracle_id)
        return [CardRuling(date, text, code != _NOTE, code == _SIGNED) for date, text, code in rows]

    def distinct_rulings(self) -> Iterator[tuple[CardRuling, list[str]]]:
        """Each text once, with its latest date and the names of the cards that share it."""
        query = """SELECT max(date), text, max(official), json_group_array(name)
                   FROM card_ruling JOIN ruling_text ON id = text_id JOIN card USING (oracle_id)
                   GROUP BY id"""
        for date, text, code, names in self._rows(query):
            yield CardRuling(date, text, code != _NOTE, code == _SIGNED), sorted(json.loads(names))

    def count_distinct_rulings(self) -> int:
        query = "SELECT count(DISTINCT text_id) FROM card_ruling JOIN card USING (oracle_id)"
        return sum(count for (count,) in self._rows(query))

    def _cards(self, query: str, *values: str) -> Iterator[Card]:
        return (read_card(row, self.path) for row in self._rows(query, *values))

    def _rows(self, query: str, *values: str) -> Iterator[Any]:
        try:
            if self._connection:
                yield from self._connection.execute(query, values)
        except sqlite3.Error as error:
            raise damaged(self.path, error) from error

    @cached_property
    def _connection(self) -> sqlite3.Connection | None:
        if not self.path.is_file():
            return None
        # Immutable is true: a writer swaps in a new file and never touches this one.
        uri = f"{self.path.resolve().as_uri()}?immutable=1"
        connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
        weakref.finalize(self, connection.close)
        connection.executescript("PRAGMA trusted_schema = OFF; PRAGMA cache_size = -32000")
        if not connection.execute("PRAGMA table_info(card_facts)").fetchall():
            connection.create_function("name_key", 1, name_key, deterministic=True)
            connection.executescript(_AS_IF_CURRENT)
        return connection


def source_code(ruling: CardRuling) -> int:
    return _SIGNED if ruling.signed else _UNSIGNED if ruling.official else _NOTE


def _front_keys(card: Card) -> list[str]:
    return [name_key(side[0].name) for side in (card.faces, card.french) if side]


def read_card(row: tuple[str, str, str, str, str, str | None], path: Path) -> Card:
    try:
        name, faces, french, layout, oracle_id, facts = row
        values = json.loads(facts or "[]")
        return Card(
            name,
            tuple(Face(**face) for face in json.loads(faces)),
            tuple(FrenchFace(**face) for face in json.loads(french)),
            layout,
            oracle_id,
            CardFacts._make(
                [*(tuple(v) if type(v) is list else v for v in values), *CardFacts()[len(values) :]]
            ),
        )
    except (TypeError, ValueError) as error:
        raise damaged(path, error) from error


def damaged(path: Path, error: Exception) -> KbError:
    return KbError(
        f"{path}: the card store is damaged ({error}); run `kb remove cards`, then `kb sync`"
    )
