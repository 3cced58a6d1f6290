"""The rows of each sheet of an .xlsx file, as a spreadsheet shows them."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from kb.importers.sheets.cells import cell_text
from kb.model import limits
from kb.model.errors import KbError

_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+[0-9]+:[A-Z]+[0-9]+)["']""")

Read = TypeVar("Read")


class _Merge(NamedTuple):
    # Columns count from 0.
    columns: range
    last_row: int
    text: str = ""


def is_workbook(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return "xl/workbook.xml" in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False


def read_workbook(path: Path, read: Callable[[str, Iterable[list[str]]], Read]) -> dict[str, Read]:
    """What `read` makes of each sheet's name and rows."""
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
                page.title: read(page.title, _unmerged(_rows(page, typed[page.title]), page))
                for page in computed.worksheets
            }
    except KbError:
        raise
    except Exception as error:  # openpyxl has no error type of its own.
        raise KbError(f"{path}: the workbook is damaged ({error}); save it again") from error


def _rows(computed: Any, typed: Any) -> Iterator[list[str]]:
    for page in (computed, typed):
        # Some programs record a wrong size.
        page.reset_dimensions()
    for cells, formulas in zip(computed.rows, typed.values, strict=True):
        yield [cell_text(cell, formula) for cell, formula in zip(cells, formulas, strict=True)]


def _unmerged(rows: Iterable[list[str]], page: Any) -> Iterator[list[str]]:
    """A merged cell's text is on each of its rows that has something of its own."""
    starting = _merges(page)
    merges: list[_Merge] = []
    for number, row in enumerate(rows, 1):
        merges = [merge for merge in merges if merge.last_row >= number]
        # What a merge hides may still be in the file.
        for merge in merges:
            _clear(row, merge.columns)
        if any(cell.strip() for cell in row):
            for merge in merges:
                row += [""] * (merge.columns.start + 1 - len(row))
                row[merge.columns.start] = merge.text
        for merge in starting.get(number, ()):
            _clear(row, merge.columns[1:])
            if merge.columns.start < len(row):
                merges.append(merge._replace(text=row[merge.columns.start]))
        yield row


def _clear(row: list[str], columns: range) -> None:
    row[columns.start : columns.stop] = [""] * len(row[columns.start : columns.stop])


def _merges(page: Any) -> dict[int, list[_Merge]]:
    """By first row. openpyxl lists them only if it loads, and fills, every cell of a sheet."""
    from openpyxl.worksheet.cell_range import CellRange

    with page._get_source() as source:
        found = [CellRange(name.decode()) for name in _MERGE.findall(source.read())]
    merges = defaultdict(list)
    for cells in found:
        merges[cells.min_row].append(_Merge(range(cells.min_col - 1, cells.max_col), cells.max_row))
    return merges
