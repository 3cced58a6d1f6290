"""The Comprehensive Rules as Wizards has published them since 2003, or a translation of them."""

import datetime
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kb.language.folding import fold
from kb.model import numbers
from kb.model.errors import FileError, Place, Problem
from kb.model.references import EditionRef
from kb.model.rules import Rule, RuleWording, Term

_RULE = re.compile(r"\s*([0-9]{3}\.[0-9]{1,3}(?:[a-z]{1,2}(?![a-z]))?)(?![0-9])\.?\s*(.*)")
_SECTION = re.compile(r"\s*([0-9]{3})\.?\s+([^\s0-9].{0,100})")
_CHAPTER = re.compile(r"\s*([1-9])\.\s+(\S.{0,100})")
_EXAMPLE = re.compile(r"\s*Ex[ae]mple ?: ?")
_GLOSSARY = ("glossary", "glossaire")
_CREDITS = ("credits", "generique", "remerciements")
_MONTHS = "jan feb|fev mar apr|avr may|mai jun|juin jul|juil aug|aou sep oct nov dec"
_DATE_LEAD = r"(?:effective|current|en vigueur|a jour|applicables?|effectives?|valables?)\b.{0,30}?"
_DATE = re.compile(
    _DATE_LEAD + r"\b(?:(?P<month>[a-z]+)\.? (?P<day>\d{1,2})(?:st|nd|rd|th)?,? ?"
    r"|(?P<day_first>\d{1,2})(?:er)? (?P<month_second>[a-z]+),? )(?P<year>\d{4})"
)


@dataclass
class _Draft:
    number: str
    line: int
    text: str
    examples: list[str] = field(default_factory=list)


def looks_like_rulebook(text: str) -> bool:
    head = fold(text[:600])
    titled = re.search(r"(?m)^.{0,40}(comprehensive rules|regles completes).{0,40}$", head)
    return titled is not None or bool(effective_date(text) and re.search(r"(?m)^\s*100\.1\b", text))


def effective_date(text: str) -> str:
    """The date that the text gives itself; file names are often wrong."""
    for match in _DATE.finditer(" ".join(fold(text[:3000]).split())):
        name = match["month"] or match["month_second"]
        for month, prefixes in enumerate(_MONTHS.split(), 1):
            if name.startswith(tuple(prefixes.split("|"))):
                day = int(match["day"] or match["day_first"])
                try:
                    return datetime.date(int(match["year"]), month, day).isoformat()
                except ValueError:
                    break
    return ""


