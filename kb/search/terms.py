"""From words to the terms of an index: the same for entries and for queries."""

from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

from kb.language.grammar import load_grammar
from kb.language.remembering import Remembered
from kb.model.languages import LANGUAGES

# Besides a field for each language, an index has whole names and a tag for the filters.
NAME_FIELD = "name"
TAG_FIELD = "tag"


class Term(NamedTuple):
    field: str
    text: str


def _stem(lang: str, word: str) -> str:
    if word in stop_words():
        return ""
    # Figures stay as typed: +2/+2 is not +3/+3.
    return load_grammar().languages[lang].stems[word] if word.isalpha() else word


# Card text repeats itself.
_STEMS = {lang: Remembered(partial(_stem, lang)) for lang in LANGUAGES}


def words_of(text: str) -> list[str]:
    return load_grammar().plain_words(text)


@cache
def stop_words() -> frozenset[str]:
    """Of both languages, since a few keywords do not say which one they are in."""
    return frozenset().union(*(language.stop for language in load_grammar().languages.values()))


def stems(words: Iterable[str], lang: str) -> list[str]:
    """Of the words worth searching for."""
    return list(filter(None, map(_STEMS[lang].__getitem__, words)))


def spaced(words: Iterable[str]) -> str:
    """In this form, a phrase is a substring of the texts that hold it."""
    return f" {' '.join(words)} "
