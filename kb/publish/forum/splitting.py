"""A post cut into parts that fit a forum: between entries, else rules, paragraphs, sentences."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kb.model.errors import KbError
from kb.publish.forum.formats import Format, length
from kb.publish.forum.paragraphs import Paragraph, Span

_BETWEEN = "\n\n"
_COUNTER_ROOM = len(f"{_BETWEEN}(9999/9999)")
_SENTENCE_END = re.compile(r"[.!?…](?: ?[»”\"’)])*\s+(?![a-z»!?:;])")
_WORD_END = re.compile(r"\s+(?![»!?:;])")
_HEADINGS = ("heading", "subheading")


class Section(NamedTuple):
    """One entry of a post. `continued` opens each piece of it but the first."""

    paragraphs: list[Paragraph]
    continued: str


def whole(sections: Sequence[Section], forum: Format) -> str:
    written = (forum.write(_with_warnings(section.paragraphs)) for section in sections)
    return _BETWEEN.join(filter(None, written))


def split(sections: Sequence[Section], forum: Format, limit: int) -> list[str]:
    sections = [section for section in sections if section.paragraphs]
    texts = [forum.write(_with_warnings(section.paragraphs)) for section in sections]
    if length(joined := _BETWEEN.join(texts)) <= limit:
        return [joined]
    room = limit - _COUNTER_ROOM
    parts: list[str] = []
    for section, text in zip(sections, texts, strict=True):
        if length(text) > room:
            # A title or a short entry shares its part with the start of a long one.
            is_short = bool(parts) and length(parts[-1]) < room // 4
            lead = parts.pop() + _BETWEEN if is_short else ""
            parts += _Cutter(section, forum, room, lead).pieces()
        elif parts and length(parts[-1] + _BETWEEN + text) <= room:
            parts[-1] += _BETWEEN + text
        else:
            parts.append(text)
    return [f"{part}{_BETWEEN}({index}/{len(parts)})" for index, part in enumerate(parts, 1)]


def _with_warnings(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Adds what these paragraphs owe their reader and do not say, whatever the template did."""
    said = "\n".join([paragraph.text for paragraph in paragraphs])
    notices = dict.fromkeys(text for paragraph in paragraphs for text in paragraph.notices)
    # Last first, so that an edition's name comes right under the rule that was quoted from it.
    standings = dict.fromkeys(text for each in paragraphs[::-1] for text in each.standings[::-1])
    return [
        *(Paragraph((Span(text, bold=True),)) for text in notices if text not in said),
        *paragraphs,
        *(Paragraph((Span(text, italic=True),)) for text in standings if text not in said),
    ]


def _most(count: int, fits: Callable[[int], bool]) -> int:
    """The largest amount up to `count` that fits, without trying amounts far beyond it."""
    ceiling = 1
    while ceiling < count and fits(ceiling):
        ceiling *= 2
    amounts = range(1, min(ceiling, count) + 1)
    return bisect_left(amounts, True, lo=ceiling // 2, key=lambda amount: not fits(amount))


def _ends(boundary: re.Pattern[str], text: str) -> list[int]:
    return [match.end() for match in boundary.finditer(text)]


class _Cutter:
    """Cuts one section that is too long for a part."""

    def __init__(self, section: Section, forum: Format, room: int, lead: str) -> None:
        self._left = list(section.paragraphs)
        self._continued = forum.write([Paragraph((Span(section.continued, italic=True),))])
        self._forum = forum
        self._room = room
        self._lead = lead

    def pieces(self) -> Iterator[str]:
        while self._left:
            yield self._text(self._take())
            self._lead = self._continued + _BETWEEN

    def _text(self, paragraphs: list[Paragraph]) -> str:
        return self._lead + self._forum.write(_with_warnings(paragraphs))

    def _fits(self, paragraphs: list[Paragraph]) -> bool:
        return length(self._text(paragraphs)) <= self._room

    def _take(self) -> list[Paragraph]:
        left = self._left
        count = _most(len(left), lambda amount: self._fits(left[:amount]))
        if count < len(left):
            is_mostly_empty = length(self._text(left[:count])) < self._room // 3
            must_cut = count == 0 or is_mostly_empty or not self._fits([left[count]])
            if must_cut and (taken := self._take_into(count)):
                return taken
            count = self._best_break(count)
        self._left = left[count:]
        return left[:count]

    def _best_break(self, count: int) -> int:
        left = self._left
        breaks = [end for end in range(count, 0, -1) if left[end - 1].kind not in _HEADINGS]
        late = (end for end in breaks if left[end].starts_group and end > count // 2)
        return next(late, breaks[0] if breaks else count)

    def _take_into(self, count: int) -> list[Paragraph]:
        """`count` paragraphs and the start of the next one; nothing if no clean start fits."""
        whole, paragraph = self._left[:count], self._left[count]
        text = paragraph.text[: 2 * self._room]
        choices = [self._clean_ends(text)]
        if count == 0:
            choices += [_ends(_WORD_END, text), list(range(1, len(text)))]
        for ends in choices:
            if end := self._last_fitting(whole, paragraph, ends):
                start, rest = paragraph.cut(end)
                self._left[: count + 1] = [rest] if rest.spans else []
                return [*whole, start]
        if count:
            return []
        raise KbError(
            f"parts of {self._room + _COUNTER_ROOM} characters leave no room for text beside"
            " the warnings and links that go with it; raise --limit"
        )

    def _clean_ends(self, text: str) -> list[int]:
        """Of sentences, and of the words of a sentence that no part could hold anyway."""
        ends = _ends(_SENTENCE_END, text)
        for start, end in pairwise([0, *ends, len(text)]):
            if end - start > self._room:
                ends += [start + word for word in _ends(_WORD_END, text[start:end])]
        return sorted(ends)

    def _last_fitting(self, whole: list[Paragraph], paragraph: Paragraph, ends: list[int]) -> int:
        amount = _most(len(ends), lambda n: self._fits([*whole, paragraph.cut(ends[n - 1])[0]]))
        return ends[amount - 1] if amount else 0
