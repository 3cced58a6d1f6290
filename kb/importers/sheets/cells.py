"""Cells whose text may not be what was typed, since a spreadsheet has interpreted it."""

import datetime
import re
from typing import Any

from kb.files.decoding import normalized

_ERROR = re.compile(
    r"#(N/A|DIV/0!|(NAME|NOM)\?|(VALUE|VALEUR|REF|NUM|NOMBRE|NULL?|SPILL|CALC|ERROR)!|#{3,})"
    r"|Err ?:5\d\d"
)
# What Excel saves in a CSV file for the 2/2 that it took for a date.
_DAY_AND_MONTH = re.compile(
    r"\d\d?-(jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|a[ou][guû]|sep|oct|nov|d[eé]c)[a-z]{0,2}\.?",
    re.IGNORECASE,
)
_CALCULATION = re.compile(r"=.*(\b[A-Z]{1,3}\$?[0-9]+\b|[A-Z]\(|\")", re.DOTALL)
_DIGITS = re.compile(r"(?P<whole>0+)(\.(?P<decimals>0+))?(?P<percent> ?%)?")
_SLASHED = re.compile(r"(dd?)/(mm?)|(mm?)/(dd?)")
_AS_TEXT = "format it as text and type it again"


class NumberCell(str):
    """A number with no format of its own, which cannot tell 702.1 from 702.10."""


class FormattedCell(str):
    """A date or a number, written plainly. `shown` is how it looks, if we can tell."""

    shown = ""
    kind = "date"


class UnsavedFormula(str):
    """The workbook does not hold its result."""


def cell_text(cell: Any, formula: Any) -> str:
    """From openpyxl's cell, and its value when formulas are not replaced by their results."""
    value = cell.value
    if value is None:
        # The type of a formula whose result is the empty text.
        if formula is None or cell.data_type == "str":
            return ""
        value = getattr(formula, "text", formula)
        if _CALCULATION.match(str(value)):
            return UnsavedFormula(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return _date(value, _pattern(cell))
    if isinstance(value, int | float):
        return _number(value, _pattern(cell))
    return normalized(str(value).replace("_x000D_", ""))


def as_text(cell: str) -> str:
    """For a column that holds no date."""
    return (cell.shown or cell) if isinstance(cell, FormattedCell) else cell


def cell_fault(cell: str, *, is_strict: bool) -> str:
    """As "cause; remedy". A strict column is one that no date or amount belongs in."""
    if _ERROR.fullmatch(cell):
        return f"holds {cell}; {_AS_TEXT}"
    if isinstance(cell, UnsavedFormula):
        return "holds a formula with no saved result; open the file in a spreadsheet and save it"
    if is_strict and isinstance(cell, FormattedCell) and not cell.shown:
        return f"was turned into a {cell.kind} ({cell}); {_AS_TEXT}"
    if is_strict and _DAY_AND_MONTH.fullmatch(cell):
        return f"was turned into a date ({cell}); {_AS_TEXT}"
    return ""


def cell_name(column: int, row: int) -> str:
    """B2, for column 1 and row 2."""
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters, column = chr(ord("A") + letter) + letters, column - 1
    return f"{letters}{row}"


def _pattern(cell: Any) -> str:
    return re.sub(r"\\|;@$", "", cell.number_format or "").lower()


def _date(value: Any, pattern: str) -> str:
    is_day = isinstance(value, datetime.date)
    text = FormattedCell(value.isoformat()[:10] if is_day else value)
    if is_day and _SLASHED.fullmatch(pattern):
        parts = ((value.day if p[0] == "d" else value.month, len(p)) for p in pattern.split("/"))
        text.shown = "/".join(f"{number:0{width}}" for number, width in parts)
    return text


def _number(value: float, pattern: str) -> str:
    plain = f"{value:.15g}"
    if pattern in ("general", "@", ""):
        return NumberCell(plain) if "." in plain else plain
    text = FormattedCell(plain)
    text.kind = "formatted number"
    if digits := _DIGITS.fullmatch(pattern):
        percent, decimals = digits["percent"] or "", len(digits["decimals"] or "")
        width = len(pattern) - len(percent)
        text.shown = f"{value * (100 if percent else 1):0{width}.{decimals}f}{percent}"
    return text
