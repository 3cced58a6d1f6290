"""How a set numbers its rules. Patterns mean the same in Python and in JavaScript."""

import re
from dataclasses import dataclass

from kb.model import numbers


@dataclass(frozen=True)
class Numbering:
    name: str
    # Any number that a rule of the set may have, and one to show in an error.
    pattern: str
    example: str
    # In lower case: a number typed by itself, and one that is safe to find in a sentence.
    alone: str
    quoted: str
    # Whether such a number is recognised without the name of its set.
    stands_alone: bool
    # Whether a lone digit titles a group of sections, rather than being a section itself.
    has_chapters: bool

    def allows(self, number: str) -> bool:
        return re.fullmatch(self.pattern, number) is not None


_RULE = r"[0-9]{3}\.[0-9]+[a-z]{0,2}"
COMPREHENSIVE = Numbering(
    name="comprehensive",
    pattern=rf"[0-9]{{1,4}}(?:\.[0-9]{{1,4}}[a-z]{{0,2}})?(?:-(?:{numbers.REPEAT_PATTERN}))?",
    example="502.45a",
    alone=rf"{_RULE}|[0-9]{{3}}",
    quoted=_RULE,
    stands_alone=True,
    has_chapters=True,
)
SECTIONS = Numbering(
    name="sections",
    pattern=rf"(?:[0-9]{{1,2}}(?:\.[0-9]{{1,2}})?|[A-Z])(?:-{numbers.SUFFIX_PATTERN})?",
    example="2.5, 2.5-remedy or B",
    alone=rf"(?:[0-9]{{1,2}}(?:\.[0-9]{{1,2}})?|[a-z])(?:-{numbers.SUFFIX_PATTERN})?",
    quoted=r"[0-9]{1,2}(?:\.[0-9]{1,2})?(?![0-9])",
    stands_alone=False,
    has_chapters=False,
)
NUMBERINGS = {numbering.name: numbering for numbering in (COMPREHENSIVE, SECTIONS)}
