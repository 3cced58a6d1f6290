"""pins.yaml: references and fingerprints, never the text that was posted."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from kb.files.fields import Fields, is_address
from kb.files.suggestions import suggestion
from kb.model.errors import FileError, NotFoundError, Place, Problem
from kb.model.languages import LANGUAGES
from kb.model.references import EditionRef, RuleRef, is_name
from kb.model.rules import NOWHERE
from kb.model.rulings import Citation
from kb.publish.forum.formats import FORMATS
from kb.store.base import Base
from kb.store.layout import as_saved
from kb.store.ruling_files import citation_fields

_FIELDS = (
    "id",
    "url",
    "format",
    "lang",
    "limit",
    "short",
    "date",
    "refs",
    "editions",
    "entries",
    "rules",
)


@dataclass(frozen=True)
class PostedEntry:
    """A ruling, card or glossary term as it stood in a post."""

    ref: str
    # Of its question and verdict, Oracle text or definition.
    fingerprint: str = ""
    # Of the rest of what was posted; empty for a twin, which shows no more.
    extras: str = ""
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class PostedRule:
    citation: Citation
    # Of its translation, examples and notes, when the post had any.
    extras: str = ""
    # The rule numbers within its text, to which fingerprints are blind.
    mentions: str = ""
    # Named without being quoted, because its set was not imported.
    unquoted: bool = False


@dataclass(frozen=True)
class Contents:
    entries: tuple[PostedEntry, ...] = ()
    rules: tuple[PostedRule, ...] = ()
    # The dated editions that were current.
    editions: tuple[EditionRef, ...] = ()


@dataclass(frozen=True)
class Pin:
    id: str
    url: str
    format: str
    lang: str
    date: str
    # What was given to `kb post`. Rules carry their edition, so that they can be followed.
    refs: tuple[str, ...]
    contents: Contents
    limit: int | None = None
    place: Place = field(default=NOWHERE, compare=False)
    short: bool = False


def pins_path(base: Base) -> Path:
    return as_saved(base.root / "pins.yaml")


def is_thread_address(url: str) -> bool:
    """The site links to it, so it may be nothing but a web address."""
    return bool(re.fullmatch(r"https?://[^\s/]\S*", url, re.IGNORECASE)) and is_address(url)


def read_pins(base: Base, problems: list[Problem]) -> list[Pin]:
    """A faulty pin is left out and recorded in `problems`. An unreadable file raises."""
    path = pins_path(base)
    if not path.exists():
        return []
    document = Fields.read(path, problems)
    if document is None:
        raise FileError(problems.pop())
    document.allow("pins")
    pins: dict[str, Pin] = {}
    for entry in document.children("pins"):
        pin = _read_pin(entry)
        if pin and (first := pins.setdefault(pin.id, pin)) is not pin:
            cause = f"duplicate id '{pin.id}' (first at {first.place})"
            entry.report("id", cause, "give one of them another id")
    return list(pins.values())


def named_pins(pins: list[Pin], names: Sequence[str]) -> list[Pin]:
    """By id, or by thread address when that thread has only one."""
    chosen = {}
    for name in names:
        found = [pin for pin in pins if name in (pin.id, pin.url)]
        if not found:
            remedy = suggestion(name, [pin.id for pin in pins], "`kb pin list` shows them")
            raise NotFoundError(f"there is no pin '{name}'; {remedy}")
        if len(found) > 1:
            ids = ", ".join(pin.id for pin in found)
            raise NotFoundError(f"{name} has several pins; choose among: {ids}")
        chosen[found[0].id] = found[0]
    return list(chosen.values())


def _read_pin(entry: Fields) -> Pin | None:
    entry.allow(*_FIELDS)
    known_problems = len(entry.problems)
    limit = entry.text("limit")
    editions = (EditionRef.parse(text) for text in entry.texts("editions"))
    pin = Pin(
        id=entry.text("id", required=True),
        url=entry.text("url", required=True),
        format=entry.choice("format", FORMATS),
        lang=entry.choice("lang", LANGUAGES),
        date=entry.date("date"),
        refs=entry.texts("refs"),
        contents=Contents(
            tuple(map(_read_entry, entry.children("entries"))),
            tuple(filter(None, map(_read_rule, entry.children("rules")))),
            tuple(filter(None, editions)),
        ),
        limit=int(limit) if re.fullmatch("[1-9][0-9]{0,8}", limit) else None,
        place=entry.place(),
        short=entry.flag("short"),
    )
    if pin.id and not is_name(pin.id):
        entry.report("id", f"'{pin.id}' cannot be an id", "use a-z, 0-9 and hyphens")
    if pin.url and not is_thread_address(pin.url):
        entry.report("url", f"'{pin.url}' is not a web address", "start it with https://")
    if limit and not pin.limit:
        entry.report("limit", f"'{limit}' is not a number of characters", "write one, as in 2000")
    if not pin.refs:
        entry.report("refs", "missing field 'refs'", "list what was posted")
    return pin if len(entry.problems) == known_problems else None


def _read_entry(entry: Fields) -> PostedEntry:
    entry.allow("ref", "fingerprint", "extras", "warnings")
    ref = entry.text("ref", required=True)
    return PostedEntry(
        ref, entry.text("fingerprint"), entry.text("extras"), entry.texts("warnings")
    )


def _read_rule(entry: Fields) -> PostedRule | None:
    entry.allow("rule", "heading", "fingerprint", "extras", "mentions", "unquoted")
    ref = RuleRef.parse(entry.text("rule"))
    if ref is None:
        entry.report("rule", "this is not a rule reference", "write it as cr@2026-04-17:701.40a")
        return None
    citation = Citation(ref, entry.text("heading"), entry.text("fingerprint"))
    return PostedRule(
        citation, entry.text("extras"), entry.text("mentions"), entry.flag("unquoted")
    )


def pin_fields(pin: Pin) -> dict[str, Any]:
    """What is written for a pin, and `read_pins` reads back."""
    return {
        **{name: getattr(pin, name) for name in _FIELDS[: _FIELDS.index("editions")]},
        "editions": [str(edition) for edition in pin.contents.editions],
        "entries": [asdict(entry) for entry in pin.contents.entries],
        "rules": [
            citation_fields(rule.citation)
            | {"extras": rule.extras, "mentions": rule.mentions, "unquoted": rule.unquoted}
            for rule in pin.contents.rules
        ],
    }
