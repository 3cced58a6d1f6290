"""Reading a query. Quotes make a phrase; nothing else is syntax."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from kb.language.folding import name_key
from kb.model.languages import LANGUAGES
from kb.model.mentions import find_mentions
from kb.search.synonyms import Synonyms
from kb.search.terms import Term, spaced, stems, stop_words, words_of

_QUOTED = re.compile(r'["“”«„]([^"“”«»„]*)["“”»]')
# A synonym counts for less than the word typed, and for little when that word is good English
# as it stands: "main" is then a phase before it is a hand.
_SYNONYM, _DOUBTFUL_SYNONYM = 0.9, 0.3


@dataclass(frozen=True)
class Reading:
    """One way to meet a clause: with all these terms and, if there is one, this exact phrase."""

    terms: tuple[Term, ...]
    phrase: str = ""
    weight: float = 1.0


Clause = tuple[Reading, ...]


@dataclass(frozen=True)
class Query:
    """An entry must meet every clause, or bear one of the names."""

    clauses: tuple[Clause, ...]
    names: dict[str, float]
    # All the words as typed, in the form of a phrase.
    wording: str


def read_query(text: str, synonyms: Synonyms, is_english: Callable[[list[str]], bool]) -> Query:
    def meanings(words: list[str]) -> Iterator[tuple[str, str, float]]:
        for lang, meaning in synonyms.of(words):
            yield lang, meaning, _DOUBTFUL_SYNONYM if is_english(words) else _SYNONYM

    def clause(words: list[str], *, exact: bool) -> Clause:
        wordings = [(lang, words, 1.0) for lang in LANGUAGES]
        wordings += [(lang, words_of(other), weight) for lang, other, weight in meanings(words)]
        readings = (_reading(*wording, exact=exact) for wording in wordings)
        return tuple(reading for reading in readings if reading.terms or reading.phrase)

    # In lower case, as 702.19B would be cut in two.
    text = text.lower()
    for mention in reversed(list(find_mentions(text))):
        # A range is found by its first rule, as texts that mention it are indexed.
        text = text[: mention.start] + mention.first + text[mention.end :]
    clauses: list[Clause] = []
    for position, piece in enumerate(_QUOTED.split(text)):
        if words := words_of(piece):
            is_quoted = position % 2 == 1
            groups = [words] if is_quoted else _expressions(words, synonyms)
            clauses += (clause(group, exact=is_quoted) for group in groups)
    words = words_of(text)
    if words and not clauses:
        # Only words too common to index, such as "if you do".
        clauses.append(clause(words, exact=True))
    names = {name_key(other): weight for _, other, weight in meanings(words)}
    return Query(tuple(dict.fromkeys(clauses)), names | {name_key(text): 1.0}, spaced(words))


def _reading(lang: str, words: list[str], weight: float, *, exact: bool) -> Reading:
    terms = tuple(Term(lang, stem) for stem in dict.fromkeys(stems(words, lang)))
    return Reading(terms, spaced(words) if exact and words else "", weight)


def _expressions(words: list[str], synonyms: Synonyms) -> Iterator[list[str]]:
    """Word by word, but "champ de bataille" in one piece; without the commonest words."""
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + synonyms.longest), start + 1, -1)
        end = next((end for end in ends if synonyms.of(words[start:end])), start + 1)
        if not stop_words().issuperset(words[start:end]):
            yield words[start:end]
        start = end
