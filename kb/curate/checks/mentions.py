"""Rule numbers in running text that name no rule.

Official text is shown as printed, slips included. Notes and former answers may quote old numbers.
"""

import re
from collections.abc import Iterator, Mapping

from kb.curate.checks.places import field_place
from kb.model import numbers
from kb.model.errors import Place, Problem
from kb.model.mentions import find_mentions
from kb.model.policy import SECTION_MENTION
from kb.model.references import EditionRef, RuleRef
from kb.model.rules import Edition
from kb.model.rulings import TEXT_FIELDS, Ruling
from kb.store.base import Base

_PREFIX = re.compile(r"([a-z][\w-]*(?:@[\w-]+)?):$")
_SECTION = re.compile(rf"\b(?:{SECTION_MENTION})(?!\w|\.[0-9])")

# Texts by the path of their field within an entry.
_Texts = Mapping[tuple[str, ...], str]


def ruling_mention_problems(base: Base, ruling: Ruling) -> Iterator[Problem]:
    """A bare number may be of any current set, or of an edition that the ruling cites."""
    texts: _Texts = {
        (lang, field): getattr(wording, field)
        for lang, wording in ruling.wordings.items()
        for field in TEXT_FIELDS
    }
    cited = {citation.rule.number for citation in ruling.cites}
    for fields, ref, number in _mentions(base, texts):
        if ref:
            is_dead = _is_dead_in(base, ref, number)
        else:
            refs = [*map(EditionRef, base.set_names), *(c.rule.edition for c in ruling.cites)]
            editions = filter(None, map(base.edition, refs))
            is_dead = number not in cited and base.official_rules is not None
            is_dead = is_dead and all(number not in edition.rules for edition in editions)
        if is_dead:
            yield _problem(ruling.place, fields, ruling.id, number)
    for fields, text in texts.items():
        for section in filter(None, map(RuleRef.parse, _SECTION.findall(text))):
            if section.number not in cited and _is_dead_in(base, section.edition, section.number):
                yield _problem(ruling.place, fields, ruling.id, str(section))


def set_mention_problems(base: Base, edition: Edition) -> Iterator[Problem]:
    """A number outside the set's own sections is official, so unchecked until those are there."""
    sections = set(map(numbers.section, edition.rules))
    entries: list[tuple[str, Place, _Texts]] = [
        (term.name, term.place, {("text",): term.text}) for term in edition.glossary.values()
    ]
    for rule in edition.rules.values():
        texts: dict[tuple[str, ...], str] = {}
        for lang, wording in rule.wordings.items():
            texts |= {(lang, "text"): wording.text, (lang, "examples"): "\n".join(wording.examples)}
        entries.append((f"rule {rule.number}", rule.place, texts))
    for name, place, entry_texts in entries:
        for fields, ref, number in _mentions(base, entry_texts):
            if ref:
                is_dead = _is_dead_in(base, ref, number)
            elif number in edition.rules:
                continue
            else:
                is_dead = numbers.section(number) in sections or _is_never_official(base, number)
            if is_dead:
                yield _problem(place, fields, name, number)


def _mentions(
    base: Base, texts: _Texts
) -> Iterator[tuple[tuple[str, ...], EditionRef | None, str]]:
    """Each number, with the edition written before it, as in `aube:502.45a`."""
    for fields, text in texts.items():
        for mention in find_mentions(text):
            prefix = _PREFIX.search(text[max(0, mention.start - 120) : mention.start])
            ref = EditionRef.parse(prefix[1]) if prefix else None
            is_set = ref is not None and (ref.set in base.set_names or base.is_official(ref.set))
            for number in dict.fromkeys((mention.first, mention.last)):
                yield fields, ref if is_set else None, number


def _is_dead_in(base: Base, ref: EditionRef, number: str) -> bool:
    edition = base.edition(ref)
    return edition is not None and number not in edition.rules


def _is_never_official(base: Base, number: str) -> bool:
    official = base.editions_of(base.rules_set)
    return bool(official) and all(_is_dead_in(base, ref, number) for ref in official)


def _problem(entry: Place, fields: tuple[str, ...], name: str, number: str) -> Problem:
    cause = f"{name} refers to rule {number}, which does not exist"
    remedy = "correct the number, or move the remark to `notes`"
    return Problem(field_place(entry, *fields), cause, remedy)
