"""What each edition changed from the one before it, and from that, the history of a rule."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from kb.catalog.labels import label
from kb.catalog.views import set_notices
from kb.editions.differences import Difference, differences
from kb.editions.matching import match_editions
from kb.editions.significance import significances
from kb.editions.word_changes import Piece
from kb.model import numbers
from kb.model.languages import available, pick
from kb.model.references import UNDATED
from kb.model.rules import Edition, Rule, Term
from kb.publish.site.change_groups import grouped_changes
from kb.publish.site.site import Page, Site, Values, marked_title

_GLOSSARY = "glossary"


class Changes:
    def __init__(self, site: Site) -> None:
        self._steps: dict[str, list[_Step]] = {}
        for name in (edition.ref.set for edition in site.editions):
            editions = filter(None, map(site.base.edition, site.base.editions_of(name)))
            self._steps[name] = [_Step(site, *pair) for pair in pairwise(editions)][::-1]

    def pages(self, lang: str) -> Iterator[Page]:
        steps = [step for steps in self._steps.values() for step in steps]
        values = {"steps": [step.outline(lang) for step in steps]}
        yield Page(f"{lang}/changes.html", lang, "changes", label("site.changes", lang), values)
        for step in steps:
            yield from step.pages(lang)

    def history(self, rule: Rule, lang: str) -> list[Values]:
        """Of a rule of the current edition, latest change first."""
        found: list[Values] = []
        traced = [rule.number]
        for step in self._steps[rule.edition.set]:
            # An edition that is not yet in effect is no part of the past.
            if step.new.ref.date <= rule.edition.date != UNDATED:
                places = sorted({place for n in traced for place in step.arrivals.get(n, ())})
                found += [step.change(place, lang) for place in places]
                traced = [origin for number in traced for origin in step.origins.get(number, ())]
        return found


class _Step:
    """From one edition to the next. A difference is known by its place in the list."""

    def __init__(self, site: Site, old: Edition, new: Edition) -> None:
        self._site, self.old, self.new = site, old, new
        self._is_current = new.ref == site.base.current(new.ref.set)
        matching = match_editions(site.base, old, new)
        self._differences = differences(old, new, matching)
        self._significances = significances(self._differences, new)
        self._views: dict[tuple[int, str], Values] = {}
        self._words: dict[tuple[int, str], tuple[str, list[Piece]]] = {}
        self._parts: dict[str, list[int]] = defaultdict(list)
        # Both by the numbers of the new edition.
        self.arrivals: dict[str, list[int]] = defaultdict(list)
        self.origins: dict[str, list[str]] = defaultdict(list)
        for place, difference in enumerate(self._differences):
            # Also in the chapter that it left, where its old number is looked for.
            for part in dict.fromkeys((_part(difference), _part_of(difference.subject.entry))):
                self._parts[part].append(place)
            for passage in difference.new:
                if isinstance(passage.entry, Rule):
                    self.arrivals[passage.entry.number].append(place)
        for number, match in matching.rules.items():
            for successor in match.sure:
                self.origins[successor].append(number)

    def outline(self, lang: str) -> Values:
        return {
            "title": pick(self.new.title, lang),
            "period": self._period(lang),
            "dates": (self._old_date(lang), self.new.ref.date),
            "has_chapters": self.new.numbering.has_chapters,
            "addresses": json.dumps([[part, self._address(part, lang)] for part in self._parts]),
            "authority": self.new.authority,
            "notices": set_notices(self.new, lang),
            "parts": [
                {
                    "title": self._part_title(part, lang),
                    "address": self._address(part, lang),
                    "count": len(places),
                }
                for part, places in sorted(
                    self._parts.items(), key=lambda p: p[0].zfill(2) if p[0].isdigit() else p[0]
                )
            ],
        }

    def pages(self, lang: str) -> Iterator[Page]:
        outline = self.outline(lang)
        for part, places in self._parts.items():
            heading = self._part_title(part, lang)
            groups = grouped_changes([self._sorted_change(place, part, lang) for place in places])
            values = {"step": outline, "heading": heading, "here": part, "groups": groups}
            title = marked_title(f"{heading} · {outline['period']}", self.new.authority, lang)
            address = self._address(part, lang)
            yield Page(address, lang, "edition_changes", title, values, "", self.new.authority)

    def change(self, place: int, lang: str) -> Values:
        if (place, lang) not in self._views:
            difference = self._differences[place]
            subject = difference.subject
            text_lang, words = self._word_changes(place, available(subject.texts, lang))
            entry = subject.entry
            edition = self.old if difference.old else self.new
            self._views[place, lang] = {
                "anchor": f"change-{place}",
                "address": f"{self._address(_part(difference), lang)}#change-{place}",
                "period": self._period(lang),
                "change": difference.change,
                "is_example": subject.kind == "example",
                "heading": edition.heading(entry.number, lang) if isinstance(entry, Rule) else "",
                "old": _name(entry) if difference.old else "",
                "new": ", ".join(dict.fromkeys(_name(new.entry) for new in difference.new)),
                "today": self._today(difference, lang),
                "lang": text_lang,
                "words": words,
            }
        return self._views[place, lang]

    def _sorted_change(self, place: int, part: str, lang: str) -> Values:
        """With the kind and the section under which the page of `part` shows it."""
        difference = self._differences[place]
        has_left = _part(difference) != part
        entry = difference.subject.entry if has_left else _filed_entry(difference)
        if isinstance(entry, Term):
            section = entry.name[0].upper()
        else:
            edition = self.new if entry.edition == self.new.ref else self.old
            number = numbers.section(entry.number)
            section = f"{number}. {edition.heading(number, lang)}".removesuffix(". ")
        kind = "moved" if difference.change == "moved" else self._significances[place]
        return self.change(place, lang) | {
            "kind": "elsewhere" if has_left else kind,
            "section": section,
        }

    def _today(self, difference: Difference, lang: str) -> Values | None:
        """The link to its successor, when that is sure and has a page."""
        successor = difference.new[0].entry if difference.new else None
        if isinstance(successor, Rule) and self._is_current and difference.change != "unsure":
            return self._site.rule_link(successor, lang)
        return None

    def _word_changes(self, place: int, lang: str) -> tuple[str, list[Piece]]:
        if (place, lang) not in self._words:
            difference = self._differences[place]
            whole = [Piece("same", difference.subject.text(lang))]
            self._words[place, lang] = (
                difference.word_changes(lang)
                if difference.change == "edited"
                else (lang, [] if difference.change == "moved" else whole)
            )
        return self._words[place, lang]

    def _address(self, part: str, lang: str) -> str:
        return f"{lang}/changes/{self.new.ref.set}/{self.new.ref.date}/{part}.html"

    def _period(self, lang: str) -> str:
        return label("site.from_to", lang, old=self._old_date(lang), new=self.new.ref.date)

    def _old_date(self, lang: str) -> str:
        return self.old.ref.date.replace(UNDATED, label("site.undated", lang))

    def _part_title(self, part: str, lang: str) -> str:
        if part == _GLOSSARY:
            return label("site.glossary", lang)
        title = self.new.heading(part, lang) if part in self.new.rules else ""
        return f"{part}. {title}" if title else label("site.chapter", lang, number=part)


def _filed_entry(difference: Difference) -> Rule | Term:
    is_traced = difference.new and difference.change != "unsure"
    return (difference.new[0] if is_traced else difference.subject).entry


def _part(difference: Difference) -> str:
    return _part_of(_filed_entry(difference))


def _part_of(entry: Rule | Term) -> str:
    """A page holds a chapter, or the glossary."""
    if isinstance(entry, Term):
        return _GLOSSARY
    return entry.number[0] if entry.numbering.has_chapters else numbers.section(entry.number)


def _name(entry: Rule | Term) -> str:
    if isinstance(entry, Term):
        return entry.name
    return entry.number if entry.part else numbers.printed(entry.number)
