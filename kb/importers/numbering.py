"""Telling a number that opens a rule from one that is only cited."""

import re

from kb.importers.wording import ends_with_word, starts_sentence
from kb.model import numbers

_AFTER_SENTENCE = re.compile(r"(?<=[.!?)”\"»]) *([0-9]{1,4}\.[0-9]{1,3}[a-z]{0,2})\.? *")


def follows(previous: str, number: str) -> bool:
    """Whether a number is the one expected next."""
    section, rule, letters = numbers.parts(previous)
    # Posts do not skip l and o as the official rules do.
    plain_next = chr(ord(letters) + 1) if len(letters) == 1 else "a"
    return number in (
        f"{section}.{rule}{numbers.next_letters(letters)}",
        f"{section}.{rule}{plain_next}",
        f"{section}.{int(rule or 0) + 1}",
        f"{section}00",
        str(int(section) + 1),
        f"{int(section) + 1}.1",
    )


def run_on_rule(text: str, number: str) -> re.Match[str] | None:
    """The next rule's number, where a lost line break left it inside the text of this one."""
    for match in _AFTER_SENTENCE.finditer(text):
        is_cited = ends_with_word(text[: match.start()], "before_reference")
        if follows(number, match[1]) and starts_sentence(text[match.end() :]) and not is_cited:
            return match
    return None
