"""Tables, from the lines that their cells were flattened into."""

import re
from collections.abc import Sequence
from functools import cache

from kb.importers.policy.layout import layout
from kb.importers.policy.lines import Line
from kb.model.policy import CELL_SEPARATOR

_MOST_LINES = 150
# Within one cell: "4 (if…) 5 (otherwise)", or a list.
_NEXT_CASE = re.compile(r" • |(?<=\)) (?=(?:Top )?[0-9]+ \()")


def table_at(lines: Sequence[Line], start: int) -> tuple[list[str], int]:
    """The rows of the table that starts at this line, if one does, and how many lines it takes."""
    text = "".join(f"{line.text}\n" for line in lines[start : start + _MOST_LINES])
    for header, row in _shapes():
        matches = []
        match = header.match(text)
        while match:
            matches.append(match)
            match = row.match(text, match.end())
        if len(matches) > 1:
            return [_row(match) for match in matches], text.count("\n", 0, matches[-1].end())
    return [], 0


def _row(match: re.Match[str]) -> str:
    cells = (re.sub(r"(?<=\w-)\n", "", cell).replace("\n", " ") for cell in match.groups() if cell)
    return CELL_SEPARATOR.join(_NEXT_CASE.sub("; ", cell.removeprefix("• ")) for cell in cells)


@cache
def _shapes() -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    return [(_compiled(shape["header"]), _compiled(shape["row"])) for shape in layout()["tables"]]


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(" ", r"\s") + "\n", re.IGNORECASE | re.DOTALL)
