"""Each pin with its state, as the command line and the site show it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from kb.catalog.catalog import Catalog
from kb.catalog.labels import label
from kb.editions.matching import Matchings
from kb.model.views import PinView
from kb.publish.forum.posts import Poster
from kb.publish.forum.subjects import Subject, subject_reference
from kb.publish.pins.changes import Change, Comparison
from kb.publish.pins.contents import contents_of
from kb.publish.pins.following import subjects_today
from kb.publish.pins.pin_file import Pin, read_pins


@dataclass(frozen=True)
class CheckedPin:
    pin: Pin
    changes: list[Change]
    # What the replacement post is made of.
    subjects: list[Subject]
    # The references that it leaves out, for want of a sure successor.
    lost: list[str]

    @property
    def state(self) -> Literal["current", "stale", "unchecked"]:
        if any(change.kind == "unchecked" for change in self.changes):
            return "unchecked"
        return "stale" if self.changes or self.lost else "current"


def check_pins(catalog: Catalog, pins: Iterable[Pin]) -> list[CheckedPin]:
    matchings = Matchings(catalog.base)
    checked = []
    for pin in pins:
        subjects, lost = subjects_today(catalog, matchings, pin)
        now = contents_of(catalog, subjects, pin.lang, short=pin.short)
        changes = Comparison(catalog, matchings, pin.contents, now, pin.lang).changes()
        checked.append(CheckedPin(pin, changes, subjects, lost))
    return checked


def list_pins(catalog: Catalog, lang: str) -> list[PinView]:
    """Faulty pins are left out, and added to the base's problems."""
    pins = read_pins(catalog.base, catalog.base.problems)
    return [pin_view(catalog, checked, lang) for checked in check_pins(catalog, pins)]


def reports(catalog: Catalog, pins: Iterable[Pin], lang: str) -> list[PinView]:
    """The pins that need attention, each with the `parts` of its replacement post."""
    poster = Poster(catalog)
    found = []
    for checked in check_pins(catalog, pins):
        pin, parts = checked.pin, []
        if checked.state == "stale" and checked.subjects:
            parts = poster.parts(checked.subjects, pin.format, pin.lang, pin.limit, short=pin.short)
        if checked.state != "current":
            found.append(pin_view(catalog, checked, lang) | {"parts": parts})
    return found


def pin_view(catalog: Catalog, checked: CheckedPin, lang: str) -> PinView:
    pin = checked.pin
    return {
        "id": pin.id,
        "url": pin.url,
        "format": pin.format,
        "lang": pin.lang,
        "date": pin.date,
        "refs": list(pin.refs),
        "refs_today": [subject_reference(catalog, subject) for subject in checked.subjects],
        "lost": checked.lost,
        "state": checked.state,
        "state_text": label(f"pin.state_{checked.state}", lang),
        "changes": [
            {
                "kind": change.kind,
                "ref": change.ref,
                "to": change.to or None,
                "text": label(f"pin.{change.kind}", lang, ref=change.ref, to=change.to),
                "words": [piece.view() for piece in change.words],
            }
            for change in checked.changes
        ],
    }
