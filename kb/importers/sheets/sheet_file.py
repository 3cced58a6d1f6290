"""The rows of a .csv or .xlsx file of rulings, under the header that names their columns."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kb.importers.sheets.workbook import read_workbook
from kb.importers.wording import wording
from kb.language.folding import fold
from kb.model import limits
from kb.model.errors import FileError, KbError, Place, Problem
from kb.model.languages import LANGUAGES

_ROWS_ABOVE_HEADER = 30
_REQUIRED = frozenset({"question", "verdict"})
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class Column(NamedTuple):
    """`field` is empty for a column of the sheet's own."""

    field: str
    lang: str = ""
    title: str = ""


@dataclass(frozen=True)
class Sheet:
    name: str
    columns: list[Column]
    # Below the header and not empty, by the number that a spreadsheet shows.
    rows: dict[int, list[str]]


def as_text_cell(text: str) -> str:
    """With the apostrophe that keeps a spreadsheet from running it as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def meaning(word: str) -> str:
    """ "official" for "Officielle", "true" for "oui"; see wording.yaml."""
    word = fold(word)
    return next((value for value, said in wording()["values"].items() if word in said), word)


def csv_sheet(text: str, path: Path) -> Sheet | None:
    """None when no row names a question and an answer."""
    for delimiter in ",;\t|":
        head = (next(csv.reader([line[:5000]], delimiter=delimiter)) for line in _head(text))
        if any(map(_header, head)):
            return _sheet("", _csv_rows(text, delimiter, path), path)
    return None


def _head(text: str) -> list[str]:
    return text.split("\n", _ROWS_ABOVE_HEADER)[:_ROWS_ABOVE_HEADER]


def _csv_rows(text: str, delimiter: str, path: Path) -> Iterator[list[str]]:
    csv.field_size_limit(limits.TEXT_FILE_BYTES)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    number = 1
    try:
        for row in reader:
            yield row
            number += 1
    except csv.Error as error:
        cause = f"row {number}: a quote is misplaced or never closed ({error})"
        remedy = "save the file again from the spreadsheet"
        raise FileError(Problem(Place(path, number), cause, remedy)) from error


def workbook_sheets(path: Path) -> dict[str, Sheet | None]:
    """By name; None for a sheet with no header of ours."""
    return read_workbook(path, partial(_sheet, path=path))


def _sheet(name: str, rows: Iterable[list[str]], path: Path) -> Sheet | None:
    numbered = enumerate(rows, 1)
    headers = (_header(row) for _, row in islice(numbered, _ROWS_ABOVE_HEADER))
    columns = next(filter(None, headers), None)
    if columns is None:
        return None
    filled = {}
    cells = 0
    for number, row in numbered:
        cells += len(row) + 1
        if cells > limits.SHEET_CELLS:
            raise KbError(f"{path}: over the limit of {limits.SHEET_CELLS:,} cells; split it")
        # Long sheets repeat their header.
        if any(cell.strip() for cell in row) and not _repeats(row, columns):
            filled[number] = [_unguarded(cell) for cell in row]
    return Sheet(name, columns, filled)


def _repeats(row: list[str], columns: list[Column]) -> bool:
    pairs = zip(row, columns, strict=False)
    titles = [
        _column(cell.strip()) == column for cell, column in pairs if column.field in _REQUIRED
    ]
    return len(titles) >= len(_REQUIRED) and all(titles)


def _unguarded(cell: str) -> str:
    if type(cell) is not str:
        return cell
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _header(row: list[str]) -> list[Column] | None:
    columns = [_column(cell.strip()) for cell in row]
    return columns if {column.field for column in columns} >= _REQUIRED else None


def _column(title: str) -> Column:
    words = re.findall("[a-z0-9]+", fold(title).replace("(s)", "")) if len(title) < 60 else []
    lang = ""
    for position in (-1, 0):
        if len(words) > 1 and not lang and meaning(words[position]) in LANGUAGES:
            lang = meaning(words.pop(position))
    # "Question en français"
    name = " ".join(words[:-1] if lang and words[-1] in ("en", "in") else words)
    return Column(_fields().get(name.removesuffix("s"), ""), lang, title)


@cache
def _fields() -> dict[str, str]:
    return {
        name.replace("_", " ").removesuffix("s"): field
        for field, names in wording()["columns"].items()
        for name in (field, *names)
    }
