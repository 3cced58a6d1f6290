"""A post before it has a forum's markup.

Templates write plain text, a paragraph a line, and shape it with the filters below. A filter
leaves control characters, which `without_controls` has taken out of the content: content can
therefore never shape a post, and one template serves every forum.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_TOKEN = re.compile("(\x02[^\x02\x03\n]*\x02|\x03|\n)")
_BLOCKS = ("heading", "subheading", "quote", "bullets", "table")


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    url: str = ""
    # Already in the forum's markup: neither escaped nor cut.
    is_markup: bool = False
    cell: int = 0


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    kind: str = "text"
    # Paragraphs of one quote, list or table share this number.
    block: int = 0
    # After a blank line of the template: the best place to start a new part.
    starts_group: bool = False
    # What must be said wherever any of this paragraph is posted.
    notices: tuple[str, ...] = ()
    standings: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return "".join([span.text for span in self.spans])

    def cut(self, position: int) -> tuple["Paragraph", "Paragraph"]:
        before: list[Span] = []
        after: list[Span] = []
        for span in self.spans:
            size = len(span.text) if span.is_markup and position > 0 else max(position, 0)
            before.append(span._replace(text=span.text[:size]))
            after.append(span._replace(text=span.text[size:]))
            position -= len(span.text)
        return (
            self._replace(spans=_trimmed(before)),
            self._replace(spans=_trimmed(after), starts_group=False),
        )


def without_controls(value: Any) -> Any:
    if isinstance(value, str):
        return value if value.isprintable() else _CONTROL.sub(" ", value)
    if isinstance(value, dict):
        return {key: without_controls(item) for key, item in value.items()}
    if isinstance(value, list):
        return [without_controls(item) for item in value]
    return value


def one_line(text: object) -> str:
    return str(text).replace("\n", " ")


def _marked(text: object, *mark: str) -> str:
    fields = "\x1f".join(map(one_line, mark))
    return f"\x02{fields}\x02{text}\x03"


def _style(name: str) -> Callable[[object], str]:
    return lambda text: _marked(text, name)


def about(text: object, entry: Mapping[str, Any]) -> str:
    """Ties text to the entry that it comes from, whose warnings then follow it into any part."""
    return _marked(text, "about", entry.get("standing", ""), *entry.get("notices", ()))


FILTERS: dict[str, Callable[..., str]] = {
    **{name: _style(name) for name in ("bold", "italic", "markup", *_BLOCKS)},
    "link": lambda text, url: _marked(text, "link", url),
    "cell": lambda text: _marked(one_line(text), "cell"),
    "one_line": one_line,
    "about": about,
}


def parse(rendered: str) -> list[Paragraph]:
    """The paragraphs of a template's output."""
    paragraphs: list[Paragraph] = []
    # The style and the block that apply here, and those to go back to as each filter ends.
    stack = [(Span(""), Paragraph(()))]
    spans: list[Span] = []
    shape = stack[0][1]
    after_blank = False
    for index, token in enumerate(_TOKEN.split(rendered + "\n")):
        style, block = stack[-1]
        if token == "\n":
            if line := _trimmed(spans):
                paragraphs.append(Paragraph(line, *shape[1:3], after_blank, *shape[4:]))
            after_blank, spans, shape = not line, [], stack[0][1]
        elif token == "\x03":
            stack = stack[:-1] or stack
        elif index % 2:
            stack.append(_entered(style, block, token[1:-1].split("\x1f"), index))
        elif token:
            text = without_controls(token)
            if spans and spans[-1][1:] == style[1:]:
                text = spans.pop().text + text
            spans.append(Span(text, *style[1:]))
            if shape is not block and not token.isspace():
                shape = _merged(shape, block)
    return paragraphs


def _entered(style: Span, block: Paragraph, mark: list[str], index: int) -> tuple[Span, Paragraph]:
    match mark:
        case ["bold"]:
            style = style._replace(bold=True)
        case ["italic"]:
            style = style._replace(italic=True)
        case ["markup"]:
            style = style._replace(is_markup=True)
        case ["cell"]:
            style = style._replace(cell=index)
        case ["link", url]:
            style = style._replace(url=url)
        case ["about", standing, *notices]:
            standings = (standing,) if standing else ()
            block = _merged(block, Paragraph((), notices=tuple(notices), standings=standings))
        case [kind] if kind in _BLOCKS:
            block = block._replace(kind=kind, block=index)
    return style, block


def _merged(outer: Paragraph, inner: Paragraph) -> Paragraph:
    shape = inner if inner.block else outer
    notices = tuple(dict.fromkeys(outer.notices + inner.notices))
    standings = tuple(dict.fromkeys(outer.standings + inner.standings))
    return Paragraph((), shape.kind, shape.block, False, notices, standings)


def _trimmed(spans: list[Span]) -> tuple[Span, ...]:
    """With no space at either end: leading spaces make a code block in Markdown."""
    spans = [span for span in spans if span.text]
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        while spans and spans[end].text.isspace():
            del spans[end]
        if spans and spans[end].text[end].isspace():
            spans[end] = spans[end]._replace(text=strip(spans[end].text))
    return tuple(spans)
