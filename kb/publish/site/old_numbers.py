"""Where the rules of earlier editions are today, for site/js/old-numbers.js: a file a chapter."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kb.catalog.catalog import Catalog
from kb.editions.matches import Change
from kb.model.languages import LANGUAGES, available
from kb.model.references import UNDATED
from kb.model.rules import Edition
from kb.store.base import Base


class _Fate(NamedTuple):
    date: str
    heading: str
    change: Change
    to: tuple[str, ...]
    # Its old text and the language of it, when no single rule has taken its place.
    text: tuple[str, str] | None


def edition_outline(base: Base) -> dict[str, dict[str, object]]:
    """By set: the date of its current edition, and the chapters that have a file."""
    return {
        current.ref.set: {
            "date": current.ref.date,
            "isRules": current.ref.set == base.rules_set,
            "chapters": sorted(
                {n[0].lower() for old in _earlier(base, current) for n in old.rules}
            ),
        }
        for current in base.current_editions
    }


def old_number_files(catalog: Catalog) -> Iterator[tuple[str, str]]:
    for current in catalog.base.current_editions:
        for lang in LANGUAGES:
            chapters: dict[str, dict[str, list[_Fate]]] = defaultdict(lambda: defaultdict(list))
            for number, fate in _fates(catalog, current, lang):
                chapters[number[0]][number].append(fate)
            for chapter, fates in chapters.items():
                address = f"{lang}/changes/{current.ref.set}/numbers-{chapter}.js"
                value = json.dumps(fates, ensure_ascii=False, separators=(",", ":"))
                yield address, f"(window.kbOldNumbers ??= {{}})[{json.dumps(address)}] = {value};\n"


def _fates(catalog: Catalog, current: Edition, lang: str) -> Iterator[tuple[str, _Fate]]:
    """By number in lower case, as a question is read."""
    for old in _earlier(catalog.base, current):
        for number, match in catalog.citations.matchings.between(old, current).rules.items():
            rule = old.rules[number]
            text = rule.wording(lang).body, available(rule.wordings, lang)
            heading = old.heading(number, lang)
            shown = None if len(match.sure) == 1 else text
            yield number.lower(), _Fate(old.ref.date, heading, match.change, match.to, shown)


def _earlier(base: Base, current: Edition) -> list[Edition]:
    """The editions before it that have a date, latest first."""
    refs = reversed(base.editions_of(current.ref.set))
    earlier = (ref for ref in refs if ref.date != UNDATED and ref < current.ref)
    return list(filter(None, map(base.edition, earlier)))
