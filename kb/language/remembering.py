"""Text repeats itself: what is worked out from a word is kept for its next use."""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import iadd
from typing import TypeVar

Result = TypeVar("Result")

# More than all the cards have, and a bound for a process that answers for months.
_MOST_WORDS = 200_000


class Remembered(dict[str, Result]):
    """`remembered[word]`, at a fraction of the cost of a call through `lru_cache`."""

    def __init__(self, work: Callable[[str], Result]) -> None:
        self._work = work

    def __missing__(self, word: str) -> Result:
        if len(self) >= _MOST_WORDS:
            self.clear()
        self[word] = result = self._work(word)
        return result


def gathered(results: Remembered[tuple[Result, ...]], words: Iterable[str]) -> list[Result]:
    """The results of all the words, end to end."""
    return reduce(iadd, map(results.__getitem__, words), [])
