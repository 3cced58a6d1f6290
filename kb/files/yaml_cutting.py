"""A YAML file cut into the text of each entry, so that an entry changes files as it was typed."""

import re
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from kb.files.decoding import read_text
from kb.files.yaml_tree import Map, parse_yaml

_DASH = re.compile(r" *-(\s|$)")


@dataclass(frozen=True)
class CutFile:
    """Its pieces join into its text. An entry has the comments above it, and no blank margin."""

    head: str
    entries: tuple[str, ...]
    tail: str = ""
    newline: str = "\n"

    @property
    def text(self) -> str:
        return self.head + "\n".join(self.entries) + self.tail

    def fitted(self, entry: str) -> str:
        """An entry of another file, indented like those of this one."""
        shift = _dash_column(self.entries[0]) - _dash_column(entry) if self.entries else 0
        if shift < 0:
            return re.sub(rf"(?m)^ {{0,{-shift}}}", "", entry)
        return re.sub(r"(?m)^(?=.)", " " * shift, entry)

    def encoded(self) -> bytes:
        return self.text.replace("\n", self.newline).encode()


def cut(path: Path, list_name: str) -> CutFile | None:
    """None unless every entry is a mapping that starts with a dash, on a line of its own."""
    # Not the decoder's text, which has lost its hard spaces.
    typed = path.read_text(read_text(path).encoding, "replace")
    text = typed.removeprefix("\ufeff").removesuffix("\n") + "\n"
    document = parse_yaml(text, path)
    newline = "\r\n" if b"\r\n" in path.read_bytes() else "\n"
    if list_name not in document:
        return CutFile(f"{text}{list_name}:\n", (), "", newline)
    lines = [f"{line}\n" for line in text.split("\n")[:-1]]
    key_line = document.lines[list_name]
    later_keys = [line - 1 for line in document.lines.values() if line > key_line]
    end = min(later_keys, default=len(lines))
    starts: list[int] = []
    for entry in document[list_name]:
        above = range(len(lines))[key_line : entry.line][::-1] if isinstance(entry, Map) else ()
        dash = next((number for number in above if _DASH.match(lines[number])), None)
        if dash is None:
            return None
        starts.append(_with_comments_above(lines, dash))
    bounds = [*starts, end]
    entries = ("".join(lines[start:stop]).strip("\n") + "\n" for start, stop in pairwise(bounds))
    return CutFile("".join(lines[: bounds[0]]), tuple(entries), "".join(lines[end:]), newline)


def _with_comments_above(lines: list[str], dash: int) -> int:
    """A comment that is indented further belongs to the entry before."""
    comment_or_blank = re.compile(rf" {{0,{lines[dash].index('-')}}}#|\s*$")
    start = dash
    while comment_or_blank.match(lines[start - 1]):
        start -= 1
    return start


def _dash_column(entry: str) -> int:
    return next(line.index("-") for line in entry.split("\n") if _DASH.match(line))
