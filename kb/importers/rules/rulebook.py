"""The Comprehensive Rules as Wizards has published them since 2003, or a translation of them."""

import re
import textwrap
from collections import Counter
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path

from kb.importers.numbering import follows, run_on_rule
from kb.importers.rules.glossary import glossary_entries
from kb.importers.wording import (
    EXAMPLE,
    ends_sentence,
    ends_with_word,
    find_date,
    is_heading,
    iso_date,
    starts_sentence,
)
from kb.language.folding import fold
from kb.model import numbers
from kb.model.errors import FileError, Place, Problem
from kb.model.references import EditionRef
from kb.model.rules import Rule, RuleWording, Term

# Real editions have "119.1d.", "606.5 If", "901.4.All" and "702. 37a".
_RULE = re.compile(
    r"\s*([0-9]{3}\.(?: (?=[0-9]{1,3}[a-z.] ))?[0-9]{1,3}(?:[a-z]{1,2}(?![a-z]))?)(?![0-9])"
    r"\.?\s*(.*)"
)
_SECTION = re.compile(r"\s*([0-9]{3})(?:\.\s*|\s+)([^\s0-9.].{0,200})")
_CHAPTER = re.compile(r"\s*([1-9])\.\s*([^\s0-9].{0,100})")
_FIRST_RULE = re.compile(r"(?m)^[ \t]*100\.1(?![0-9a-z])")
_MORE_THAN_A_POST = 500
_TITLE = "(?:comprehensive rules|regles completes)"
_GLOSSARY = re.compile(r"(?:\d+\. )?(?:glossary|glossaire|lexique)(?: of terms)?")
_CREDITS = re.compile(r"credits|generique|remerciements|questions ?\?|customer service information")
_DATE_LEAD = re.compile(
    r"\b(?:effective|effect|current|as of|updated|revised|vigueur|a jour|applicables?|valables?)\b"
)


@dataclass
class _Draft:
    number: str
    line: int
    text: str
    title: str = ""
    examples: list[str] = field(default_factory=list)


def looks_like_rulebook(text: str) -> bool:
    """Strict, since a post that passed for one would be filed as official."""
    head = fold(text[:600]).strip()
    lines = text.split("\n")
    count = sum(_RULE.match(line) is not None for line in lines)
    has_glossary = any(_GLOSSARY.fullmatch(_label(line)) for line in lines)
    if has_glossary and count > _MORE_THAN_A_POST:
        return True
    title = re.search(rf"(?m)^(.{{0,50}}){_TITLE}(.{{0,40}})$", head)
    if title is None:
        return False
    is_wizards = re.fullmatch(r"\W*magic\W+(the gathering|l'assemblee)?[\W(rtm]*", title[1])
    if _FIRST_RULE.search(text):
        return bool(is_wizards) or has_glossary or count > _MORE_THAN_A_POST
    # One that is cut before its first rule, to be refused as truncated.
    is_dated = re.match(r"\s*(these rules|ces regles)", head[title.end() :])
    return count < 2 and bool(is_dated or (is_wizards and not title[2].strip()))


def effective_date(text: str) -> str:
    """The date that the text gives itself; file names are often wrong."""
    head = " ".join(fold(_FIRST_RULE.split(text[:3000])[0]).split())
    for lead in _DATE_LEAD.finditer(head):
        nearby = head[lead.end() : lead.end() + 50]
        if date := find_date(nearby) or _numeric_date(nearby):
            return date
    return find_date(head[:200])


def _numeric_date(text: str) -> str:
    """Only when it reads one way: 10/01/2003 may be October or January."""
    match = re.search(r"\b(\d\d?)[/.-](\d\d?)[/.-](\d{4})\b", text)
    if match is None:
        return ""
    first, second, year = map(int, match.groups())
    readings = {iso_date(year, first, second), iso_date(year, second, first)} - {""}
    return readings.pop() if len(readings) == 1 else ""


