"""The lines of a paged document, without what belongs to its pages."""

import re
from dataclasses import dataclass
from enum import Enum, auto

_PAGE_NUMBER = re.compile(r"(?:page |- ?)?([0-9]{1,3})(?: of [0-9]{1,3}| ?-)?", re.IGNORECASE)
# Symbol fonts put their bullets among the private-use characters.
_BULLET = re.compile(r"(?:^|(?<= ))(?:[•●▪■\ue000-\uf8ff]\s*)|^[·*] |^- (?=[A-Z“])")
_SUB_BULLET = re.compile(r"^[o◦○] (?=[A-Z0-9“])")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


class Above(Enum):
    """What lies between a line and the one before."""

    NOTHING = auto()
    SPACE = auto()
    # It hides whether there was space.
    PAGE_END = auto()


@dataclass(frozen=True)
class Line:
    text: str
    above: Above = Above.NOTHING


def read_lines(text: str) -> list[Line]:
    # Some extractors write U+FFFE for a hyphen that ends a line.
    text = re.sub("[\ufffe\x02]\n?", "-", text).translate(_LIGATURES)
    lines: list[Line] = []
    above, page = Above.SPACE, 0
    for raw in text.split("\n"):
        tidy = " ".join(raw.split())
        number = _PAGE_NUMBER.fullmatch(tidy)
        # A cover has no number. Any other number alone on its line is a cell of a table.
        if number and page < int(number[1]) <= page + 3:
            above, page = Above.PAGE_END, int(number[1])
        elif tidy:
            lines.append(Line(_SUB_BULLET.sub("◦ ", _BULLET.sub("• ", tidy)).strip(), above))
            above = Above.NOTHING
        elif above is Above.NOTHING:
            above = Above.SPACE
    return lines
