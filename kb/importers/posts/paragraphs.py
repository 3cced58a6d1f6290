"""A pasted post or article as paragraphs: unwrapped, without markup, and with its gaps marked."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from kb.importers.wording import (
    EXAMPLE,
    ends_sentence,
    ends_with_word,
    excerpt,
    is_heading,
    starts_sentence,
)
from kb.language.grammar import detect_language
from kb.model.errors import Place, Problem

BULLET = re.compile(
    r"(?P<mark>\(?(?:[0-9]{1,2}|[a-zA-Z])\) ?|(?:[0-9]{1,2}|[a-z]) ?/(?: |(?=[^\W\d]{2}))"
    r"|(?:[0-9]{1,2}(?:\.|°\)?| [-–])|[a-z]\.|[-–—*]) |[•·] ?|-(?=[^\W\d]{2})|\[\*\] ?)\s*(?=\S)"
)
NUMBERED = re.compile(
    r"(?:(?:Rule|R[èée]gle|Article|Section|§) ?)?"
    r"(?P<number>[0-9]{1,4}(?:\.[0-9]{1,4}(?:[a-z]{1,2}(?![^\W\dA-Z]))?)?)"
    r"(?P<deeper>(?:\.[0-9]+)*)(?![0-9,%]|/[0-9+])(?P<gap>[.)/]?(?: ?[-–—:](?= ))?\s*)"
)
_MISSING_SYMBOL = {"en": "[missing symbol]", "fr": "[symbole manquant]"}
_SEPARATOR = re.compile(r"([-–—_=*~#] ?){3,}|\[hr\]")
_MARKUP = re.compile(r"\[(b|i|u|size|color|center)(?:=[^\]]*)?\](.*?)\[/\1\]|\*\*(\w[^*]*)\*\*")
_GAP = re.compile(r"(?<=\w) +(?=\)|[,.](?![.\w]))|(?<=[(«“]) +(?=[)»”])")


@dataclass
class Paragraph:
    line: int
    text: str
    indent: int = 0
    # A horizontal line comes before it.
    set_apart: bool = False


class Document:
    def __init__(self, text: str, path: Path) -> None:
        self.path = path
        self.lang = detect_language(text[:20_000])
        self.notices: list[Problem] = []
        lines = [_plain(line) for line in textwrap.dedent(text).split("\n")]
        self.paragraphs = self._mended(_paragraphs(lines))

    def notice(self, line: int, cause: str, remedy: str) -> None:
        self.notices.append(Problem(Place(self.path, line), cause, remedy, warning=True))

    def _mended(self, paragraphs: list[Paragraph]) -> list[Paragraph]:
        """A symbol that was an image leaves a gap, or cuts its sentence in two."""
        mended: list[Paragraph] = []
        for paragraph in paragraphs:
            paragraph.text = self._with_gaps_marked(paragraph)
            if mended and _is_cut(mended[-1].text, paragraph):
                first = mended[-1]
                self._report_gap(first.line, first.text, f"joined with line {paragraph.line}, and ")
                space = "" if paragraph.text[0] in ",.)" else " "
                first.text += f" {_MISSING_SYMBOL[self.lang]}{space}{paragraph.text}"
            else:
                mended.append(paragraph)
        return mended

    def _with_gaps_marked(self, paragraph: Paragraph) -> str:
        def marked(gap: re.Match[str]) -> str:
            before = paragraph.text[max(0, gap.start() - 500) : gap.start()]
            # Some people type a space before every comma, or inside every bracket.
            closes = paragraph.text[gap.end()] == ")" and before.rpartition("(")[2][:1] != " "
            if not (closes or before[-1] in "(«“" or ends_with_word(before, "before_symbol")):
                return gap[0]
            self._report_gap(paragraph.line, before)
            return f" {_MISSING_SYMBOL[self.lang]}"

        return _GAP.sub(marked, paragraph.text)

    def _report_gap(self, line: int, before: str, done: str = "") -> None:
        last_words = excerpt(" ".join(before.split()[-5:]))
        remedy = f"{done}marked {_MISSING_SYMBOL[self.lang]}: put the symbol back"
        self.notice(line, f"lost symbol after “{last_words}”", remedy)


def _plain(line: str) -> str:
    line = re.sub(r"^#{1,6} +(?=[^#])", "", line.expandtabs(4).rstrip())
    for _ in range(3):
        line = _MARKUP.sub(lambda match: match[2] or match[3] or "", line)
    return line


def _paragraphs(lines: list[str]) -> list[Paragraph]:
    width = _wrap_width(lines)
    paragraphs: list[Paragraph] = []
    above, set_apart = "", False
    for number, line in enumerate(lines, 1):
        text = " ".join(line.split())
        if not text or _SEPARATOR.fullmatch(text):
            above, set_apart = "", set_apart or bool(text)
            continue
        below = lines[number].strip() if number < len(lines) else ""
        if above and _continues(above, text, below, width):
            is_split_word = re.search(r"[^\W\d]-$", above[-2:]) is not None
            paragraphs[-1].text += text if is_split_word else f" {text}"
        else:
            paragraphs.append(Paragraph(number, text, len(line) - len(line.lstrip()), set_apart))
        above, set_apart = line, False
    return paragraphs


def _wrap_width(lines: list[str]) -> int:
    """The column at which the text was hard-wrapped, or 0."""
    broken = sorted(
        len(line)
        for line, below in zip(lines, map(str.strip, lines[1:]), strict=False)
        if len(line) > 25 and below[:1].islower() and not BULLET.match(below)
        if not ends_sentence(line)
    )
    width = max((n for n in broken if n <= broken[len(broken) // 2] * 1.2), default=0)
    longer = sum(len(line) > width * 1.25 for line in lines)
    return width if len(broken) > longer and width < 140 else 0


def _is_full(line: str, below: str, width: int) -> bool:
    """Whether the next word would not have fitted. Wrapping by hand is not exact."""
    slack = 1 if ends_sentence(line) or starts_sentence(below) else 0.9
    return width > 0 and len(line) + 1 + len(below.partition(" ")[0]) > width * slack


def _continues(above: str, text: str, below: str, width: int) -> bool:
    is_full, is_open = _is_full(above, text, width), not ends_sentence(above)
    numbered = NUMBERED.match(text)
    if numbered and (numbered["gap"].strip() or "." in numbered["number"]):
        rest = text[numbered.end() :]
        if is_open and ends_with_word(above, "before_reference"):
            return is_full or not is_heading(above)
        is_whole_number = "." not in numbered["number"] and numbered["gap"].startswith(".")
        return is_full and is_open and (is_whole_number or not starts_sentence(rest))
    if BULLET.match(text):
        # "… - and so on" may wrap before its dash.
        return is_full and is_open and text[0] in "-–—" and not BULLET.match(above.strip())
    stops_short = starts_sentence(below) and not _is_full(text, below, width)
    if EXAMPLE.match(text) or (not is_open and is_heading(text) and stops_short):
        return False
    stands_alone = is_heading(above, 4) or ends_with_word(above, "before_symbol")
    return is_full or (is_open and text[0].islower() and not stands_alone)


def _is_cut(text: str, below: Paragraph) -> bool:
    if below.set_apart or BULLET.match(below.text) or below.text.startswith(("...", ":)", ";)")):
        return False
    if below.text[0] in ",.):;":
        return not text.endswith((".", "!", "?"))
    is_sentence = not is_heading(text) or ends_with_word(text, "before_symbol")
    is_address = below.text.startswith(("http", "www."))
    return below.text[0].islower() and is_sentence and text[-1].isalnum() and not is_address