class Rulebook:
    """Parses on construction; raises `FileError` when the text is not whole."""

    def __init__(self, text: str, path: Path, edition: EditionRef, lang: str) -> None:
        self._path, self._edition, self._lang = path, edition, lang
        self._lines = [line.rstrip() for line in textwrap.dedent(text).split("\n")]
        filled = [line.lstrip() for line in self._lines if line]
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
        start = next((i for i, line in enumerate(self._lines) if _FIRST_RULE.match(line)), None)
        if start is None:
            raise self._truncated("its first rule, 100.1, is missing")
        for heading, number in ((_SECTION, "100"), (_CHAPTER, "1")):
            for above in [i for i in range(start - 1, -1, -1) if self._lines[i]][:3]:
                if (match := heading.fullmatch(self._lines[above])) and match[1] == number:
                    start = above
                    break
        return start

    def _marker(self, name: re.Pattern[str], start: int, end: int) -> int:
        """The line that opens a part of the book. One that rules follow is a stray heading."""
        for index in range(start, end):
            if name.fullmatch(_label(self._lines[index])):
                below = self._below(index)
                is_stray = _RULE.match(below) or _SECTION.fullmatch(below)
                if end < len(self._lines) or not is_stray:
                    return index
        return 0

    def _below(self, index: int) -> str:
        return next((line for line in self._lines[index + 1 : index + 9] if line), "")

    def _rules(self, start: int, end: int) -> dict[str, Rule]:
        rules: dict[str, Rule] = {}
        uses: Counter[str] = Counter()
        for draft in self._separated(self._drafts(start, end)):
            number = numbers.repeated(draft.number, uses[draft.number])
            if uses[draft.number]:
                self._notice(draft.line, f"duplicate number {draft.number}", f"kept as {number}")
            uses[draft.number] += 1
            if _is_title(draft):
                draft.title, draft.text = draft.text, ""
            text = draft.text or ("" if draft.title else "—")
            wording = RuleWording(draft.title, text, tuple(draft.examples))
            place = Place(self._path, draft.line)
            rules[number] = Rule(self._edition, number, {self._lang: wording}, place=place)
        return rules

    def _drafts(self, start: int, end: int) -> list[_Draft]:
        drafts: list[_Draft] = []
        for index in range(start, end):
            line = self._lines[index]
            if not any(map(str.isalnum, line)):
                continue
            after_blank = not self._lines[index - 1]
            if opening := self._opening(index, drafts[-1] if drafts else None):
                drafts.append(_Draft(opening[1].replace(" ", ""), index + 1, _spaced(opening[2])))
                continue
            draft = drafts[-1]
            if example := EXAMPLE.match(line):
                draft.examples.append(_spaced(line[example.end() :]))
            elif self._is_stray_heading(index, draft):
                self._notice(index + 1, f"“{line.strip()}” belongs to no rule", "left out")
            elif draft.examples and not (after_blank and ends_sentence(draft.examples[-1])):
                draft.examples[-1] = self._continued(draft.examples[-1], line)
            elif _is_title(draft) and after_blank and starts_sentence(line.lstrip()):
                draft.title, draft.text = draft.text, _spaced(line)
            else:
                draft.text = self._continued(draft.text, line)
        return drafts

    def _opening(self, index: int, previous: _Draft | None) -> re.Match[str] | None:
        """The match when a line opens a rule, rather than wraps before a cited number."""
        line = self._lines[index]
        match = _RULE.match(line) or _SECTION.fullmatch(line)
        if match is None:
            chapter = _CHAPTER.fullmatch(line)
            below = self._below(index).lstrip()
            return chapter if chapter and below.startswith(f"{chapter[1]}00") else None
        if previous is None:
            return match
        above = previous.examples[-1] if previous.examples else previous.text
        is_expected = follows(previous.number, match[1].replace(" ", ""))
        is_announced = above[-1:].isalpha() and ends_with_word(above, "before_reference")
        # A title may end in "Rules" too, but its own rules come next.
        is_under_title = _is_title(previous) and match[1].startswith(previous.number)
        if is_announced and "." in previous.number and not is_under_title:
            return None
        if not self._lines[index - 1]:
            return match
        is_after_end = ends_sentence(above) or _is_title(previous)
        if starts_sentence(match[2]):
            return match if is_expected or is_after_end or not self._hard_wrapped else None
        return match if is_expected and is_after_end and match[2][:1] not in (",", ")") else None

    def _is_stray_heading(self, index: int, draft: _Draft) -> bool:
        line, below = self._lines[index].strip(), self._below(index)
        above = draft.examples[-1] if draft.examples else draft.text
        is_closed = _is_title(draft) or (ends_sentence(above) and not above.endswith(":"))
        is_apart = not self._lines[index - 1] or not self._hard_wrapped
        before_rule = _RULE.match(below) or _SECTION.fullmatch(below) or _CHAPTER.fullmatch(below)
        is_alone = is_closed and is_apart and bool(before_rule)
        return is_alone and is_heading(line, 7) and starts_sentence(line)

    def _separated(self, drafts: list[_Draft]) -> list[_Draft]:
        """With the rules that a lost line break ran into the one above."""
        known = {draft.number for draft in drafts}
        separated = []
        for draft in drafts:
            while (match := run_on_rule(draft.text, draft.number)) and match[1] not in known:
                self._notice(draft.line, f"rule {match[1]} is glued to the one above", "split")
                before, after = draft.text[: match.start()], draft.text[match.end() :]
                separated.append(_Draft(draft.number, draft.line, before, draft.title))
                draft = _Draft(match[1], draft.line, after, examples=draft.examples)
            separated.append(draft)
        return separated

    def _continued(self, text: str, line: str) -> str:
        opens_paragraph = line[0].isspace() or re.match(r"\d\. ", line) or EXAMPLE.match(line)
        ended = text.endswith((".", ")", "”", '"', ":", "]"))
        if self._hard_wrapped:
            separator = "\n" if opens_paragraph and ended else " "
        else:
            separator = "\n" if opens_paragraph or ended else " "
        return f"{text}{separator}{_spaced(line)}".strip()

    def _glossary(self, start: int, end: int) -> dict[str, Term]:
        texts: dict[str, str] = {}
        for name, lines in glossary_entries(self._lines[start:end]):
            texts[name] = reduce(self._continued, lines, texts.get(name, ""))
        return {name: Term(self._edition, name, text) for name, text in texts.items()}

    def _require_whole(self, start: int, *, has_credits: bool) -> None:
        """The introduction and the table of contents say what must follow."""
        front = self._lines[:start]
        listed = [match[1] for line in front if (match := _SECTION.fullmatch(line))]
        if not self.glossary:
            last_rule = list(self.rules.values())[-1]
            is_cut = not (has_credits or ends_sentence(last_rule.wording().body))
            if is_cut or (listed and listed[-1] not in self.rules):
                raise self._truncated(f"it stops at rule {last_rule.number}")
            if _GLOSSARY.search(fold(" ".join(front))):
                raise self._truncated("it stops before its glossary")
        elif not has_credits:
            last = list(self.glossary.values())[-1]
            # A real glossary runs to "Zone"; a short one may end where it likes.
            runs_to_z = len(self.glossary) > 50 or self._marker(_CREDITS, 0, start)
            final_letter = "z" if runs_to_z or len(self.rules) > _MORE_THAN_A_POST else ""
            if fold(last.name) < final_letter or not ends_sentence(last.text):
                raise self._truncated(f"its glossary stops at “{last.name}”")
        present = {numbers.section(number) for number in self.rules}
        missing = [section for section in listed if section not in present]
        # Real tables of contents have a slip or two.
        if len(missing) > 3:
            raise self._truncated(f"sections {missing[0]} to {missing[-1]} are missing")
        for section in missing:
            self._notice(start, f"the contents list {section}, which is absent", "check the file")

    def _notice(self, line: int, cause: str, remedy: str) -> None:
        self.notices.append(Problem(Place(self._path, line), cause, remedy, warning=True))

    def _truncated(self, detail: str) -> FileError:
        place = Place(self._path, len(self._lines))
        return FileError(Problem(place, f"the file is truncated: {detail}", "download it again"))


def _label(line: str) -> str:
    return fold(line).strip(" \t_*:") if len(line) < 80 else ""


def _spaced(text: str) -> str:
    return re.sub(r" *\t[ \t]*", " ", text).strip()


def _is_title(draft: _Draft) -> bool:
    if draft.title:
        return False
    return "." not in draft.number or (draft.number[-1].isdigit() and is_heading(draft.text, 7))
