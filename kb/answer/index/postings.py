"""BM25 weights, worked out once so that a question only adds them up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from kb.answer.records import Postings, Row, Table, Vocabulary
from kb.answer.scorer.knowledge import rarity

_SATURATION = 1.2
_LENGTH_EFFECT = 0.6
# Whole numbers keep the site's shards small.
_SCALE = 10


def posting_rows(
    table: Table[Postings], field: str, documents: Sequence[Mapping[str, float]]
) -> Iterator[Row]:
    """`documents` holds each one's term counts."""
    found = defaultdict(list)
    for document, counts in enumerate(documents):
        for term, count in counts.items():
            found[term].append((document, count))
    damping = dampings([sum(counts.values()) for counts in documents])
    for term, having in found.items():
        yield table.row(f"{field}:{term}", weighted_postings(having, damping))


def dampings(lengths: list[float]) -> list[float]:
    """For each document, the count at which a term has half of its greatest weight."""
    typical = sum(lengths) / max(1, sum(map(bool, lengths))) or 1
    return [_SATURATION * (1 + _LENGTH_EFFECT * (length / typical - 1)) for length in lengths]


def weighted_postings(having: list[tuple[int, float]], damping: list[float]) -> Postings:
    scale = _SCALE * rarity(len(having), len(damping))
    flat: Postings = []
    for document, count in having:
        weight = count * (_SATURATION + 1) / (count + damping[document])
        flat += (document, round(scale * weight) or 1)
    return flat


def vocabulary_rows(table: Table[Vocabulary], words: Iterable[str] | Counter[str]) -> Iterator[Row]:
    """Words by first letter, most used first, as `kb.answer.scorer.spelling` reads them."""
    by_letter = defaultdict(list)
    for word, _ in sorted(Counter(words).items(), key=lambda item: (-item[1], item[0])):
        if word.isalpha():
            by_letter[word[0]].append(word)
    for letter, listed in by_letter.items():
        yield table.row(letter, f" {' '.join(listed)} ")
