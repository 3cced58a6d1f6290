"""Finding a quotation in a text: the same words in the same order, however they are typeset."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from kb.language.folding import fold

# A sign, a mana symbol and the end of "can't" each change the meaning; other punctuation goes.
_WORD = re.compile(r"\{[^{}\s]+\}|(?<!\w)[+−–-](?=[0-9Xx])|[^\W_ʼ]+(?:['’‘ʼ`][tT]\b)?")
_ELLIPSIS = re.compile(r"…|\. ?\. ?\.")
_SENTENCE_END = re.compile(r"\n|(?<=[.!?])(?: ?[”\"»)])*+ (?=[^a-z])")


class Sighting(NamedTuple):
    # The whole sentences that hold the quotation.
    sentences: str
    is_abridged: bool
    is_mid_sentence: bool


class Quotation:
    def __init__(self, text: str) -> None:
        fragments = (_keys(fragment) for fragment in _ELLIPSIS.split(text))
        self._fragments = [fragment for fragment in fragments if fragment]
        self.words = [word for fragment in self._fragments for word in fragment]

    def find(self, text: str) -> Sighting | None:
        folded = fold(text)
        if not all(word in folded for word in self.words):
            return None
        text = unicodedata.normalize("NFC", text)
        words = list(_WORD.finditer(text))
        keys = [fold(word[0]) for word in words]
        # The text may have an ellipsis of its own.
        span = _span(keys, [self.words]) or _span(keys, self._fragments)
        if span is None:
            return None
        first, last = span
        start, end = words[first].start(), words[last - 1].end()
        around = [(a, b) for a, b in _sentences(text) if a < end and start < b]
        sentences = text[around[0][0] : around[-1][1]].strip()
        return Sighting(
            sentences,
            is_abridged=last - first > len(self.words),
            is_mid_sentence=len(_keys(sentences)) > last - first,
        )

    def nearest(self, text: str) -> tuple[float, str]:
        """The run of sentences most like the quotation, and how alike they are, from 0 to 1."""
        spans = list(_sentences(text))
        keys = [_keys(text[start:end]) for start, end in spans]
        best = (0.0, "")
        for first, (start, _) in enumerate(spans):
            run: list[str] = []
            for last in range(first, len(spans)):
                run += keys[last]
                common = LCSseq.similarity(self.words, run)
                # A quotation may be a small part of a sentence, so extra words cost little.
                likeness = common / (len(self.words) + (len(run) - common) / 10)
                if likeness > best[0]:
                    best = likeness, text[start : spans[last][1]].strip()
                if len(run) > 2 * len(self.words):
                    break
        return best


def _keys(text: str) -> list[str]:
    return [fold(word) for word in _WORD.findall(unicodedata.normalize("NFC", text))]


def _span(keys: list[str], fragments: list[list[str]]) -> tuple[int, int] | None:
    """From the first word of the first fragment to past the last word of the last."""
    starts, end = [], 0
    for fragment in fragments:
        places = (i for i in range(end, len(keys)) if keys[i : i + len(fragment)] == fragment)
        if (start := next(places, None)) is None:
            return None
        starts.append(start)
        end = start + len(fragment)
    return starts[0], end


def _sentences(text: str) -> Iterator[tuple[int, int]]:
    ends = [match.end() for match in _SENTENCE_END.finditer(text)]
    return zip([0, *ends], [*ends, len(text)], strict=True)
