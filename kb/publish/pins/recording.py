"""Adding, updating and removing pins. The file's comments and layout stay."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

from kb.catalog.catalog import Catalog
from kb.files.yaml_editing import Entries, editing
from kb.language.folding import slug
from kb.model.errors import KbError, Problem
from kb.model.references import is_name
from kb.publish.forum.posts import Poster
from kb.publish.forum.subjects import Subject, resolve_subjects, subject_reference
from kb.publish.pins.checking import check_pins
from kb.publish.pins.contents import contents_of
from kb.publish.pins.following import lasting_reference
from kb.publish.pins.pin_file import (
    Contents,
    Pin,
    is_thread_address,
    named_pins,
    pin_fields,
    pins_path,
    read_pins,
)
from kb.store.base import Base


def add_pin(
    base: Base,
    references: Sequence[str],
    *,
    url: str,
    format_name: str,
    lang: str,
    limit: int | None = None,
    pin_id: str = "",
    short: bool = False,
) -> Pin:
    if not is_thread_address(url):
        raise KbError(f"'{url}' is not a web address; give the thread's, starting with https://")
    if pin_id and not is_name(pin_id):
        raise KbError(f"'{pin_id}' cannot be an id; use a-z, 0-9 and hyphens")
    with _editing_pins(base) as (catalog, pins, entries):
        subjects = resolve_subjects(catalog, references)
        if entries.get(pin_id):
            raise KbError(f"there is already a pin '{pin_id}'; choose another --id")
        stem = slug(subject_reference(catalog, subjects[0]).replace(":", " ")) or "pin"
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        pin_id = pin_id or next(free for free in ids if not entries.get(free))
        blank = Pin(pin_id, url, format_name, lang, "", (), Contents(), limit, short=short)
        pin = _as_posted_today(catalog, blank, subjects)
        for other in pins:
            if (other.url, other.refs, other.lang) == (pin.url, pin.refs, pin.lang):
                raise KbError(
                    f"this is already pinned there, as '{other.id}';"
                    f" if you have edited the post, run `kb pin update {other.id}`"
                )
        entries.append(pin_fields(pin))
    return pin


def update_pins(base: Base, names: Sequence[str], references: Sequence[str] = ()) -> list[Pin]:
    """Records that the threads now hold their replacement post, or a post of `references`."""
    with _editing_pins(base) as (catalog, pins, entries):
        updated = []
        for checked in check_pins(catalog, named_pins(pins, names)):
            pin = checked.pin
            if not references and checked.state == "unchecked":
                raise KbError(f"what '{pin.id}' quotes is not imported; run `kb sync` first")
            subjects = resolve_subjects(catalog, references) or checked.subjects
            if not subjects:
                raise KbError(
                    f"nothing that '{pin.id}' posted has a sure successor;"
                    f" name the new content with --ref, or run `kb pin remove {pin.id}`"
                )
            updated.append(_as_posted_today(catalog, pin, subjects))
            fields = {**(entries.get(pin.id) or {}), **pin_fields(updated[-1])}
            entries.replace(pin.id, fields)
    return updated


def remove_pins(base: Base, names: Sequence[str]) -> list[Pin]:
    with _editing_pins(base) as (_, pins, entries):
        removed = named_pins(pins, names)
        for pin in removed:
            entries.remove(pin.id)
    return removed


@contextmanager
def _editing_pins(base: Base) -> Iterator[tuple[Catalog, list[Pin], Entries]]:
    with base.writing() as base, editing(pins_path(base), "pins") as entries:
        problems: list[Problem] = []
        pins = read_pins(base, problems)
        for problem in problems:
            base.progress.notice(str(problem))
        yield Catalog(base), pins, entries


def _as_posted_today(catalog: Catalog, pin: Pin, subjects: list[Subject]) -> Pin:
    # Refuses now what `kb pin check` could not print later.
    Poster(catalog).parts(subjects, pin.format, pin.lang, pin.limit, short=pin.short)
    return replace(
        pin,
        date=datetime.date.today().isoformat(),
        refs=tuple(lasting_reference(catalog, subject) for subject in subjects),
        contents=contents_of(catalog, subjects, pin.lang, short=pin.short),
    )
