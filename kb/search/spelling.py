"""A query with its unknown words replaced by the nearest known ones."""

import re
from collections import Counter

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kb.language.folding import fold
from kb.search.terms import stop_words

_WORD = re.compile(r"[^\W\d_]{3,}")
_MOST_CORRECTIONS = 8
# From this length on, a word may have two slips.
_LONG_WORD = 7


def respelled(text: str, vocabulary: Counter[str]) -> str:
    words = dict.fromkeys(map(fold, _WORD.findall(text)))
    unknown = [word for word in words if word not in vocabulary and word not in stop_words()]
    nearest = {word: _nearest(word, vocabulary) for word in unknown[:_MOST_CORRECTIONS]}
    return _WORD.sub(lambda match: nearest.get(fold(match[0])) or match[0], text)


def _nearest(word: str, vocabulary: Counter[str]) -> str:
    slips = 2 if len(word) >= _LONG_WORD else 1
    known = list(vocabulary)
    close = process.extract(word, known, scorer=OSA.distance, score_cutoff=slips, limit=None)
    best = min(close, key=lambda found: (found[1], -vocabulary[found[0]], found[0]), default=None)
    return best[0] if best else ""
