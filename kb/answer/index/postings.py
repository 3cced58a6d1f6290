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
    lengths = [sum(counts.values()) for counts in documents]
    typical = sum(lengths) / max(1, sum(map(bool, lengths))) or 1
    found = defaultdict(list)
    for document, counts in enumerate(documents):
        damping = _SATURATION * (1 + _LENGTH_EFFECT * (lengths[document] / typical - 1))
        for term, count in counts.items():
            found[term].append((document, count * (_SATURATION + 1) / (count + damping)))
    for term, having in found.items():
        scale = _SCALE * rarity(len(having), len(documents))
        flat = [n for document, weight in having for n in (document, round(scale * weight) or 1)]
        yield table.row(f"{field}:{term}", flat)


def vocabulary_rows(table: Table[Vocabulary], words: Iterable[str] | Counter[str]) -> Iterator[Row]:
    """Words by first letter, most used first, as `kb.answer.scorer.spelling` reads them."""
    by_letter = defaultdict(list)
    for word, _ in sorted(Counter(words).items(), key=lambda item: (-item[1], item[0])):
        if word.isalpha():
            by_letter[word[0]].append(word)
    for letter, listed in by_letter.items():
        yield table.row(letter, f" {' '.join(listed)} ")
