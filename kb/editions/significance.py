"""How much each difference between two editions matters to a reader."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

from kb.editions.differences import Difference
from kb.files.yaml_tree import read_own_yaml
from kb.language.fingerprints import rule_words
from kb.model.rules import Edition, Rule

# `meaning` is any change to a rule that is not known to be cosmetic.
Significance = Literal["keyword", "meaning", "new", "minor", "cosmetic"]
# The most important first.
SIGNIFICANCES: tuple[Significance, ...] = ("keyword", "meaning", "new", "minor", "cosmetic")

_KEYWORD_SECTIONS = ("keyword actions", "keyword abilities")


def keyword_headings(edition: Edition) -> list[Rule]:
    return [
        rule
        for section in edition.rules.values()
        if section.wording().title.lower() in _KEYWORD_SECTIONS
        for rule in edition.children(section.number)
        if rule.wording().title
    ]


def significances(found: Sequence[Difference], new: Edition) -> list[Significance]:
    """One for each of the `differences` that lead to the edition `new`."""
    added = {
        difference.subject.entry.number
        for difference in found
        if difference.change == "added"
        and difference.subject.kind == "rule"
        and isinstance(difference.subject.entry, Rule)
    }
    of_new_keywords = {
        rule.number
        for heading in keyword_headings(new)
        if heading.number in added
        for rule in (heading, *new.descendants(heading.number))
    }
    return [_significance(difference, of_new_keywords) for difference in found]


def is_cosmetic(old: str, new: str) -> bool:
    return _essence(old) == _essence(new)


def _significance(difference: Difference, of_new_keywords: set[str]) -> Significance:
    subject = difference.subject
    if difference.change == "moved" or (difference.change == "edited" and _is_restyled(difference)):
        return "cosmetic"
    if subject.kind != "rule" or not isinstance(subject.entry, Rule):
        return "minor"
    if difference.change != "added":
        return "meaning"
    return "keyword" if subject.entry.number in of_new_keywords else "new"


def _is_restyled(difference: Difference) -> bool:
    return all(
        is_cosmetic(text, " ".join(part.text(lang) for part in difference.new))
        for lang, text in difference.subject.texts.items()
    )


def _essence(text: str) -> str:
    for pattern in _patterns()["pointers"]:
        text = re.sub(pattern, "", text)
    text = " ".join(rule_words(text))
    for pattern, replacement in _patterns()["rewordings"]:
        text = re.sub(pattern, replacement, text)
    return text


@cache
def _patterns() -> Any:
    return read_own_yaml(Path(__file__).with_suffix(".yaml"))
