"""What to tell someone who typed a name that is not known."""

from collections.abc import Callable, Collection

_LEAST_LIKENESS = 70
# Among 30,000 card names, something is always that near.
_LEAST_LIKENESS_OF_FOLDED = 80


def suggestion(
    word: str,
    known: Collection[str],
    otherwise: str = "",
    *,
    fold: Callable[[str], str] | None = None,
) -> str:
    """The remedy for a word that is not among the known ones. `fold` is for names of cards."""
    from rapidfuzz import fuzz, process

    least = _LEAST_LIKENESS_OF_FOLDED if fold else _LEAST_LIKENESS
    names = list(known)
    close = process.extractOne(word, names, scorer=fuzz.ratio, processor=fold, score_cutoff=least)
    if close:
        return f"did you mean '{close[0]}'?"
    return otherwise or f"use one of: {', '.join(names)}"
