"""The sections of a document: numbered ones and appendices, or the JAR's bare headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from kb.importers.policy.layout import is_whole, layout
from kb.importers.policy.lines import Above, Line
from kb.importers.policy.paragraphs import Wrapping
from kb.importers.wording import ends_sentence, is_heading
from kb.language.folding import name_key
from kb.model import numbers

_HEADINGS = (
    re.compile(r"([0-9]{1,2}\.[0-9]{1,2})(?![0-9])\.? ?([A-Z“\"].*)"),
    re.compile(r"([0-9]{1,2})\.? ([A-Z].*)"),
    re.compile(r"(?:Appendix|APPENDIX) ([A-Z])(?: ?[-–—:.]+ ?| )([A-Z].*)"),
)
_LEADER = re.compile(r"(?: ?[.…]){4,} ?[0-9]{0,3}$")
_PAGE = re.compile(r"[ .]+[0-9]{1,3}$")
_TITLE_WORDS = 16
_LONE_NUMBER = re.compile(r"[0-9]{1,2}\.(?:[0-9]{1,2}\.?)?")
_FARTHEST_TITLE = 40


@dataclass
class Section:
    number: str
    title: str
    lines: list[Line] = field(default_factory=list)


@dataclass
class Outline:
    sections: list[Section]
    front: list[Line] = field(default_factory=list)
    # The titles that the table of contents announces, by number.
    contents: dict[str, str] = field(default_factory=dict)


def numbered_outline(lines: Sequence[Line]) -> Outline:
    contents, _ = _without_contents(_with_whole_headings(lines, {}))
    _, lines = _without_contents(_with_whole_headings(lines, contents))
    candidates = {
        index: heading
        for index, line in enumerate(lines)
        if (heading := _heading(line.text)) and is_heading(heading.title, _TITLE_WORDS)
    }
    # A sentence may wrap just before a number that it cites, and then looks like a heading.
    weights = {
        index: 2 + 2 * _is_announced(heading, contents) + (lines[index].above is not Above.NOTHING)
        for index, heading in candidates.items()
        if not heading.number.isdigit()
    }
    starts = {index: candidates[index] for index in _best_sequence(candidates, weights)}
    starts = dict(sorted((starts | _chapters(candidates, starts)).items()))
    front = list(lines[: min(starts, default=0)])
    sections = _filled(starts, lines)
    for section in sections:
        _complete_title(section, contents.get(section.number, ""))
    return Outline(sections, front, contents)


def regular_outline(lines: Sequence[Line], wrapping: Wrapping) -> Outline:
    """Numbered in order, from the introduction. Each common issue is a subsection."""
    known = layout()["regular"]
    sections = [Section("1", known["introduction"])]
    chapter, issue, index = 1, 0, 0
    while index < len(lines):
        title = lines[index].text.removesuffix(":")
        taken = _issue_heading(lines, index, wrapping) if chapter > 1 else 0
        if is_whole(known["headings"], title):
            chapter, issue = chapter + 1, 0
            sections.append(Section(str(chapter), title))
        elif taken:
            issue += 1
            title = " ".join(line.text for line in lines[index : index + taken])
            sections.append(Section(f"{chapter}.{issue}", title))
        elif index or title.lower() != known["introduction"].lower():
            sections[-1].lines.append(lines[index])
        index += taken or 1
    return Outline(sections)


def _issue_heading(lines: Sequence[Line], start: int, wrapping: Wrapping) -> int:
    """How many lines it takes: it reads like a sentence, but has no full stop."""
    before = lines[start - 1].text
    follows_end = ends_sentence(before) or is_whole(layout()["regular"]["headings"], before)
    if follows_end and re.match(layout()["regular"]["issue"], lines[start].text, re.IGNORECASE):
        for taken, (line, following) in enumerate(pairwise(lines[start : start + 4]), 1):
            if ends_sentence(line.text) or ". " in line.text:
                break
            if wrapping.breaks(line, following) or re.match(r"[A-Z][a-z]* [a-z]", following.text):
                return taken
    return 0


def _heading(text: str) -> Section | None:
    match = next(filter(None, (form.fullmatch(text) for form in _HEADINGS)), None)
    return Section(match[1], match[2]) if match else None


def _with_whole_headings(lines: Sequence[Line], contents: dict[str, str]) -> list[Line]:
    """Some extractors put a heading's number on a line of its own, even above an earlier list."""
    texts = [line.text for line in lines]
    for index, text in enumerate(texts):
        if _LONE_NUMBER.fullmatch(text):
            below = range(index + 1, min(index + _FARTHEST_TITLE, len(texts)))
            announced = name_key(contents.get(text.removesuffix("."), ""))
            titles = [i for i in below if announced and name_key(texts[i]) == announced]
            for title in (titles or [i for i in below[:1] if texts[i][:1].isupper()])[:1]:
                texts[index], texts[title] = "", f"{text} {texts[title]}"
    return [Line(text, line.above) for text, line in zip(texts, lines, strict=True) if text]


def _without_contents(lines: Sequence[Line]) -> tuple[dict[str, str], list[Line]]:
    contents: dict[str, str] = {}
    listed = []
    for index, line in enumerate(lines):
        heading = _heading(line.text)
        if _LEADER.search(line.text) or (heading and _PAGE.search(line.text)):
            listed.append(index)
            if heading:
                contents[heading.number] = _PAGE.sub("", _LEADER.sub("", heading.title))
        elif heading and heading.number == "1.1":
            break
    if not listed:
        return {}, list(lines)
    before = (
        line for line in lines[: listed[0]] if not is_whole("(table of )?contents", line.text)
    )
    return contents, [*before, *lines[listed[-1] + 1 :]]


def _is_announced(heading: Section, contents: dict[str, str]) -> bool:
    title = contents.get(heading.number)
    return title is not None and name_key(heading.title).startswith(name_key(title))


def _complete_title(section: Section, announced: str) -> None:
    """A long one wraps."""
    longer = " ".join([section.title, *(line.text for line in section.lines[:1])])
    if section.lines and name_key(longer) == name_key(announced) != name_key(section.title):
        section.title, section.lines = longer, section.lines[1:]


def _best_sequence(candidates: dict[int, Section], weights: dict[int, int]) -> list[int]:
    """Of the runs of lines whose numbers go up, the one with the most weight."""
    ending_at: dict[tuple[object, ...], tuple[int, list[int]]] = {}
    for index, weight in weights.items():
        key = numbers.sort_key(candidates[index].number)
        earlier = (run for other, run in ending_at.items() if other < key)
        total, indexes = max(earlier, default=(0, []))
        if total + weight > ending_at.get(key, (0, []))[0]:
            ending_at[key] = total + weight, [*indexes, index]
    return max(ending_at.values(), default=(0, []))[1]


def _chapters(candidates: dict[int, Section], starts: dict[int, Section]) -> dict[int, Section]:
    """A chapter's title looks like an item of a list: it is the last before its first section."""
    chapters: dict[int, Section] = {}
    for previous, index in pairwise([-1, *starts]):
        chapter = numbers.section(starts[index].number)
        if previous < 0 or numbers.section(starts[previous].number) != chapter:
            titles = [
                i for i, h in candidates.items() if previous < i < index and h.number == chapter
            ]
            chapters |= {i: candidates[i] for i in titles[-1:]}
    return chapters


def _filled(starts: dict[int, Section], lines: Sequence[Line]) -> list[Section]:
    for start, end in pairwise([*starts, len(lines)]):
        starts[start].lines = list(lines[start + 1 : end])
    return list(starts.values())
