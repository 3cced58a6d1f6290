"""The rules, rulings or cards that a few typed letters may mean, for a list to choose from."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from kb.catalog.catalog import Catalog, Entry
from kb.catalog.labels import label
from kb.catalog.resolving import candidates
from kb.language.folding import name_key
from kb.model.cards import Card
from kb.model.errors import KbError, NotFoundError
from kb.model.policy import short_title
from kb.model.references import RuleRef
from kb.model.rules import POLICY_ROLE, RULES_ROLE, Rule, Term
from kb.model.rulings import Ruling
from kb.model.views import ChoiceView

KINDS = {"rule": Rule | Term, "ruling": Ruling, "card": Card}
_TITLE_CHARACTERS = 100
# "702,19 b", "rule 702.1" and "IPG 2.": a set, perhaps, and the start of a number.
_NUMBER = re.compile(
    r"(?:(?:rule|r[eè]gle)[ :]*|(?P<set>[a-z][a-z_-]*)[ :]*)?"
    r"(?P<number>[0-9]+(?:[.,][0-9]*(?: ?[a-z]{1,2})?(?:-[a-z]*)?)?)"
)


class _Named(NamedTuple):
    entry: Entry
    # As `name_key` gives them.
    names: list[str]


class Choices:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._named: dict[str, list[_Named]] = {}

    def matching(
        self, typed: str, kind: str, lang: str, limit: int, card_names: list[str]
    ) -> list[ChoiceView]:
        """Those that have this very name come first. A card is offered once, whatever its names."""
        if kind not in KINDS:
            raise KbError(f"'{kind}' is not a kind to choose from; use {', '.join(KINDS)}")
        typed = " ".join(typed.split())
        if kind not in self._named:
            listed = {"rule": self._rules, "ruling": self._rulings}.get(kind, list)
            self._named[kind] = list(listed())
        named = self._named[kind]
        if kind == "rule" and (match := _NUMBER.fullmatch(typed.lower())):
            number = match["number"].replace(",", ".").replace(" ", "")
            typed = f"{match['set']}:{number}" if match["set"] else number
            near = [one.entry for one in named if _has_number(one.entry, match["set"], number)]
        else:
            # Signs alone are not the empty field, which lists everything.
            near = _by_words(named, name_key(typed)) if name_key(typed) or not typed else []
        exact = self._resolved(typed, kind)
        # A title that was offered may come back as it was shown.
        exact = exact or [one.entry for one in named if self._is_titled(one.entry, typed, lang)]
        exact = exact or [one.entry for one in named if name_key(typed) in one.names]
        found: dict[str, ChoiceView] = {}
        for place, entry in enumerate([*exact, *near[:limit]]):
            reference, title = self._catalog.reference(entry), self._title(entry, lang)
            found.setdefault(
                reference, {"id": reference, "title": title, "is_exact": place < len(exact)}
            )
        for name in card_names:
            if len(found) >= limit:
                break
            for card in self._resolved(name, "card"):
                reference, own = self._catalog.reference(card), self._title(card, lang)
                # Its two names may start alike: the reader's language then decides.
                title = own if name_key(own).startswith(name_key(typed)) else name
                found.setdefault(reference, {"id": reference, "title": title, "is_exact": False})
        return list(found.values())[:limit]

    def _is_titled(self, entry: Entry, typed: str, lang: str) -> bool:
        if isinstance(entry, Rule) and f"{entry.number} " not in typed:
            return False
        return self._title(entry, lang) == typed

    def _resolved(self, typed: str, kind: str) -> list[Entry]:
        reference = f"card:{typed.removeprefix('card:')}" if kind == "card" else typed
        with suppress(NotFoundError):
            found = candidates(self._catalog, reference) if typed else []
            return [entry for entry in found if isinstance(entry, KINDS[kind])]
        return []

    def _rules(self) -> Iterator[_Named]:
        catalog = self._catalog
        other_names: dict[RuleRef, list[str]] = defaultdict(list)
        for abbreviation, section in catalog.policy.abbreviations.items():
            other_names[section.ref].append(abbreviation)
        for concept in catalog.lexicon.concepts.values():
            names = concept.keyword.names if concept.keyword else {}
            if rule := catalog.keywords.get(name_key(names.get("en", ""))):
                other_names[rule.ref] += names.values()
        for edition in catalog.base.current_editions:
            for rule in edition.rules.values():
                titles = [w.title for w in rule.wordings.values() if w.title and not rule.part]
                titles += map(short_title, [*titles]) if rule.penalty else ()
                numbered = [f"{edition.ref.set} {rule.number} {title}" for title in titles]
                yield _Named(rule, [*map(name_key, [*titles, *other_names[rule.ref], *numbered])])
        rules = catalog.base.official_rules
        for term in rules.glossary.values() if rules else ():
            if name_key(term.name) not in catalog.keywords:
                yield _Named(term, [name_key(term.name)])

    def _rulings(self) -> Iterator[_Named]:
        for ruling in self._catalog.base.rulings.values():
            if not ruling.superseded_by:
                questions = [wording.question for wording in ruling.wordings.values()]
                cards = [name for card in ruling.cards for name in (card.name, card.french)]
                names = [ruling.id, *questions, " ".join([*questions, *cards])]
                yield _Named(ruling, [*map(name_key, names)])

    def _title(self, entry: Entry, lang: str) -> str:
        if isinstance(entry, Ruling):
            title = entry.wording(lang).question
        elif isinstance(entry, Card):
            title = entry.french_name if lang == "fr" and entry.french_name else entry.name
        elif isinstance(entry, Term):
            title = f"{entry.name} ({label('post.glossary', lang)})"
        else:
            title = self._rule_title(entry, lang)
        return title if len(title) <= _TITLE_CHARACTERS else f"{title[: _TITLE_CHARACTERS - 1]}…"

    def _rule_title(self, rule: Rule, lang: str) -> str:
        edition = self._catalog.edition_of(rule)
        name = self._catalog.reference(rule)
        if "@" not in name and edition.role == RULES_ROLE:
            name = rule.number
        elif "@" not in name and edition.role == POLICY_ROLE:
            name = f"{edition.ref.set.upper()} {rule.number}"
        elif edition.authority != "official":
            name += f" ({label('post.unofficial', lang)})"
        wording = rule.wording(lang)
        return f"{name} {' '.join((wording.title or wording.text).split())}"


def _has_number(entry: Entry, set_name: str | None, start: str) -> bool:
    if not isinstance(entry, Rule):
        return False
    return set_name in (None, entry.edition.set) and entry.number.startswith(start)


def _by_words(named: list[_Named], key: str) -> list[Entry]:
    """Each typed word starts a word of one name. Names that start as typed come first."""
    starts = [f" {word}" for word in key.split()]
    found = [
        one
        for one in named
        if any(all(start in f" {name}" for start in starts) for name in one.names)
    ]
    found.sort(key=lambda one: not any(name.startswith(key) for name in one.names))
    return [one.entry for one in found]
