"""Each forum's markup, and how text stays text in it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import groupby
from urllib.parse import quote

from kb.publish.forum.paragraphs import Paragraph, Span

ZERO_WIDTH_SPACE = "\u200b"
# The first character of a smiley or of an :emoji: code.
_SMILEY = r"(?<!\w)(?:[:;](?=\S)|8(?=-?\)))"
# Forums that polish typography would turn the third item of a list into ©.
_SYMBOL = r"\((?=(?i:c|r|reg|tm)\))"
# Any @ but that of a dated reference, cr@2015-01-23.
_MENTION = r"(?<!\w)@|@(?![0-9]{4}-)"


def length(text: str) -> int:
    """In UTF-16 units, as Discord counts. No forum counts more."""
    return len(text.encode("utf-16-le")) // 2


def _quoted(url: str) -> str:
    return quote(url, safe="/:?#&=%+,;!$")


class Format(ABC):
    limit: int
    has_tables = False
    reads_bbcode = False

    def write(self, paragraphs: Iterable[Paragraph]) -> str:
        blocks = groupby(paragraphs, lambda paragraph: (paragraph.kind, paragraph.block))
        return "\n\n".join([self._block(kind, list(block)) for (kind, _), block in blocks])

    def _line(self, spans: Iterable[Span]) -> str:
        return "".join([self._span(span) for span in spans])

    def _span(self, span: Span) -> str:
        if span.is_markup:
            return span.text
        core = span.text.strip()
        if not core or not (span.bold or span.italic or span.url):
            return self._escape(span.text)
        # `**Question : **` shows its stars, so spaces stay outside.
        before, _, after = span.text.partition(core)
        return before + self._styled(self._escape(core), span, _quoted(span.url)) + after

    @abstractmethod
    def _block(self, kind: str, paragraphs: Sequence[Paragraph]) -> str: ...

    @abstractmethod
    def _styled(self, text: str, style: Span, url: str) -> str: ...

    @abstractmethod
    def _escape(self, text: str) -> str: ...


class BBCode(Format):
    limit = 60_000
    reads_bbcode = True
    # Every bracket, since each forum adds tags of its own.
    _LIVE = re.compile(rf"\[|{_SMILEY}|{_SYMBOL}")

    def _block(self, kind: str, paragraphs: Sequence[Paragraph]) -> str:
        lines = [self._line(paragraph.spans) for paragraph in paragraphs]
        if kind == "bullets":
            return "\n".join(["[list]", *(f"[*]{line}" for line in lines), "[/list]"])
        text = "\n\n".join(lines)
        if kind == "heading":
            return f"[size=150][b]{text}[/b][/size]"
        if kind == "subheading":
            return f"[b][u]{text}[/u][/b]"
        return f"[quote]{text}[/quote]" if kind == "quote" else text

    def _styled(self, text: str, style: Span, url: str) -> str:
        text = f"[i]{text}[/i]" if style.italic else text
        text = f"[b]{text}[/b]" if style.bold else text
        return f"[url={url}]{text}[/url]" if url else text

    def _escape(self, text: str) -> str:
        # There is no escape character; an empty pair of tags breaks a tag or a smiley.
        return self._LIVE.sub(r"\g<0>[i][/i]", text)


class Markdown(Format):
    has_tables = True
    _SPECIAL = re.compile(r"[\\`*_\[\]<>~|^#]|&(?=[#\w])|!$")
    _LINE_START = re.compile(r"^([0-9]+(?=[.)](?:\s|$))|(?=[-+]))")
    _QUOTE_BREAK = "\n>\n"
    _LINK = "[{}]({})"

    def _block(self, kind: str, paragraphs: Sequence[Paragraph]) -> str:
        if kind == "table" and self.has_tables:
            return self._table(paragraphs)
        lines = [self._opening_line(paragraph.spans) for paragraph in paragraphs]
        if kind == "quote":
            return self._QUOTE_BREAK.join([f"> {line}" for line in lines])
        if kind == "bullets":
            return "\n".join([f"- {line}" for line in lines])
        prefix = {"heading": "## ", "subheading": "### "}.get(kind, "")
        return "\n\n".join([prefix + line for line in lines])

    def _opening_line(self, spans: Sequence[Span]) -> str:
        """`702. Keyword Abilities` and `- x` would start a list."""
        line = self._line(spans)
        return line if spans[0].is_markup else self._LINE_START.sub(r"\1\\", line)

    def _table(self, paragraphs: Sequence[Paragraph]) -> str:
        rows = [
            [self._line(cell) for _, cell in groupby(row.spans, lambda span: span.cell)]
            for row in paragraphs
        ]
        width = max(map(len, rows))
        rows.insert(1, ["---"] * width)
        return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in rows)

    def _styled(self, text: str, style: Span, url: str) -> str:
        stars = "*" * (2 * style.bold + style.italic)
        return self._LINK.format(stars + text + stars, url) if url else stars + text + stars

    def _escape(self, text: str) -> str:
        return self._SPECIAL.sub(r"\\\g<0>", text)


class Discourse(Markdown):
    limit = 32_000
    reads_bbcode = True
    # These are found after backslashes have been read.
    _LIVE = re.compile(rf"{_MENTION}|{_SMILEY}|{_SYMBOL}|(?<!\w)#(?=\w)")

    def _escape(self, text: str) -> str:
        return super()._escape(self._LIVE.sub(rf"\g<0>{ZERO_WIDTH_SPACE}", text))


class Reddit(Markdown):
    # A comment's. The first post of a thread may have 40,000.
    limit = 10_000
    _COMMUNITY_OR_USER = re.compile(r"(?<![^\W_])([ru])/", re.IGNORECASE)

    def _escape(self, text: str) -> str:
        return self._COMMUNITY_OR_USER.sub(r"\1\\/", super()._escape(text))


class Discord(Markdown):
    limit = 2_000
    has_tables = False
    _LINE_START = re.compile(r"^([0-9]+(?=[.)](?:\s|$))|(?=[-+=]))")
    _QUOTE_BREAK = "\n"
    # Angle brackets keep a preview from unfolding under the message.
    _LINK = "[{}](<{}>)"
    # A backslash stops neither @everyone nor <#channel>.
    _LIVE = re.compile(rf"{_MENTION}|<(?=\S)|:(?=[\w+-]+:)")
    # Discord would show a backslash inside an address, and follow it.
    _ADDRESS = re.compile(r"(https?://[A-Za-z0-9][\w./?#=&~+:-]*[\w/])", re.ASCII)

    # A label shows backslashes as typed, yet reads these as markup.
    _UNFIT_FOR_LABEL = re.compile(r"[\\`*_\[\]<>~|]|&(?=[#\w])|https?://")

    def _span(self, span: Span) -> str:
        core = span.text.strip()
        if span.is_markup or not (span.url and core):
            return super()._span(span)
        before, _, after = span.text.partition(core)
        url = _quoted(span.url)
        if self._UNFIT_FOR_LABEL.search(core):
            return f"{before}{self._styled(self._escape(core), span, '')} (<{url}>){after}"
        label = self._LIVE.sub(rf"\g<0>{ZERO_WIDTH_SPACE}", core)
        return before + self._styled(label, span, url) + after

    def _escape(self, text: str) -> str:
        pieces = self._ADDRESS.split(text)
        for index, piece in enumerate(pieces):
            inert = self._LIVE.sub(rf"\g<0>{ZERO_WIDTH_SPACE}", piece)
            pieces[index] = f"<{piece}>" if index % 2 else super()._escape(inert)
        return "".join(pieces)


FORMATS: dict[str, Format] = {
    "bbcode": BBCode(),
    "discourse": Discourse(),
    "reddit": Reddit(),
    "discord": Discord(),
}
