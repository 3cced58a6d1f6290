"""The rows of a .csv or .xlsx file of rulings, under the header that names their columns."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from kb.files.decoding import normalized
from kb.importers.wording import wording
from kb.language.folding import fold
from kb.model import limits
from kb.model.errors import FileError, KbError, Place, Problem
from kb.model.languages import LANGUAGES

_ROWS_ABOVE_HEADER = 30
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class Column(NamedTuple):
    """`field` is empty for a column of the sheet's own."""

    field: str
    lang: str = ""
    title: str = ""


class NumberCell(str):
    """A cell that held a number, which cannot tell 702.1 from 702.10."""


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


def is_workbook(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return "xl/workbook.xml" in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False


def workbook_sheets(path: Path) -> dict[str, Sheet | None]:
    """By name; None for a sheet with no header of ours."""
    import openpyxl

    with zipfile.ZipFile(path) as archive:
        # zipfile never gives more of a member than its declared size.
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_SHEET_BYTES:
            limit = limits.UNPACKED_SHEET_BYTES // limits.MEGABYTE
            raise KbError(f"{path}: unpacks to over {limit} MB; split it, or remove its images")
    data = path.read_bytes()
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            closing(openpyxl.load_workbook(io.BytesIO(data), True, data_only=True)) as computed,
            closing(openpyxl.load_workbook(io.BytesIO(data), True)) as typed,
        ):
            return {
                page.title: _sheet(page.title, _workbook_rows(page, typed[page.title]), path)
                for page in computed.worksheets
            }
    except KbError:
        raise
    except Exception as error:  # openpyxl has no error type of its own.
        raise KbError(f"{path}: the workbook is damaged ({error}); save it again") from error


def _workbook_rows(computed: Any, typed: Any) -> Iterator[list[str]]:
    """A formula gives its result or, when none was saved, what was typed."""
    for page in (computed, typed):
        # Some programs record a wrong size.
        page.reset_dimensions()
    for results, formulas in zip(computed.values, typed.values, strict=True):
        pairs = zip_longest(results, formulas)
        yield [_cell_text(formula if result is None else result) for result, formula in pairs]


def _cell_text(value: Any) -> str:
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        return NumberCell(f"{value:.12g}")
    return "" if value is None else normalized(str(value).replace("_x000D_", ""))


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
        if any(cell.strip() for cell in row) and _header(row[:50]) != columns[:50]:
            filled[number] = [_unguarded(cell) for cell in row]
    return Sheet(name, columns, filled)


def _unguarded(cell: str) -> str:
    if isinstance(cell, NumberCell):
        return cell
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _header(row: list[str]) -> list[Column] | None:
    columns = [_column(cell.strip()) for cell in row]
    return columns if {"question", "verdict"} <= {column.field for column in columns} else None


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