class Rulebook:
    """Parses on construction; raises `FileError` when the text is not whole."""

    def __init__(self, text: str, path: Path, edition: EditionRef, lang: str) -> None:
        self._path, self._edition, self._lang = path, edition, lang
        self._lines = text.split("\n")
        filled = [line for line in self._lines if line.strip()]
        self._hard_wrapped = sum(line[0].islower() for line in filled) > 0.15 * len(filled)
        self.notices: list[Problem] = []

        start = self._body_start()
        glossary = self._marker(_GLOSSARY, start, len(self._lines))
        credits = self._marker(_CREDITS, glossary or start, len(self._lines))
        end = credits or len(self._lines)
        self.rules = self._rules(start, glossary or end)
        self.glossary = self._glossary(glossary + 1, end) if glossary else {}
        self._require_whole(start, has_credits=bool(credits))

    def _body_start(self) -> int:
        """The first chapter's heading, past the table of contents."""
        start = next((i for i, line in enumerate(self._lines) if _RULE.match(line)), None)
        if start is None:
            raise self._truncated("it has no numbered rule")
        for heading in (_SECTION, _CHAPTER):
            above = next((i for i in range(start - 1, -1, -1) if self._lines[i].strip()), 0)
            if heading.fullmatch(self._lines[above].rstrip()):
                start = above
        return start

    def _marker(self, names: tuple[str, ...], start: int, end: int) -> int:
        lines = self._lines
        found = (i for i in range(start, end) if len(lines[i]) < 40 and _label(lines[i]) in names)
        return next(found, 0)

    def _rules(self, start: int, end: int) -> dict[str, Rule]:
        rules: dict[str, Rule] = {}
        uses: Counter[str] = Counter()
        for draft in self._drafts(start, end):
            number = numbers.repeated(draft.number, uses[draft.number])
            place = Place(self._path, draft.line)
            if uses[draft.number]:
                cause = f"duplicate number {draft.number}"
                self.notices.append(Problem(place, cause, f"kept as {number}", warning=True))
            uses[draft.number] += 1
            if _is_title(draft):
                wording = RuleWording(title=draft.text, examples=tuple(draft.examples))
            else:
                wording = RuleWording(text=draft.text or "—", examples=tuple(draft.examples))
            rules[number] = Rule(self._edition, number, {self._lang: wording}, place=place)
        return rules

    def _drafts(self, start: int, end: int) -> list[_Draft]:
        drafts: list[_Draft] = []
        for index in range(start, end):
            line = self._lines[index].rstrip()
            if not line:
                continue
            after_blank = not self._lines[index - 1].strip()
            if opening := self._opening(line, index, drafts[-1] if drafts else None, after_blank):
                drafts.append(_Draft(opening[1], index + 1, opening[2].strip()))
            elif example := _EXAMPLE.match(line):
                drafts[-1].examples.append(line[example.end() :].strip())
            elif drafts[-1].examples and not after_blank:
                drafts[-1].examples[-1] = self._continued(drafts[-1].examples[-1], line)
            else:
                drafts[-1].text = self._continued(drafts[-1].text, line)
        return drafts

    def _opening(
        self, line: str, index: int, previous: _Draft | None, after_blank: bool
    ) -> re.Match[str] | None:
        """The match when a line opens a rule, rather than wraps before a cited number."""
        match = _RULE.match(line) or _SECTION.fullmatch(line)
        if match is None:
            chapter = _CHAPTER.fullmatch(line)
            below = next((text for text in self._lines[index + 1 : index + 5] if text.strip()), "")
            return chapter if chapter and below.lstrip().startswith(f"{chapter[1]}0") else None
        if previous is None or after_blank:
            return match
        starts_sentence = re.match(r"[^\W\d_a-z]|[“\"{_∞]", match[2]) is not None
        if not self._hard_wrapped:
            return match if starts_sentence else None
        return match if starts_sentence and _follows(previous.number, match[1]) else None

    def _continued(self, text: str, line: str) -> str:
        opens_paragraph = line[0].isspace() or re.match(r"\d\. |Ex[ae]mple ?:", line)
        ended = text.endswith((".", ")", "”", '"', ":", "]"))
        if self._hard_wrapped:
            separator = "\n" if opens_paragraph and ended else " "
        else:
            separator = "\n" if opens_paragraph or ended else " "
        return f"{text}{separator}{line.strip()}".strip()

    def _glossary(self, start: int, end: int) -> dict[str, Term]:
        texts: dict[str, str] = {}
        name = ""
        for block in _blocks(self._lines[start:end]):
            # A block that opens with a sentence is a further paragraph of the entry above.
            if not name or not (block[0].rstrip(')”"').endswith(".") or len(block[0]) > 100):
                name, block = block[0].strip(), block[1:]
            for line in block:
                texts[name] = self._continued(texts.get(name, ""), line)
            texts.setdefault(name, "")
        return {name: Term(self._edition, name, text) for name, text in texts.items()}

    def _require_whole(self, start: int, *, has_credits: bool) -> None:
        """The table of contents says what must follow."""
        contents = self._lines[:start]
        listed = [match[1] for line in contents if (match := _SECTION.fullmatch(line.rstrip()))]
        if not self.glossary:
            if listed and listed[-1] not in self.rules:
                raise self._truncated(f"it stops at rule {list(self.rules)[-1]}")
            if self._marker(_GLOSSARY, 0, start):
                raise self._truncated("it stops before its glossary")
        elif not has_credits and self._marker(_CREDITS, 0, start):
            last = list(self.glossary.values())[-1]
            if not (fold(last.name) >= "z" and last.text.rstrip(')”"').endswith(".")):
                raise self._truncated(f"its glossary stops at “{last.name}”")
        missing = [section for section in listed if section not in self.rules]
        # Real tables of contents have a slip or two.
        if len(missing) > 3:
            raise self._truncated(f"sections {missing[0]} to {missing[-1]} are missing")

    def _truncated(self, detail: str) -> FileError:
        place = Place(self._path, len(self._lines))
        return FileError(Problem(place, f"the file is truncated: {detail}", "download it again"))


def _label(line: str) -> str:
    return fold(line).strip(" \t_*")


def _is_title(draft: _Draft) -> bool:
    if "." not in draft.number:
        return True
    is_short = 0 < len(draft.text) <= 60 and len(draft.text.split()) <= 7
    ends_sentence = draft.text.rstrip(')”"').endswith((".", ":"))
    return draft.number[-1].isdigit() and is_short and not ends_sentence


def _follows(previous: str, number: str) -> bool:
    section, rule, letters = numbers.parts(previous)
    return number in (
        f"{section}.{rule}{numbers.next_letters(letters)}",
        f"{section}.{int(rule or 0) + 1}",
        f"{section}00" if len(section) == 1 else str(int(section) + 1),
    )


def _blocks(lines: list[str]) -> Iterator[list[str]]:
    block: list[str] = []
    for line in [*lines, ""]:
        if line.strip():
            block.append(line.rstrip())
        elif block:
            yield block
            block = []
