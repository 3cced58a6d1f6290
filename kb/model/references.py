"""References to rules. A number alone names nothing: a rule is set + edition + number."""

import datetime
import re
from dataclasses import dataclass

from kb.model.limits import NAME_CHARACTERS
from kb.model.numbers import is_number
from kb.model.policy import named_section

# The name that Wizards' rules are imported under. To know what a set is, ask for its role.
OFFICIAL_SET = "cr"
UNDATED = "undated"
RESERVED_SET_NAMES = frozenset({"card", "card-ruling", "glossary", "rulings", "topic"})

_NAME = r"[a-z0-9]+(?:[-_][a-z0-9]+)*"
_EDITION = rf"(?P<set>{_NAME})(?:@(?P<date>[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}|{UNDATED}))?"


def is_name(text: str) -> bool:
    """Whether this can be a ruling id, a topic or a set name, all of which become file names."""
    return len(text) <= NAME_CHARACTERS and re.fullmatch(_NAME, text) is not None


def device_name_fault(name: str) -> str:
    """Why nothing new may have this name, if so: the base could not be copied to Windows."""
    if re.fullmatch("con|prn|aux|nul|com[0-9]|lpt[0-9]", name):
        return f"Windows allows no file called '{name}'; choose another name, such as {name}-1"
    return ""


@dataclass(frozen=True, order=True)
class EditionRef:
    """`cr`, the current edition of a set, or `cr@2015-01-23`."""

    set: str
    date: str = ""

    def __str__(self) -> str:
        return f"{self.set}@{self.date}" if self.date else self.set

    @property
    def is_future(self) -> bool:
        """Published ahead of its effective date."""
        return self.date != UNDATED and self.date > datetime.date.today().isoformat()

    @staticmethod
    def parse(text: str) -> "EditionRef | None":
        match = re.fullmatch(_EDITION, text.strip().lower())
        return EditionRef(match["set"], match["date"] or "") if match else None


@dataclass(frozen=True, order=True)
class RuleRef:
    """`cr:701.40a` or `cr@2015-01-23:701.31a`. Policy is also read as judges write it: IPG 2.5."""

    edition: EditionRef
    number: str

    def __str__(self) -> str:
        return f"{self.edition}:{self.number}"

    @staticmethod
    def parse(text: str) -> "RuleRef | None":
        if named := named_section(text):
            return RuleRef(EditionRef(named[0]), named[1])
        match = re.fullmatch(rf"{_EDITION}:\s*(?P<number>\S+?)\.?", text.strip().lower())
        # An appendix is a capital letter.
        number = match["number"].capitalize() if match else ""
        if match is None or not is_number(number) or match["set"] in RESERVED_SET_NAMES:
            return None
        return RuleRef(EditionRef(match["set"], match["date"] or ""), number)
