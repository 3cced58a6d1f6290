"""How alike two texts are: by shared words and word pairs, the rare ones weighing most."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

Features = frozenset[str]
Pair = tuple[str, str]

# Cutting words short stands in for a stemmer in any language.
_STEM_LETTERS = 6
# A feature that more texts than this share is too common to suggest a candidate.
_MOST_HOLDERS = 40
_CANDIDATES = 10


def features(words: Sequence[str]) -> Features:
    stems = [word.removesuffix("s")[:_STEM_LETTERS] for word in words]
    return frozenset([*stems, *map(" ".join, pairwise(stems))])


def union(texts: Iterable[Features]) -> Features:
    return frozenset().union(*texts)


class Likeness:
    """Compares the texts of an old and a new collection, each named by a key."""

    def __init__(self, old: Mapping[str, Features], new: Mapping[str, Features]) -> None:
        self.old, self.new = old, new
        texts = [*old.values(), *new.values()]
        counts = Counter(feature for text in texts for feature in text)
        # One changed word breaks two pairs, so a pair counts for half.
        self._weights = {
            feature: math.log(1 + len(texts) / count) * (0.5 if " " in feature else 1)
            for feature, count in counts.items()
        }
        self._old_weights = {key: self.weight(text) for key, text in old.items()}
        self._new_weights = {key: self.weight(text) for key, text in new.items()}
        self._holders: dict[str, list[str]] = defaultdict(list)
        for key, text in new.items():
            for feature in text:
                self._holders[feature].append(key)

    def weight(self, text: Iterable[str]) -> float:
        return math.fsum(map(self._weights.__getitem__, text))

    def between(self, old: str, new: str) -> float:
        """From 0, nothing in common, to 1."""
        size = math.sqrt(self._old_weights[old] * self._new_weights[new])
        return self.weight(self.old[old] & self.new[new]) / size if size else 0.0

    def of(self, one: Features, other: Features) -> float:
        """As `between`, for parts of the texts."""
        size = math.sqrt(self.weight(one) * self.weight(other))
        return self.weight(one & other) / size if size else 0.0

    def share(self, text: Features, found_in: Features) -> float:
        return self.weight(text & found_in) / (self.weight(text) or 1)

    def candidates(self, old: str) -> list[str]:
        """The new texts that share the most rare features with an old one."""
        shared: dict[str, float] = defaultdict(float)
        for feature in sorted(self.old[old]):
            holders = self._holders.get(feature, ())
            if len(holders) <= _MOST_HOLDERS:
                for key in holders:
                    shared[key] += self._weights[feature]
        ranked = sorted(shared, key=lambda key: -shared[key] / math.sqrt(self._new_weights[key]))
        return ranked[:_CANDIDATES]


def clear_winners(scores: Mapping[Pair, float], least: float, margin: float) -> list[Pair]:
    """The pairs that score enough, and beat by a margin every rival for either of their ends."""
    rivals: dict[tuple[int, str], list[float]] = defaultdict(list)
    for pair, score in scores.items():
        for end in enumerate(pair):
            rivals[end].append(score)
    return [
        pair
        for pair, score in scores.items()
        if score >= least
        and all(sum(rival > score - margin for rival in rivals[e]) == 1 for e in enumerate(pair))
    ]
