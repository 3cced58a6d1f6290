"""Tournament policy by the names that judges give it, and the line that says what applies."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from kb.catalog.labels import label
from kb.files.yaml_tree import read_own_yaml
from kb.language.folding import name_key
from kb.model import numbers
from kb.model.policy import GUIDE_SET, SECTION_MENTION, TOURNAMENT_SET, named_section, short_title
from kb.model.references import EditionRef
from kb.model.rules import POLICY_ROLE, Edition, Rule
from kb.store.base import Base

POLICY_FILE = Path(__file__).with_suffix(".yaml")

# How the documents cite themselves and each other.
_CROSS_REFERENCE = re.compile(
    r"\b(?:(?P<bare>[Ss]ection [0-9]{1,2}(?:\.[0-9]{1,2})?(?![0-9])|Appendix [A-Z]\b)"
    r"(?:(?P<mtr>(?= of the (?:Magic )?Tournament Rules))"
    r"|(?P<ipg>(?= of the (?:Magic )?Infraction Procedure Guide))|(?! of the )))"
)
# Shorter ones are too easily something else in a sentence.
_SHORTEST_LINKED = 3


class SectionMention(NamedTuple):
    start: int
    end: int
    section: Rule


@cache
def _known() -> dict[str, Any]:
    return dict(read_own_yaml(POLICY_FILE))


def level_of(edition: Edition) -> str:
    return str(_known()["levels"].get(edition.ref.set, ""))


def policy_line(penalty: str, rel: str, lang: str) -> str:
    """ "Base penalty: Warning · Competitive and Professional REL"."""
    name = penalty and label(f"entry.penalty_{penalty}", lang)
    parts = (
        name and label("entry.penalty", lang, name=name),
        rel and label(f"entry.rel_{rel}", lang),
    )
    return " · ".join(filter(None, parts))


class PolicyNames:
    def __init__(self, base: Base) -> None:
        self._base = base

    @cached_property
    def abbreviations(self) -> dict[str, Rule]:
        """Those whose section the current IPG has."""
        guide = self._edition(GUIDE_SET)
        titled = {
            name_key(short_title(rule.wording().title)): rule
            for rule in (guide.rules.values() if guide else ())
        }
        return {
            abbreviation: titled[name_key(title)]
            for title, abbreviations in _known()["abbreviations"].items()
            if name_key(title) in titled
            for abbreviation in abbreviations
        }

    def abbreviated(self, typed: str) -> Rule | None:
        key = name_key(typed)
        return next((r for short, r in self.abbreviations.items() if name_key(short) == key), None)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Of "IPG 2.5" and "GRV" in a sentence. It means the same in JavaScript."""
        linked = (short for short in self.abbreviations if len(short) >= _SHORTEST_LINKED)
        words = (re.sub(r"[^\w @/-]", r"\\\g<0>", w) for w in sorted(linked, key=len, reverse=True))
        return re.compile(rf"\b(?:{'|'.join([SECTION_MENTION, *words])})(?![\w]|\.[0-9])")

    def mentions(self, text: str, within: Edition | None = None) -> list[SectionMention]:
        """In the order of the text. "Section 1.4" names something only `within` a document."""
        found = {mention.end: mention for mention in self._cross_references(text, within)}
        for match in self.pattern.finditer(text):
            section = self.abbreviations.get(match[0])
            if named := named_section(match[0]):
                section = self._section(*named, within)
            found.pop(match.end(), None)
            if section:
                found[match.end()] = SectionMention(*match.span(), section)
        return sorted(found.values(), key=lambda mention: mention.start)

    def _cross_references(self, text: str, within: Edition | None) -> Iterator[SectionMention]:
        if within is None or within.role != POLICY_ROLE:
            return
        for match in _CROSS_REFERENCE.finditer(text):
            named = (name for name in (GUIDE_SET, TOURNAMENT_SET) if match[name] is not None)
            number = match["bare"].split()[1]
            if section := self._section(next(named, within.ref.set), number, within):
                yield SectionMention(*match.span(), section)

    def _section(self, set_name: str, number: str, within: Edition | None) -> Rule | None:
        edition = within if within and within.ref.set == set_name else self._edition(set_name)
        return edition.rules.get(number) if edition else None

    def _edition(self, set_name: str) -> Edition | None:
        edition = self._base.edition(EditionRef(set_name))
        return edition if edition and edition.role == POLICY_ROLE else None


def section_of(edition: Edition, rule: Rule) -> Rule:
    """The rule itself, unless it is a part."""
    return edition.rules.get(numbers.printed(rule.number), rule) if rule.part else rule
