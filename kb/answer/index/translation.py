"""French → English stems, learned from the cards' parallel texts (IBM model 1)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count

from kb.language.grammar import load_grammar
from kb.model.cards import Card

_ROUNDS = 4
_LONGEST_SENTENCE = 18
# Each word is learned from this many sentences at most: more only costs time.
_SENTENCES_A_WORD = 30
_LEAST_SENTENCES = 3
_LEAST_SHARE = 0.2

Pair = tuple[tuple[str, ...], tuple[str, ...]]


def learn_translations(cards: Iterable[Card]) -> dict[str, list[tuple[str, float]]]:
    seen: Counter[str] = Counter()
    pairs = []
    sentences = dict.fromkeys(pair for card in cards for pair in _sentence_pairs(card))
    for french, english in dict.fromkeys(_stemmed(sentences)):
        if any(seen[stem] < _SENTENCES_A_WORD for stem in french):
            seen.update(french)
            pairs.append((french, english))
    learned = {}
    for stem, options in _chances(pairs).items():
        best = sorted(options.items(), key=lambda option: -option[1])[:2]
        if seen[stem] >= _LEAST_SENTENCES and best[0][1] >= _LEAST_SHARE:
            learned[stem] = [(w, round(p / best[0][1], 2)) for w, p in best if p >= _LEAST_SHARE]
    return learned


def _chances(pairs: list[Pair]) -> dict[str, dict[str, float]]:
    """By French stem and English stem. Each such couple is a cell, in lists that are quick."""
    cells: dict[str, dict[str, int]] = defaultdict(partial(defaultdict, count().__next__))
    # For each English word of each pair, the cells of the French words that may explain it.
    rivals = []
    for french, english in pairs:
        rows = [cells[stem] for stem in french]
        rivals += [[row[word] for row in rows] for word in english]
    chances = [1.0] * sum(map(len, cells.values()))
    for _ in range(_ROUNDS):
        counts = [0.0] * len(chances)
        for rival_cells in rivals:
            total = 0.0
            for cell in rival_cells:
                total += chances[cell]
            for cell in rival_cells:
                counts[cell] += chances[cell] / total
        for row in cells.values():
            total = sum([counts[cell] for cell in row.values()])
            for cell in row.values():
                chances[cell] = counts[cell] / total
    return {stem: {w: chances[cell] for w, cell in row.items()} for stem, row in cells.items()}


def _sentence_pairs(card: Card) -> Iterator[tuple[str, str]]:
    for face, printed in zip(card.faces, card.french, strict=False):
        english = [face.type_line, *_sentences(face.text.replace(face.name, ""))]
        french = [printed.type_line, *_sentences(printed.text.replace(printed.name, ""))]
        # Unequal counts mean that the Oracle text has changed since the French was printed.
        if printed.name and len(english) == len(french):
            yield from zip(french, english, strict=True)


def _stemmed(sentences: Iterable[tuple[str, str]]) -> Iterator[Pair]:
    terms = load_grammar().terms
    for french, english in sentences:
        left = tuple(dict.fromkeys(terms(french, "fr")))
        right = tuple(dict.fromkeys(terms(english, "en")))
        if french != english and right and 0 < len(left) <= _LONGEST_SENTENCE:
            yield left, right


def _sentences(text: str) -> list[str]:
    return [part for part in text.replace("\n", ".").replace("(", ".").split(".") if len(part) > 2]
