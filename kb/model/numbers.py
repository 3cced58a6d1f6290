"""Rule numbers: 7 (chapter), 702 (section), 702.19 (rule), 702.19b (subrule), 502.46f-bis.

Policy has 2 (section), 2.5, 2.5-remedy (a part of it) and B (appendix).
"""

import re

REPEATS = ("bis", "ter", "quater")
REPEAT_PATTERN = "bis|ter|quater|repeat[0-9]{1,6}"
SUFFIX_PATTERN = "[a-z]{1,20}[0-9]{0,6}"
NUMBER_PATTERN = rf"([0-9]{{1,4}}|[A-Z])(?:\.([0-9]{{1,4}})([a-z]{{0,2}}))?(?:-({SUFFIX_PATTERN}))?"
_NUMBER = re.compile(NUMBER_PATTERN)
# The official rules skip l and o, which look like 1 and 0.
_ALPHABET = "abcdefghijkmnpqrstuvwxyz"
# Beyond any section.
_APPENDICES = 10_000


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def parts(number: str) -> tuple[str, str, str]:
    """Section, rule and letters: ("702", "19", "b"). Absent parts are empty."""
    match = _NUMBER.fullmatch(number)
    if match is None:
        raise ValueError(f"not a rule number: {number!r}")
    return match[1], match[2] or "", match[3] or ""


def printed(number: str) -> str:
    """The number without the suffix that tells a repeated one, or a part, apart."""
    return number.partition("-")[0]


def part_name(number: str) -> str:
    """ "remedy" for 2.5-remedy."""
    suffix = number.partition("-")[2]
    return "" if re.fullmatch(REPEAT_PATTERN, suffix) else suffix


def repeated(number: str, earlier_uses: int) -> str:
    """The id of a number that its text has already used."""
    if earlier_uses == 0:
        return number
    if earlier_uses <= len(REPEATS):
        return f"{number}-{REPEATS[earlier_uses - 1]}"
    return f"{number}-repeat{earlier_uses + 1}"


def section(number: str) -> str:
    return parts(number)[0]


def parent(number: str) -> str | None:
    section_part, rule, letters = parts(number)
    if part_name(number):
        return printed(number)
    if letters:
        return f"{section_part}.{rule}"
    if rule:
        return section_part
    return section_part[0] if len(section_part) == 3 else None


def sort_key(number: str) -> tuple[int, int, int, int, str, str]:
    """Book order: a chapter before its sections, 702.9 before 702.10, z before aa."""
    section_part, rule, letters = parts(number)
    is_chapter = len(section_part) == 1 and not rule
    if section_part.isdigit():
        position = int(section_part) * (100 if len(section_part) < 3 else 1)
    else:
        position = _APPENDICES + ord(section_part)
    return position, not is_chapter, int(rule or -1), len(letters), letters, number


def next_letters(letters: str) -> str:
    """The subrule after this one: "" → a, k → m, z → aa."""
    if not letters:
        return "a"
    following = next((letter for letter in _ALPHABET if letter > letters[-1]), None)
    return letters[:-1] + following if following else next_letters(letters[:-1]) + "a"


def bare(typed: str) -> str | None:
    """The number in "702.19b" or "Rule 702.19b.", which name no set."""
    number = re.sub(r"^(rule|r[eè]gle|cr) ?", "", typed.lower()).removesuffix(".")
    return number if is_number(number) and ("." in number or not part_name(number)) else None
