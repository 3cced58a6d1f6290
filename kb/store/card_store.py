"""Imported cards, in one SQLite file of the base."""

import json
import shutil
import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from kb.files import atomic
from kb.language.folding import name_key
from kb.model.cards import Card, CardRuling, Face, FrenchFace
from kb.model.errors import KbError

_SCHEMA = """
CREATE TABLE IF NOT EXISTS card (
    name TEXT PRIMARY KEY, faces TEXT, french TEXT, layout TEXT, oracle_id TEXT);
CREATE INDEX IF NOT EXISTS card_by_oracle_id ON card (oracle_id);
CREATE TABLE IF NOT EXISTS card_name (
    key TEXT, card TEXT, name TEXT, lang TEXT, is_face INTEGER,
    PRIMARY KEY (key, card, lang)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS ruling_text (id INTEGER PRIMARY KEY, text TEXT UNIQUE);
CREATE TABLE IF NOT EXISTS card_ruling (
    oracle_id TEXT, text_id INTEGER, date TEXT, official INTEGER,
    PRIMARY KEY (oracle_id, text_id));
"""


class CardStore:
    """Read-only, and empty until cards are imported."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def __len__(self) -> int:
        return sum(count for (count,) in self._rows("SELECT count(*) FROM card"))

    def __iter__(self) -> Iterator[Card]:
        return self._cards("SELECT * FROM card ORDER BY name")

    def get(self, name: str) -> Card | None:
        """By its exact full English name."""
        return next(self._cards("SELECT * FROM card WHERE name = ?", name), None)

    def named(self, name: str) -> list[Card]:
        """By any name. Whole names hide faces, English hides French, and fronts hide backs."""
        query = "SELECT is_face, lang, card FROM card_name WHERE key = ? ORDER BY 1, 2, 3"
        rows = list(self._rows(query, name_key(name)))
        best = [row[2] for row in rows if row[:2] == rows[0][:2]]
        cards = [card for found in ([name] if name in best else best) if (card := self.get(found))]
        if len(cards) < 2 or not rows[0][0]:
            return cards
        return [card for card in cards if name_key(name) in _front_keys(card)] or cards

    def names(self) -> Iterator[tuple[str, str, str, bool]]:
        """Every name as (name, the card's full English name, language, whether of one face)."""
        return self._rows("SELECT name, card, lang, is_face FROM card_name")

    def rulings(self, card: Card) -> list[CardRuling]:
        query = """SELECT date, text, official FROM card_ruling JOIN ruling_text ON id = text_id
                   WHERE oracle_id = ? ORDER BY date, card_ruling.rowid"""
        rows = self._rows(query, card.oracle_id)
        return [CardRuling(date, text, bool(official)) for date, text, official in rows]

    def distinct_rulings(self) -> Iterator[tuple[CardRuling, list[str]]]:
        """Each text once, with its latest date and the names of the cards that share it."""
        query = """SELECT max(date), text, max(official), json_group_array(name)
                   FROM card_ruling JOIN ruling_text ON id = text_id JOIN card USING (oracle_id)
                   GROUP BY id"""
        for date, text, official, names in self._rows(query):
            yield CardRuling(date, text, bool(official)), sorted(json.loads(names))

    def count_distinct_rulings(self) -> int:
        query = "SELECT count(DISTINCT text_id) FROM card_ruling JOIN card USING (oracle_id)"
        return sum(count for (count,) in self._rows(query))

    def _cards(self, query: str, *values: str) -> Iterator[Card]:
        return (_card(row, self.path) for row in self._rows(query, *values))

    def _rows(self, query: str, *values: str) -> Iterator[Any]:
        try:
            if self._connection:
                yield from self._connection.execute(query, values)
        except sqlite3.Error as error:
            raise _damaged(self.path, error) from error

    @cached_property
    def _connection(self) -> sqlite3.Connection | None:
        if not self.path.is_file():
            return None
        # Immutable is true: a writer swaps in a new file and never touches this one.
        uri = f"{self.path.resolve().as_uri()}?immutable=1"
        connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
        weakref.finalize(self, connection.close)
        connection.execute("PRAGMA trusted_schema = OFF")
        return connection


class CardWriter:
    """Adds and updates; importing the same data again changes nothing."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._path = path
        self._execute = connection.execute
        self._refreshed: set[str] = set()

    def put_card(self, card: Card) -> str:
        """Returns the card's Oracle id. What the new record lacks is kept from the stored one."""
        row = self._execute("SELECT * FROM card WHERE name = ?", (card.name,)).fetchone()
        stored = _card(row, self._path) if row else Card(card.name, oracle_id=f"name:{card.name}")
        card = replace(
            card, french=card.french or stored.french, oracle_id=card.oracle_id or stored.oracle_id
        )
        if row and card.oracle_id != stored.oracle_id:
            move = "UPDATE OR IGNORE card_ruling SET oracle_id = ? WHERE oracle_id = ?"
            self._execute(move, (card.oracle_id, stored.oracle_id))
        faces, french = (
            json.dumps([vars(face) for face in side], ensure_ascii=False)
            for side in (card.faces, card.french)
        )
        record = (card.name, faces, french, card.layout, card.oracle_id)
        self._execute("INSERT OR REPLACE INTO card VALUES (?, ?, ?, ?, ?)", record)
        names = [(card.name, "en", False), (card.french_name, "fr", False)]
        if len(card.faces) > 1:
            names += [(face.name, "en", True) for face in card.faces]
            names += [(face.name, "fr", True) for face in card.french]
        for name, lang, is_face in names:
            if key := name_key(name):
                insert = "INSERT OR IGNORE INTO card_name VALUES (?, ?, ?, ?, ?)"
                self._execute(insert, (key, card.name, name, lang, is_face))
        return card.oracle_id

    def put_rulings(self, oracle_id: str, rulings: Iterable[CardRuling]) -> None:
        """A file's official rulings on a card replace the stored ones: Wizards withdraws some."""
        for ruling in rulings:
            if ruling.official and oracle_id not in self._refreshed:
                self._refreshed.add(oracle_id)
                self._execute(
                    "DELETE FROM card_ruling WHERE oracle_id = ? AND official", (oracle_id,)
                )
            self._execute("INSERT OR IGNORE INTO ruling_text (text) VALUES (?)", (ruling.text,))
            self._execute(
                # MTGJSON repeats Scryfall's own notes without saying whose they are.
                "INSERT INTO card_ruling SELECT ?, id, ?, ? FROM ruling_text WHERE text = ?"
                " ON CONFLICT (oracle_id, text_id)"
                " DO UPDATE SET official = min(official, excluded.official)",
                (oracle_id, ruling.date, ruling.official, ruling.text),
            )


@contextmanager
def writing_cards(path: Path) -> Iterator[CardWriter]:
    """Works on a copy, so that readers are served meanwhile and a failure changes nothing."""
    with atomic.staged_file(path) as staged:
        if path.exists():
            shutil.copyfile(path, staged)
        try:
            with closing(sqlite3.connect(staged)) as connection:
                connection.executescript(
                    "PRAGMA trusted_schema = OFF; PRAGMA journal_mode = OFF;"
                    "PRAGMA synchronous = OFF; PRAGMA cache_size = -64000;" + _SCHEMA
                )
                yield CardWriter(connection, path)
                connection.execute(
                    "DELETE FROM ruling_text WHERE id NOT IN (SELECT text_id FROM card_ruling)"
                )
                connection.commit()
        except sqlite3.OperationalError as error:
            raise KbError(f"{path}: cannot be written ({error}); free some disk space") from error
        except sqlite3.DatabaseError as error:
            raise _damaged(path, error) from error


def _front_keys(card: Card) -> list[str]:
    return [name_key(side[0].name) for side in (card.faces, card.french) if side]


def _card(row: tuple[str, str, str, str, str], path: Path) -> Card:
    try:
        name, faces, french, layout, oracle_id = row
        return Card(
            name,
            tuple(Face(**face) for face in json.loads(faces)),
            tuple(FrenchFace(**face) for face in json.loads(french)),
            layout,
            oracle_id,
        )
    except (TypeError, ValueError) as error:
        raise _damaged(path, error) from error


def _damaged(path: Path, error: Exception) -> KbError:
    return KbError(
        f"{path}: the card store is damaged ({error}); run `kb remove cards`, then `kb sync`"
    )
