"""A policy document: which one it is, its date, and its sections as rules."""

import codecs
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from kb.importers.policy.infractions import read_infractions
from kb.importers.policy.layout import is_whole, layout, name_of
from kb.importers.policy.lines import Line, read_lines
from kb.importers.policy.outline import Outline, Section, numbered_outline, regular_outline
from kb.importers.policy.paragraphs import Wrapping
from kb.importers.wording import ends_sentence, find_date
from kb.model.errors import KbError
from kb.model.limits import POLICY_CHARACTERS
from kb.model.numbering import SECTIONS
from kb.model.policy import CELL_SEPARATOR, GUIDE_SET, REGULAR_SET
from kb.model.references import EditionRef
from kb.model.rules import Rule, RuleWording, with_parts

_HEAD_CHARACTERS = 3_000
_HEAD_LINES = 6
_DATE_LINE = re.compile(r"\b(?:last )?(?:effective|updated|revised)\b.{0,40}$", re.IGNORECASE)
_SMALL_WORDS = re.compile(r"(?<= )(?:A|An|And|At|For|From|In|Of|Or|The|To)(?= )")


def is_pdf(head: bytes) -> bool:
    return head[:1024].removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"%PDF")


def policy_set(text: str, path: Path) -> str:
    """The set that this document belongs to, by its title; empty when it is none of them."""
    for title in _possible_titles(text):
        if is_whole(layout()["digital"], title):
            raise KbError(
                f"{path}: this is policy for digital play, not the IPG or the MTR, and its "
                "numbers mean other things; import the tabletop document"
            )
        if name := name_of(layout()["titles"], title):
            return name
    return ""


def policy_date(text: str) -> str:
    head = " ".join(line.text for line in _head(text))
    lead = re.search(r"\b(?:effective|updated|revised)\b", head, re.IGNORECASE)
    return find_date(head[lead.start() if lead else 0 :].replace(" ,", ","))


def is_dated_or_signed(text: str) -> bool:
    """A post about a document may have that document's name for a title, but has neither."""
    is_dated = any(_DATE_LINE.search(line.text) for line in _head(text))
    return is_dated or any(map(_is_closing, text.split("\n")))


def _is_closing(line: str) -> bool:
    return re.match(layout()["closing"], line.strip(), re.IGNORECASE) is not None


def _head(text: str) -> list[Line]:
    return read_lines(text[:_HEAD_CHARACTERS])[:_HEAD_LINES]


def _possible_titles(text: str) -> Iterator[str]:
    """A title may take two lines, or share one with the date."""
    head = [_DATE_LINE.sub("", line.text) for line in _head(text)]
    for start in range(len(head)):
        for length in (1, 2, 3):
            title = re.sub(
                r"[®™#*]|\((?:R|TM)\)|\bTM\b", " ", " ".join(head[start : start + length])
            )
            yield " ".join(title.split())


class PolicyDocument:
    def __init__(
        self, text: str, path: Path, ref: EditionRef, kind: str, *, is_whole_file: bool
    ) -> None:
        """`kind` is what `policy_set` says. A PDF that opens is known to be a whole file."""
        if len(text) > POLICY_CHARACTERS:
            raise KbError(
                f"{path}: over the limit of {POLICY_CHARACTERS:,} characters for a policy document;"
                " check that it is the right file"
            )
        self._is_whole_file = is_whole_file
        self._path, self._ref = path, ref
        self.notices: list[str] = []
        lines = read_lines(text)
        self._wrapping = Wrapping(lines)
        ending = range(len(lines) // 2, len(lines))
        end = next((index for index in ending if _is_closing(lines[index].text)), len(lines))
        dated = (i for i, line in enumerate(lines[:_HEAD_LINES]) if _DATE_LINE.search(line.text))
        body = lines[next(dated, 0) + 1 : end]
        if kind == REGULAR_SET:
            outline = regular_outline(body, self._wrapping)
        else:
            outline = numbered_outline(body)
        self.preamble = self._text(outline.front)
        self.rules = with_parts({rule.number: rule for rule in self._rules(outline, kind)})
        self._require_whole(outline, kind, is_closed=end < len(lines))

    def _rules(self, outline: Outline, kind: str) -> Iterator[Rule]:
        infractions = read_infractions(outline.sections) if kind == GUIDE_SET else {}
        for section in outline.sections:
            infraction = infractions.get(section.number)
            if infraction is None:
                yield self._rule(section.number, section)
                continue
            if not infraction.penalty:
                self.notices.append(f"{self._path}: no penalty found for {section.number}")
            yield self._rule(section.number, infraction.section, infraction.penalty)
            for name, part in infraction.parts.items():
                yield self._rule(f"{section.number}-{name}", part)

    def _rule(self, number: str, section: Section, penalty: str = "") -> Rule:
        title = section.title
        if title.isupper():
            title = _SMALL_WORDS.sub(lambda word: word[0].lower(), title.title())
            title = re.sub(r"\(\w+\)", lambda initials: initials[0].upper(), title)
        wording = RuleWording(title, self._text(section.lines))
        return Rule(self._ref, number, {"en": wording}, numbering=SECTIONS, penalty=penalty)

    def _text(self, lines: Sequence[Line]) -> str:
        return "\n".join(self._wrapping.paragraphs(lines))

    def _require_whole(self, outline: Outline, kind: str, *, is_closed: bool) -> None:
        """Half a document would pass for an edition that has dropped the other half."""
        missing = [number for number in outline.contents if number not in self.rules]
        if kind == REGULAR_SET:
            needed = layout()["regular"]["last_needed"]
            is_cut = not any(is_whole(needed, section.title) for section in outline.sections)
        else:
            is_cut = not self.rules or (
                not is_closed and [*outline.contents][-1:] == missing[-1:] != []
            )
        if not (is_cut or is_closed or self._is_whole_file):
            last = [*self.rules.values()][-1].wording().body.rpartition("\n")[2]
            is_cut = not (ends_sentence(last) or CELL_SEPARATOR in last)
        if is_cut or len(missing) > len(outline.contents) / 4:
            lacking = f"it lacks section {missing[0]}" if missing else "it stops before its end"
            raise KbError(f"{self._path}: the document is truncated ({lacking}); download it again")
        if missing:
            self.notices.append(
                f"{self._path}: its contents list {', '.join(missing)}, which its text lacks"
            )
        elif not (is_closed or self._is_whole_file):
            self.notices.append(f"{self._path}: it has no closing notice; check that it is whole")
