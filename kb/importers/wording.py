"""What the importers know of English and French prose. The words are in wording.yaml."""

import datetime
import re
from functools import cache
from pathlib import Path
from typing import Any

from kb.files.yaml_tree import read_own_yaml
from kb.language.folding import fold

EXAMPLE = re.compile(r"\s*[_*]*ex[ae]mples?(?: [0-9])?[_*]* ?:[_*]* ?", re.IGNORECASE)
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|er)?"
_YEAR = r"(?P<year>\d{4})(?!\d)"
_DATES = (
    re.compile(rf"\b(?P<month>[a-z]+)\.? {_DAY}(?:, ?| ){_YEAR}"),
    re.compile(rf"\b{_DAY}(?: of)?[ -](?P<month>[a-z]+)[.,]?[ -]{_YEAR}"),
    re.compile(rf"\b{_YEAR}[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)"),
)


@cache
def wording() -> dict[str, Any]:
    return dict(read_own_yaml(Path(__file__).with_name("wording.yaml")))


def ends_with_word(text: str, kind: str) -> bool:
    """Whether the last word is in one of the lists of wording.yaml."""
    return re.split(r"[\s('’]", fold(text[-30:]).rstrip(" ."))[-1] in wording()[kind].split()


def ends_sentence(text: str) -> bool:
    return text.rstrip(" )]\"'”’»_*").endswith((".", "!", "?", "…", ":"))


def starts_sentence(text: str) -> bool:
    return bool(text) and (text[0].isupper() or text[0] in '“"«{[_∞')


def is_heading(text: str, most_words: int = 12) -> bool:
    words = len(text.split())
    ends_clause = text.rstrip(" )\"'”’»").endswith((".", ":", ",", ";", "…"))
    return 0 < words <= most_words and len(text) <= 9 * most_words and not ends_clause


def excerpt(text: str, length: int = 60) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[:length].rsplit(" ", 1)[0] + "…"


def find_date(text: str) -> str:
    """The first date that cannot be misread: its month is a word, or its year comes first."""
    text = " ".join(fold(text).split())
    matches = sorted((m for form in _DATES for m in form.finditer(text)), key=re.Match.start)
    dates = (iso_date(int(m["year"]), _month(m["month"]), int(m["day"])) for m in matches)
    return next(filter(None, dates), "")


def iso_date(year: int, month: int, day: int) -> str:
    """Empty when there is no such day."""
    try:
        return datetime.date(year, month, day).isoformat()
    except ValueError:
        return ""


def _month(name: str) -> int:
    if name.isdecimal():
        return int(name)
    months = enumerate(wording()["months"], 1)
    return next((month for month, starts in months if name.startswith((*starts.split("|"),))), 0)
