"""Rule numbers mentioned in running text: "see rule 104.3a", "601.2a–b", "rules 119.7–8"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from kb.model import numbers

_RULE = r"[0-9]{3}\.[0-9]{1,3}(?:[a-z]{1,2}(?![a-z]))?"
_MENTION = re.compile(
    rf"(?<![\w.,/$€])(?P<first>{_RULE}(?:-(?:bis|ter|quater))?)(?![0-9])"
    rf"(?:[–-](?P<last>{_RULE}|[0-9]{{1,3}}(?![0-9])|[a-z]{{1,2}}\b))?"
    r"|\b(?:[Rr]ules?|[Rr][èée]gles?) (?P<section>[0-9]{3})(?:[–-](?P<last_section>[0-9]{3}))?"
    r"(?![0-9]|\.[0-9])"
    # A post's short numbers look like amounts, so they need a word before them.
    r"|\b(?:[Rr]ules?|[Rr][èée]gles?|[Ss]ee|[Vv]oir|[Cc]f\.?) "
    r"(?P<short>[0-9]{1,2}\.[0-9]{1,3}(?:[a-z]{1,2}(?![a-z]))?)(?![0-9])"
    r"|\b[Ss]ection (?P<chapter>[1-9])(?=, [“\"«])"
)
_DIGIT = re.compile("[0-9]")


@dataclass(frozen=True)
class Mention:
    """`text[start:end]` names the rules from `first` to `last`, which are equal for one rule."""

    start: int
    end: int
    first: str
    last: str


def find_mentions(text: str) -> Iterator[Mention]:
    for match in _MENTION.finditer(text) if _DIGIT.search(text) else ():
        group = next(name for name in ("first", "section", "short", "chapter") if match[name])
        first = match[group]
        last = _range_end(first, match["last"]) if match["last"] else match["last_section"]
        yield Mention(match.start(group), match.end(), first, last or first)


def without_mentions(text: str) -> str:
    """With `#` for each rule that it cites, so that a renumbering leaves the text the same."""
    for mention in reversed(list(find_mentions(text))):
        text = f"{text[: mention.start]}#{text[mention.end :]}"
    return text


def _range_end(first: str, end: str) -> str:
    section, rule, _ = numbers.parts(first)
    if "." in end:
        return end
    return f"{section}.{end}" if end.isdigit() else f"{section}.{rule}{end}"
