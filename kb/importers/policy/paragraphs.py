"""Hard-wrapped lines, joined into paragraphs, items of lists and rows of tables."""

import re
from collections.abc import Sequence

from kb.importers.policy.lines import Above, Line
from kb.importers.policy.tables import table_at
from kb.importers.wording import ends_sentence, is_heading

_ITEM = re.compile(r"(?:[A-Za-z]|[0-9]{1,2})[.)] ")
_CHANGE = re.compile(r"(?:[0-9]{1,2}(?:\.[0-9]{1,2})?|Appendix [A-Z]): ")
_HEADING_WORDS = 6
_UNWRAPPED = 200
# Shares of the page's width. Letters vary in width and lists are indented, hence the margins.
_SHORT = 0.62
_ROOM_LEFT = 0.88


class Wrapping:
    """How a document's lines were broken, which tells where its paragraphs end."""

    def __init__(self, lines: Sequence[Line]) -> None:
        lengths = sorted(len(line.text) for line in lines if "...." not in line.text)
        self._width = lengths[len(lengths) * 9 // 10] if lengths else 0
        spaced = sum(line.above is Above.SPACE for line in lines)
        self._marks_paragraphs = spaced > len(lines) / 6

    def paragraphs(self, lines: Sequence[Line]) -> list[str]:
        found: list[str] = []
        index, is_open = 0, False
        while index < len(lines):
            line = lines[index]
            rows, taken = table_at(lines, index)
            if rows:
                found += rows
            elif is_open and (
                self._is_wrapped_item(found[-1], lines[index : index + 2])
                or not self.breaks(lines[index - 1], line)
            ):
                found[-1] = joined(found[-1], line.text)
            else:
                found.append(line.text)
            index, is_open = index + (taken or 1), not rows
        # A list in two columns may come with two items on a line.
        return [item for text in found for item in re.split(r" (?=• )", text) if item != "•"]

    def _is_wrapped_item(self, paragraph: str, lines: Sequence[Line]) -> bool:
        """In a list set in columns, an item wraps far from the page's edge."""
        line, following = lines[0], lines[-1]
        return (
            paragraph.startswith("•")
            and not ends_sentence(paragraph)
            and line.above is Above.NOTHING
            and not line.text.startswith(("•", "◦"))
            and not line.text.endswith(":")
            and following.text.startswith("•")
        )

    def breaks(self, before: Line, line: Line) -> bool:
        if before.text in ("•", "◦") or _ITEM.fullmatch(f"{before.text} "):
            return False
        if line.text.startswith(("•", "◦")):
            return True
        is_ended = ends_sentence(before.text)
        reach = (len(before.text) + 1 + len(line.text.split()[0])) / self._width
        if _ITEM.match(f"{line.text} ") and (is_ended or reach < _ROOM_LEFT):
            return True
        if is_ended and _CHANGE.match(line.text):
            return True
        if line.text[0].islower() and not (is_ended and line.above is Above.SPACE):
            return False
        if line.above is Above.SPACE or self._width > _UNWRAPPED:
            return True
        is_hidden = line.above is Above.PAGE_END or not self._marks_paragraphs
        if is_ended and is_hidden and is_heading(line.text, _HEADING_WORDS):
            return True
        return reach < (_ROOM_LEFT if is_ended and is_hidden else _SHORT)


def joined(start: str, rest: str) -> str:
    """Wizards' word processor splits no word, so a hyphen that ends a line is part of the text."""
    is_glued = re.search(r"\S[-–—/]$", start) and not rest.startswith(("and ", "or "))
    return start + rest if is_glued else f"{start} {rest}"
