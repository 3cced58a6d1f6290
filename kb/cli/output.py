"""The only way out to the terminal, so that no control character in content gets there."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple, TextIO, TypeVar

import click

from kb.model.progress import Progress

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_WIDEST_LINE = 100
# No row starts with French punctuation or the mark of a cut, nor ends with an opening quote.
_UNBREAKABLE_SPACE = re.compile(r"(?<=«) |(?<=\S) (?=[:;?!»…](?:\W|$))")
_STYLES: dict[str, dict[str, Any]] = {
    "verdict": {"bold": True, "fg": "green"},
    "title": {"bold": True},
    "label": {"fg": "cyan"},
    "notice": {"bold": True, "fg": "yellow"},
    "quiet": {"dim": True},
    "match": {"bold": True, "underline": True},
    "added": {"fg": "green"},
    "removed": {"fg": "red"},
}
_closed: set[TextIO] = set()

Item = TypeVar("Item")


class Line(NamedTuple):
    """A paragraph, with an optional label before it."""

    text: str = ""
    style: str = ""
    label: str = ""
    indent: int = 0
    # Stands in the indent of the first row.
    bullet: str = ""


def clean(text: str) -> str:
    return _CONTROL.sub("", text)


def styled(text: str, style: str) -> str:
    """Safe to pass to `echo`. Plain when piped, or when NO_COLOR is set."""
    if style and text and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        return click.style(clean(text), **_STYLES[style])
    return clean(text)


def echo(text: str, *, err: bool = False, nl: bool = True) -> None:
    """For text that is already clean. A closed pipe stops neither the work nor its exit status."""
    try:
        click.echo(text, err=err, nl=nl)
    except OSError as error:
        stream = sys.stderr if err else sys.stdout
        _closed.add(stream)
        # Or Python would fail again on what is left to write, as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not (err or isinstance(error, BrokenPipeError)):
            raise


def while_read(items: Iterable[Item]) -> Iterator[Item]:
    """For long output that is all there is to do: `kb list cards | head` ends at once."""
    return takewhile(lambda _: sys.stdout not in _closed, items)


def say(text: str = "") -> None:
    echo(clean(text))


def warn(text: str) -> None:
    echo(clean(text), err=True)


def print_json(value: object) -> None:
    text = json.dumps(value, ensure_ascii=False)
    echo(_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text))


def print_lines(lines: Iterable[Line]) -> None:
    """Wrapped for a terminal; a paragraph a line when piped."""
    columns = screen_size().columns if sys.stdout.isatty() else None
    for line in lines:
        for index, row in enumerate(rows_of(line, columns)):
            cut = line.indent + len(line.label) + bool(line.label) if index == 0 else 0
            echo(
                styled(row[:cut], "label" if row[:cut].strip() else "")
                + styled(row[cut:], line.style)
            )


def screen_size() -> os.terminal_size:
    import shutil

    return shutil.get_terminal_size()


def rows_of(line: Line, columns: int | None) -> list[str]:
    """As a terminal so wide shows it; with no width, unwrapped."""
    paragraphs = clean(" ".join(filter(None, (line.label, line.text)))).split("\n")
    margin = " " * (line.indent + (2 if line.label else 0))
    first = f"{line.bullet} ".rjust(line.indent) if line.bullet else " " * line.indent
    margins = [first, *[margin] * (len(paragraphs) - 1)]
    if columns is None:
        return [start + paragraph for start, paragraph in zip(margins, paragraphs, strict=True)]
    import textwrap

    wrapper = textwrap.TextWrapper(
        width=max(30, min(columns - 1, _WIDEST_LINE)),
        subsequent_indent=margin,
        break_on_hyphens=False,
    )
    rows = []
    for wrapper.initial_indent, paragraph in zip(margins, paragraphs, strict=True):
        rows += wrapper.wrap(_UNBREAKABLE_SPACE.sub("\0", paragraph)) or [""]
    return [row.replace("\0", " ") for row in rows]


class TerminalProgress(Progress):
    """A bar on a terminal; elsewhere a line a stage, and one at each quarter."""

    def __init__(self) -> None:
        self._label = ""
        self._total = self._done = self._shown = 0

    def step(self, label: str, total: int | None = None) -> None:
        self._label, self._total, self._done, self._shown = clean(label), total or 0, 0, 0
        if not (self._total and sys.stderr.isatty()):
            warn(f"{label}…")

    def advance(self, amount: int = 1) -> None:
        self._done += amount
        percent = min(100, 100 * self._done // self._total) if self._total else 0
        if sys.stderr.isatty() and percent > self._shown:
            bar = "#" * (percent // 4)
            echo(f"\r{self._label} [{bar:<25}] {percent}%", err=True, nl=percent == 100)
        elif percent // 25 > self._shown // 25 and percent < 100 and percent - self._shown < 10:
            warn(f"  {percent}%")
        self._shown = percent

    def notice(self, message: str) -> None:
        is_mid_bar = sys.stderr.isatty() and 0 < self._shown < 100
        warn(f"\n{message}" if is_mid_bar else message)
