"""What changed between two texts, word by word."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal, NamedTuple

from kb.language.fingerprints import rule_words
from kb.model.mentions import without_mentions
from kb.model.views import WordChange

_MARKS = {"same": "{}", "removed": "[-{}-]", "added": "[+{}+]"}
# So few words left standing between two changes only make them harder to read.
_ISLAND_WORDS = 1


class Piece(NamedTuple):
    kind: Literal["same", "removed", "added"]
    text: str

    def view(self) -> WordChange:
        return {"kind": self.kind, "text": self.text}


def word_changes(old: str, new: str) -> list[Piece]:
    """Runs of words, to be joined by spaces. Those not `removed` spell the new text.

    A change of typography, templating or cited number alone is no change: it reads as in `new`.
    """
    before, after = old.split(), new.split()
    matcher = SequenceMatcher(None, _keys(old), _keys(new), autojunk=False)
    spans: list[tuple[int, int, int, int]] = []
    for tag, old_start, old_end, start, end in matcher.get_opcodes():
        if tag == "equal":
            continue
        # The word before gives "the battlefield" and "202" the context that makes them void.
        was, now = before[max(0, old_start - 1) : old_end], after[max(0, start - 1) : end]
        if rule_words(" ".join(was)) == rule_words(" ".join(now)):
            continue
        if spans and start - spans[-1][3] <= _ISLAND_WORDS:
            old_start, _, start, _ = spans.pop()
        spans.append((old_start, old_end, start, end))
    pieces, done = [], 0
    for old_start, old_end, start, end in spans:
        pieces.append(Piece("same", " ".join(after[done:start])))
        pieces.append(Piece("removed", " ".join(before[old_start:old_end])))
        pieces.append(Piece("added", " ".join(after[start:end])))
        done = end
    pieces.append(Piece("same", " ".join(after[done:])))
    return [piece for piece in pieces if piece.text]


def around_changes(pieces: Sequence[Piece], words: int = 6) -> list[Piece]:
    """With so many unchanged words on either side of each change, and … for the others."""
    kept = []
    for index, piece in enumerate(pieces):
        run = piece.text.split()
        start = run[:words] if index else []
        end = run[len(run) - words :] if index < len(pieces) - 1 else []
        is_cut = piece.kind == "same" and len(run) > len(start) + len(end) + 2
        kept.append(Piece("same", " ".join([*start, "…", *end])) if is_cut else piece)
    return kept


def marked(pieces: Iterable[Piece]) -> str:
    """As plain text: `Draw [-a card.-] [+two cards.+]`. Braces are left to mana symbols."""
    return " ".join(_MARKS[kind].format(text) for kind, text in pieces)


def _keys(text: str) -> list[str]:
    return [_key(word) for word in without_mentions(text).split()]


@lru_cache(maxsize=1 << 15)
def _key(word: str) -> str:
    return " ".join(rule_words(word))
