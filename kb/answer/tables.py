"""The files that hold the tables of `records.py`: all that answering a question ever reads."""

import json
import sqlite3
import weakref
import zlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import groupby, repeat
from operator import itemgetter
from pathlib import Path
from typing import Any, Protocol

from kb.answer.records import Row, Table, Value
from kb.model.errors import KbError

_COLUMNS = "(key TEXT PRIMARY KEY, value BLOB, checksum INTEGER)"
_FAST_WRITING = """
PRAGMA page_size = 16384; PRAGMA cache_size = -32000;
PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF
"""
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode
_REMEMBERED = 50_000
_TABLE_NAMES = "SELECT name FROM sqlite_master WHERE type = 'table'"


class Derived(Protocol):
    """Tables whose rows are worked out on demand."""

    @property
    def names(self) -> Sequence[str]: ...
    def read(self, table: str, key: str) -> object: ...
    def rows(self, table: str) -> Iterator[Row]: ...
    def close(self) -> None: ...


class Tables:
    """Several files read as one. Each table is in one file."""

    def __init__(self, *paths: Path, remembered: int = _REMEMBERED) -> None:
        self._remembered = remembered
        self._files: dict[str, sqlite3.Connection] = {}
        self._derived: dict[str, Derived] = {}
        self._seen: dict[tuple[str, str], Any] = {}
        for path in paths:
            self.attach(path)

    def derive(self, source: Derived) -> None:
        self._derived |= dict.fromkeys(source.names, source)

    def close(self) -> None:
        for connection in self._files.values():
            connection.close()
        for source in self._derived.values():
            source.close()

    def attach(self, path: Path) -> None:
        uri = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
        connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
        weakref.finalize(self, connection.close)
        names = [name for (name,) in connection.execute(_TABLE_NAMES)]
        if not names:
            raise sqlite3.DatabaseError(f"{path} is empty")
        self._files |= dict.fromkeys(names, connection)

    def get(self, table: Table[Value], key: str = "") -> Value | None:
        """The value is shared with later callers: never change it."""
        try:
            value: Value | None = self._seen[table.name, key]
        except KeyError:
            if len(self._seen) > self._remembered:
                self._seen.clear()
            value = self._read(table.name, key)
            self._seen[table.name, key] = value
        return value

    def has(self, key: str, *tables: Table[Any]) -> bool:
        return any(map(self.get, tables, repeat(key)))

    def require(self, table: Table[Value], key: str = "") -> Value:
        """A row that another row promises."""
        value = self.get(table, key)
        if value is None:
            raise sqlite3.DatabaseError(f"{table.name} lacks '{key}'")
        return value

    def _read(self, table: str, key: str) -> Any:
        if table not in self._files:
            return self._derived[table].read(table, key) if table in self._derived else None
        query = f"SELECT value, checksum FROM {table} WHERE key = ?"
        row = self._files[table].execute(query, (key,)).fetchone()
        return json.loads(_verified(*row)) if row else None

    @property
    def names(self) -> list[str]:
        return sorted([*self._files, *self._derived])

    def raw_rows(self, table: str) -> Iterator[tuple[str, str]]:
        """Keys in order, each with its value still as JSON."""
        if table in self._derived:
            yield from ((key, _encode(value)) for _, key, value in self._derived[table].rows(table))
        elif table in self._files:
            query = f"SELECT key, value, checksum FROM {table} ORDER BY key"
            for key, value, checksum in self._files[table].execute(query):
                yield key, _verified(value, checksum)

    def verify(self) -> None:
        """Reads everything, to meet any damage now."""
        for table in self.names:
            deque(self.raw_rows(table), maxlen=0)


def _verified(value: object, checksum: object) -> str:
    """SQLite notices damage to its structure only."""
    if not isinstance(value, bytes) or zlib.crc32(value) != checksum:
        raise sqlite3.DatabaseError("a row does not match its checksum")
    return value.decode()


def write_tables(path: Path, rows: Iterable[Row]) -> None:
    from kb.files.atomic import staged_file

    created = set()
    with staged_file(path) as staged, closing(sqlite3.connect(staged)) as connection:
        try:
            connection.executescript(_FAST_WRITING)
            for table, run in groupby(rows, key=itemgetter(0)):
                if table not in created:
                    created.add(table)
                    connection.execute(f"CREATE TABLE {table} {_COLUMNS}")
                pairs = ((k, _encode(v).encode()) for _, k, v in run)
                checked = ((key, value, zlib.crc32(value)) for key, value in pairs)
                connection.executemany(f"INSERT INTO {table} VALUES (?, ?, ?)", checked)
            connection.commit()
        except sqlite3.OperationalError as error:
            raise KbError(
                f"the index cannot be written in {path.parent} ({error}); free some disk space "
                "or set KB_CACHE to another folder"
            ) from error
