"""Adding to the card store. Importing the same data again changes nothing."""

import json
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from kb.files import atomic
from kb.language.folding import name_key
from kb.model.cards import Card, CardRuling
from kb.model.errors import KbError
from kb.store.card_store import SCHEMA, SELECT_CARDS, damaged, read_card, source_code

_NO_ID = "name:"
_faces_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
_facts_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class CardWriter:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._path = path
        self._execute = connection.execute
        self._earlier = {name for (name,) in self._execute("SELECT name FROM card")}
        self._refreshed: set[str] = set()
        # By Oracle id, the cards of this file.
        self._written: dict[str, str] = {}

    def put_card(self, card: Card) -> str:
        """Returns the card's Oracle id. What the new record lacks is kept from the stored one."""
        same = self._find("oracle_id", card.oracle_id) if card.oracle_id else None
        if same and same.name != card.name and same.oracle_id in self._written:
            # One file lists the card under two names: the fuller record gives the main one.
            card, other = sorted((card, same), key=lambda one: -len(one.facts.legalities))
            card = _also_named(card, other.name).over(other)
        holder = same if same and same.name == card.name else self._find("name", card.name)
        if holder and holder is not same and self._is_another_card(holder, card):
            if card.facts.is_playable and not holder.facts.is_playable:
                self._delete(holder.name)
                self._write(_set_apart(holder))
            else:
                card = _set_apart(card)
            holder = None
        stored = same or holder or Card(card.name, oracle_id=_NO_ID + card.name)
        card = card.over(stored)
        if stored.name != card.name:
            self._delete(stored.name)
        if card.oracle_id != stored.oracle_id:
            move = "UPDATE OR IGNORE card_ruling SET oracle_id = ? WHERE oracle_id = ?"
            self._execute(move, (card.oracle_id, stored.oracle_id))
        self._write(card)
        self._written[card.oracle_id] = card.name
        return card.oracle_id

    def put_rulings(self, oracle_id: str, rulings: Iterable[CardRuling]) -> None:
        """A file's official rulings on a card replace the stored ones: Wizards withdraws some."""
        for ruling in rulings:
            if ruling.official:
                self.withdraw_rulings(oracle_id)
            self._execute("INSERT OR IGNORE INTO ruling_text (text) VALUES (?)", (ruling.text,))
            self._execute(
                # MTGJSON repeats Scryfall's own notes without saying whose they are.
                "INSERT INTO card_ruling SELECT ?, id, ?, ? FROM ruling_text WHERE text = ?"
                " ON CONFLICT (oracle_id, text_id)"
                " DO UPDATE SET official = min(official, excluded.official)",
                (oracle_id, ruling.date, source_code(ruling), ruling.text),
            )

    def withdraw_rulings(self, oracle_id: str) -> None:
        """Those of earlier files."""
        if oracle_id not in self._refreshed:
            self._refreshed.add(oracle_id)
            self._execute("DELETE FROM card_ruling WHERE oracle_id = ? AND official", (oracle_id,))

    def remove_others(self) -> int:
        """For a complete file. One that lacks most of the stored cards is not complete."""
        stored = {name for (name,) in self._execute("SELECT name FROM card")}
        others = stored - set(self._written.values())
        if 2 * len(others) >= len(self._earlier):
            return 0
        for name in others:
            self._delete(name)
        return len(others)

    def _is_another_card(self, holder: Card, card: Card) -> bool:
        """Otherwise it is the same card, whose id has changed or was not known."""
        if not card.oracle_id or holder.oracle_id.startswith(_NO_ID):
            return False
        is_same_file = holder.oracle_id in self._written
        return is_same_file or not (holder.facts.is_playable and card.facts.is_playable)

    def _find(self, column: str, value: str) -> Card | None:
        row = self._execute(f"{SELECT_CARDS} WHERE {column} = ?", (value,)).fetchone()
        return read_card(row, self._path) if row else None

    def _delete(self, name: str) -> None:
        for table, column in (("card", "name"), ("card_facts", "name"), ("card_name", "card")):
            self._execute(f"DELETE FROM {table} WHERE {column} = ?", (name,))

    def _write(self, card: Card) -> None:
        faces, french = (
            _faces_json([vars(face) for face in side]) for side in (card.faces, card.french)
        )
        record = (card.name, faces, french, card.layout, card.oracle_id)
        self._execute("INSERT OR REPLACE INTO card VALUES (?, ?, ?, ?, ?)", record)
        facts = (card.name, card.facts.date, _facts_json(card.facts))
        self._execute("INSERT OR REPLACE INTO card_facts VALUES (?, ?, ?)", facts)
        names = [(card.name, "en", False), (card.french_name, "fr", False)]
        names += [(name, "en", False) for name in card.facts.other_names]
        if len(card.faces) > 1:
            names += [(face.name, "en", True) for face in card.faces]
            names += [(face.name, "fr", True) for face in card.french]
        for name, lang, is_face in names:
            if key := name_key(name):
                insert = "INSERT OR IGNORE INTO card_name VALUES (?, ?, ?, ?, ?)"
                self._execute(insert, (key, card.name, name, lang, is_face))
        if card.oracle_id in self._written:
            self._written[card.oracle_id] = card.name


def _set_apart(card: Card) -> Card:
    """Cards are keyed by name, so the second of one name gets the start of its id."""
    return replace(_also_named(card, card.name), name=f"{card.name} ({card.oracle_id[:8]})")


def _also_named(card: Card, name: str) -> Card:
    return replace(card, facts=card.facts._replace(other_names=(*card.facts.other_names, name)))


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
                    "PRAGMA synchronous = OFF; PRAGMA cache_size = -64000;" + SCHEMA
                )
                yield CardWriter(connection, path)
                connection.execute(
                    "DELETE FROM ruling_text WHERE id NOT IN (SELECT text_id FROM card_ruling)"
                )
                connection.commit()
        except sqlite3.OperationalError as error:
            raise KbError(f"{path}: cannot be written ({error}); free some disk space") from error
        except sqlite3.DatabaseError as error:
            raise damaged(path, error) from error
