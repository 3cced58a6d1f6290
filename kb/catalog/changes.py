"""Changes between editions as readers see them: the JSON of `kb diff` and `kb trace`."""

import datetime
import re
from collections.abc import Iterable, Iterator

from kb.catalog.catalog import Catalog
from kb.catalog.labels import label
from kb.catalog.resolving import candidates, resolve
from kb.catalog.views import passage_view
from kb.editions.differences import Difference, differences, passage
from kb.editions.matching import match_editions
from kb.editions.significance import SIGNIFICANCES, significances
from kb.files.fields import is_date
from kb.model.errors import KbError, NotFoundError
from kb.model.references import EditionRef, RuleRef
from kb.model.rules import FAN_ROLE, Edition, Rule, Term
from kb.model.views import ChangeView, TraceView
from kb.store.base import Base

# Two editions of the official rules have come out as little as this many days apart.
_SHORTEST_EDITION_DAYS = 42
_RULE_WORD = re.compile(r"^(?:rules?|r[eè]gles?|cr)\s*(?=[0-9])", re.IGNORECASE)


def named_edition(base: Base, text: str) -> Edition:
    """`cr`, `cr@2015-01-23`, or the date alone."""
    ref = EditionRef.parse(_with_set(base, text))
    if ref is None:
        raise KbError(f"'{text}' is not an edition; write it like cr@2015-01-23, or see `kb list`")
    return base.require_edition(ref)


def diff(catalog: Catalog, old: Edition, new: Edition, lang: str) -> Iterator[ChangeView]:
    if old.ref.set != new.ref.set and old.authority != new.authority:
        raise KbError(
            f"{old.ref} is {old.authority} and {new.ref} is {new.authority}; "
            "name two versions of one set"
        )
    found = differences(old, new, match_editions(catalog.base, old, new))
    for difference, significance in zip(found, significances(found, new), strict=True):
        to = [_dated(successor.entry) for successor in difference.new]
        yield _difference_view(catalog, difference, lang) | {"to": to, "significance": significance}


def digest(changes: Iterable[ChangeView]) -> list[ChangeView]:
    """New keywords and changes of meaning first, and no cosmetic change."""
    kept = [change for change in changes if change["significance"] != "cosmetic"]
    return sorted(kept, key=lambda change: SIGNIFICANCES.index(change["significance"]))


def edition_notices(changes: Iterable[ChangeView]) -> list[str]:
    return list(dict.fromkeys(notice for change in changes for notice in change["notices"]))


def change_name(change: ChangeView) -> str:
    """Its numbers or its term, with no edition: `702.3a → 702.4a`."""
    names = [_short(change["from"])] if change["from"] else []
    targets = ", ".join(map(_short, change["to"]))
    if change["change"] == "unsure":
        return f"{names[0]} → {targets} ?"
    return " → ".join(dict.fromkeys(filter(None, [*names, targets])))


def _short(reference: str) -> str:
    return reference.partition(":")[2].removeprefix("glossary:")


class Tracer:
    """Follows references to the current edition of their set."""

    def __init__(self, catalog: Catalog, date: str, lang: str) -> None:
        if date and not is_date(date):
            raise KbError(f"'{date}' is not a date; write it like 2015-03-01")
        self._catalog, self._date, self._lang = catalog, date, lang
        self._base = catalog.base
        self._matchings = catalog.citations.matchings

    def trace(self, reference: str) -> TraceView:
        entry, is_by_date = self._resolve(reference)
        old = self._catalog.edition_of(entry)
        new = self._base.require_edition(EditionRef(old.ref.set))
        matching = self._matchings.between(old, new)
        successors: list[Rule | Term]
        if isinstance(entry, Rule):
            match = matching.rules[entry.number]
            successors = [new.rules[number] for number in match.to]
        else:
            match = matching.terms[entry.name]
            successors = [new.glossary[name] for name in match.to]
        passages = tuple(passage(successor, new) for successor in successors)
        difference = Difference(match.change, passage(entry, old), passages)
        shown = _difference_view(self._catalog, difference, self._lang)
        doubts = self._date_doubts(old) if is_by_date else []
        return {
            **shown,
            "to": [self._catalog.reference(successor) for successor in successors],
            "entries": [
                passage_view(self._catalog, successor, self._lang) for successor in successors
            ],
            "edition_unsure": bool(doubts),
            "notices": shown["notices"] + doubts,
        }

    def _resolve(self, reference: str) -> tuple[Rule | Term, bool]:
        """The entry, and whether it is the date that chose its edition."""
        text = _with_set(self._base, _RULE_WORD.sub("", " ".join(reference.split())))
        if ref := RuleRef.parse(text):
            text = str(ref)
        elif section := self._catalog.policy.abbreviated(text):
            return section, False
        prefix, colon, rest = text.partition(":")
        named = EditionRef.parse(prefix) if colon and prefix.lower() != "glossary" else None
        is_by_date = bool(self._date) and not (named and named.date)
        if is_by_date:
            edition = self._in_effect(named.set if named else self._base.rules_set)
            text = f"{edition}:{rest if named else text}"
        if not candidates(self._catalog, text):
            remedy = "check it" if is_by_date or named else "for an old number, give --date"
            raise NotFoundError(f"there is no rule '{text}'; {remedy}")
        entry = resolve(self._catalog, text)
        if not isinstance(entry, Rule | Term):
            raise NotFoundError(f"'{text}' is not a rule or a glossary term; try `kb show`")
        return entry, is_by_date

    def _in_effect(self, set_name: str) -> EditionRef:
        self._base.require_edition(EditionRef(set_name))
        if ref := self._base.in_effect(set_name, self._date):
            return ref
        oldest = self._base.editions_of(set_name)[0]
        raise NotFoundError(
            f"no imported edition was in effect on {self._date} (the oldest is {oldest}); "
            f"import the edition of that date, or write {oldest}:NUMBER without --date"
        )

    def _date_doubts(self, edition: Edition) -> list[str]:
        if edition.role == FAN_ROLE or not is_date(edition.ref.date):
            return []
        day = datetime.date.fromisoformat
        days = (day(self._date) - day(edition.ref.date)).days
        if days < _SHORTEST_EDITION_DAYS:
            return []
        values = {"edition": edition.ref, "date": self._date, "days": days}
        return [label("editions.maybe_other_edition", self._lang, **values)]


def _with_set(base: Base, text: str) -> str:
    return f"{base.rules_set}@{text}" if is_date(text.partition(":")[0]) else text


def _difference_view(catalog: Catalog, difference: Difference, lang: str) -> ChangeView:
    subject = difference.subject
    entry = passage_view(catalog, subject.entry, lang)
    shown_in, pieces = (
        difference.word_changes(lang) if difference.change == "edited" else (entry["lang"], [])
    )
    return {
        "from": _dated(difference.old.entry) if difference.old else None,
        "to": [],
        "change": difference.change,
        "kind": subject.kind,
        "authority": entry["authority"],
        "heading": entry["heading"] if entry["kind"] == "rule" else "",
        "lang": shown_in,
        "text": subject.text(shown_in),
        "words": [piece.view() for piece in pieces],
        "notices": entry["notices"],
    }


def _dated(entry: Rule | Term) -> str:
    return str(entry.ref) if isinstance(entry, Rule) else f"{entry.edition}:glossary:{entry.name}"
