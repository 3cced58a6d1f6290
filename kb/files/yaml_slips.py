"""What YAML reads otherwise than its writer meant, with no error or with a baffling one."""

import re
from pathlib import Path
from typing import Any

from kb.model.errors import FileError, Place, Problem

_CONFLICT = re.compile(r"\n(?:[<>]{7}(?= |$)|={7}$)", re.MULTILINE)
_COMMENT = re.compile(r"([ \t]+)(#[^\r\n]*)")
# The fields that hold sentences or names, shown to readers.
_PROSE = frozenset(
    {"question", "verdict", "explanation", "example", "examples", "phrasings", "notes", "text"}
    | {"title", "preamble", "source", "author", "by", "en", "fr"}
)
_SENTENCE_ENDS = tuple(".?!…")


def refuse_conflict(text: str, path: Path) -> None:
    if marker := _CONFLICT.search(f"\n{text}"):
        place = Place(path, text.count("\n", 0, marker.start()) + 1)
        cause = "an unresolved merge conflict, so nothing in this file is read"
        remedy = "keep the right version, and delete the <<<<<<<, ======= and >>>>>>> lines"
        raise FileError(Problem(place, cause, remedy))


def lost_text(event: Any, key: str, text: str, path: Path) -> Problem | None:
    """Of an unquoted value under this key: an end read as a comment, or a start read as a tag."""
    comment = _COMMENT.match(text, event.end_mark.index)
    if not (comment or event.tag):
        return None
    place, remedy = Place(path, event.end_mark.line + 1), "put the whole value in quotes"
    if event.tag and not event.tag.startswith("tag:"):
        return Problem(place, f"'{event.tag}' is read as a tag, and lost", remedy)
    if comment is None:
        return None
    gap, dropped = comment.groups()
    # A comment is usually set apart by spaces, or follows a finished sentence.
    is_glued = re.match(r"#\w", dropped) is not None
    is_cut = key in _PROSE and not event.value.endswith(_SENTENCE_ENDS)
    is_number = re.match(r"# ?\d", dropped) is not None
    is_sure = (is_glued and is_cut) or (is_number and key in _PROSE and gap == " ")
    if not (is_sure or (gap == " " and (is_glued or (is_cut and event.value)))):
        return None
    cause = f"the value is cut at “{dropped[:40]}”, which YAML reads as a comment"
    remedy += ", or write a comment as two spaces, # and a space"
    return Problem(place, cause, remedy, warning=not is_sure)
