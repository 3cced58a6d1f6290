"""Numbered rules, and the editions that hold them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from kb.model import numbers
from kb.model.errors import Place
from kb.model.languages import pick
from kb.model.mentions import Mention
from kb.model.numbering import COMPREHENSIVE, Numbering
from kb.model.references import EditionRef, RuleRef

AUTHORITIES = ("official", "community", "fan")
# The rules of the game, tournament policy, or anything else. Only the first two are official.
ROLES = RULES_ROLE, POLICY_ROLE, FAN_ROLE = ("rules", "policy", "fan")
NOWHERE = Place(Path())


@dataclass(frozen=True)
class RuleWording:
    """A rule in one language. A heading has a title; any other rule has text."""

    title: str = ""
    text: str = ""
    examples: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    phrasings: tuple[str, ...] = ()

    @property
    def body(self) -> str:
        return self.text or self.title


@dataclass(frozen=True)
class Rule:
    edition: EditionRef
    number: str
    wordings: Mapping[str, RuleWording]
    concepts: tuple[str, ...] = ()
    place: Place = field(default=NOWHERE, compare=False)
    numbering: Numbering = field(default=COMPREHENSIVE, compare=False)
    # Of an infraction, before any upgrade.
    penalty: str = ""
    # Of a policy section: its definition, its remedy… They are also rules of the edition.
    parts: tuple["Rule", ...] = field(default=(), compare=False, repr=False)

    @property
    def part(self) -> str:
        """ "remedy" for 2.5-remedy."""
        return numbers.part_name(self.number)

    @property
    def ref(self) -> RuleRef:
        return RuleRef(self.edition, self.number)

    @property
    def is_chapter(self) -> bool:
        return self.numbering.has_chapters and len(self.number) == 1

    @property
    def is_division(self) -> bool:
        """The title of a chapter or a section, which counts as no rule. "702.9. Flying" does."""
        return "." not in self.number and not self.wording().text

    def wording(self, lang: str = "en") -> RuleWording:
        return pick(self.wordings, lang)


def with_parts(rules: Mapping[str, Rule]) -> dict[str, Rule]:
    """The same rules, with each section knowing its parts."""
    whole = dict(rules)
    for rule in rules.values():
        if (
            "-" in rule.number
            and rule.part
            and (section := whole.get(numbers.printed(rule.number)))
        ):
            whole[section.number] = replace(section, parts=(*section.parts, rule))
    return whole


@dataclass(frozen=True)
class Term:
    """A glossary entry."""

    edition: EditionRef
    name: str
    text: str
    place: Place = field(default=NOWHERE, compare=False)


@dataclass(frozen=True)
class Edition:
    """A rule set at one date. `rules` is in book order, by number, headings included."""

    ref: EditionRef
    title: Mapping[str, str]
    authority: str
    languages: tuple[str, ...]
    rules: Mapping[str, Rule]
    glossary: Mapping[str, Term] = field(default_factory=dict)
    source: Mapping[str, str] = field(default_factory=dict)
    author: str = ""
    concepts: tuple[str, ...] = ()
    # Text of the imported document that is no rule, such as its introduction.
    preamble: str = ""
    # The file name of the post that it was cut from; a revised post may then replace it.
    imported_from: str = ""
    role: str = FAN_ROLE
    numbering: Numbering = COMPREHENSIVE

    @property
    def rule_count(self) -> int:
        return sum(not rule.is_division for rule in self.rules.values())

    def ancestors(self, number: str) -> list[Rule]:
        """From the chapter down to the parent."""
        found: list[Rule] = []
        above = numbers.parent(number)
        while above:
            if above in self.rules:
                found.insert(0, self.rules[above])
            above = numbers.parent(above)
        return found

    def children(self, number: str) -> list[Rule]:
        return self._children.get(number, [])

    def descendants(self, number: str) -> Iterator[Rule]:
        for child in self.children(number):
            yield child
            yield from self.descendants(child.number)

    def heading(self, number: str, lang: str = "en") -> str:
        """The nearest title at or above a rule: "Manifest" for 701.40a."""
        lineage = [*self.ancestors(number), self.rules[number]]
        # Every infraction has a part titled "Definition", which says nothing by itself.
        lineage = [rule for rule in lineage if not rule.part]
        titles = (rule.wording(lang).title for rule in reversed(lineage))
        return next((title for title in titles if title), "")

    def mentioned(self, mention: Mention) -> list[Rule]:
        """The rules that a mention names: every member of a range."""
        first = self.rules.get(mention.first)
        if first is None:
            return []
        if mention.last == mention.first:
            return [first]
        low, high = numbers.sort_key(mention.first), numbers.sort_key(mention.last)
        siblings = self.children(numbers.parent(mention.first) or "")
        return [rule for rule in siblings if low <= numbers.sort_key(rule.number) <= high] or [
            first
        ]

    @cached_property
    def _children(self) -> dict[str, list[Rule]]:
        children: dict[str, list[Rule]] = {}
        for rule in self.rules.values():
            if above := self.ancestors(rule.number):
                children.setdefault(above[-1].number, []).append(rule)
        return children
