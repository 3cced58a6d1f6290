"""The text of a policy section as paragraphs, lists and tables."""

import re
from itertools import groupby

from kb.model.policy import CELL_SEPARATOR

_ITEM = re.compile(r"([•◦]|[A-Za-z][.)]|[0-9]{1,2}[.)]) (.*)")
_HEADING_WORDS = 6


def blocks(text: str) -> list[tuple[str, list[list[str]]]]:
    """Each is a kind and its lines: the cells of a row, an item's mark and text, or a text."""
    lines = [_line(line) for line in text.split("\n") if line]
    return [(kind, [pieces for _, pieces in run]) for kind, run in groupby(lines, lambda x: x[0])]


def _line(line: str) -> tuple[str, list[str]]:
    if item := _ITEM.fullmatch(line):
        return "list", [item[1], item[2]]
    # The name of a set of cards may hold the separator too, in a sentence.
    if CELL_SEPARATOR in line and not re.search(r"Gathering®? \| ", line):
        return "table", line.split(CELL_SEPARATOR)
    is_heading = len(line.split()) <= _HEADING_WORDS and line[0].isupper() and line[-1].isalnum()
    return "heading" if is_heading and ":" not in line else "text", [line]
