"""The documents that meet a query, best first."""

import math
from collections.abc import Iterator

from kb.search.documents import Stored
from kb.search.index import Index
from kb.search.indexes import Filters, OpenIndex
from kb.search.query import Clause, Query, Reading
from kb.search.terms import NAME_FIELD, Term

# Words alone score between 0 and 1, so an entry of that very name comes first.
_NAME_BONUS = 2.0
# For holding the words as typed, side by side. It takes a stored entry to tell, so only the best
# are looked at.
_WORDING_BONUS, _REORDERED = 0.15, 200

Scores = dict[int, float]


def ranked(searched: list[OpenIndex], query: Query) -> Iterator[Stored]:
    """What is stored of each, read only as far as the caller goes."""
    found = sorted(_scored(searched, query), key=lambda hit: (-hit[0], hit[1], hit[2]))
    entries = ((score, searched[opened].index.stored(number)) for score, opened, number in found)
    best = [entry for _, entry in zip(range(_REORDERED), entries, strict=False)]
    best.sort(key=lambda hit: -hit[0] - _WORDING_BONUS * (query.wording in hit[1]["words"]))
    for part in (best, entries):
        yield from (entry for _, entry in part if _has_phrases(entry["words"], query))


def _scored(searched: list[OpenIndex], query: Query) -> Iterator[tuple[float, int, int]]:
    """As (score, position of the opened, document number)."""
    size = sum(len(opened.index) for opened in searched)
    met = [[_meeting(opened.index, clause) for opened in searched] for clause in query.clauses]
    # Of a clause and not of a term, or a rare synonym would outweigh the word typed.
    rarities = [math.log(1 + (size + 1) / (1 + sum(map(len, row)))) for row in met]
    shares = [rarity / sum(rarities) for rarity in rarities]
    for position, opened in enumerate(searched):
        scores = _in_all([(row[position], share) for row, share in zip(met, shares, strict=True)])
        names = [(opened.index.postings(Term(NAME_FIELD, n)), w) for n, w in query.names.items()]
        for number, weight in _in_any(names).items():
            scores[number] = scores.get(number, 0) + _NAME_BONUS * weight
        if scores and opened.filters != Filters():
            allowed = opened.index.tagged(opened.filters.admit)
            scores = {number: score for number, score in scores.items() if number in allowed}
        yield from ((score, position, number) for number, score in scores.items())


def _meeting(index: Index, clause: Clause) -> Scores:
    return _in_any([(_holding(index, reading), reading.weight) for reading in clause])


def _holding(index: Index, reading: Reading) -> Scores:
    if not reading.terms:
        return dict.fromkeys(range(len(index)), 0.0)
    return _in_all([(index.postings(term), 1 / len(reading.terms)) for term in reading.terms])


def _in_all(parts: list[tuple[Scores, float]]) -> Scores:
    """The documents common to all the parts, each with its weighted sum."""
    common = set.intersection(*(set(scores) for scores, _ in parts)) if parts else set()
    return {n: sum(scores[n] * weight for scores, weight in parts) for n in common}


def _in_any(parts: list[tuple[Scores, float]]) -> Scores:
    """The documents of any part, each with its best weighted score."""
    best: Scores = {}
    for scores, weight in parts:
        for number, score in scores.items():
            best[number] = max(score * weight, best.get(number, 0))
    return best


def _has_phrases(words: str, query: Query) -> bool:
    return all(any(reading.phrase in words for reading in clause) for clause in query.clauses)
