"""Finding the rulings worded like another, at a cost that does not grow with their number."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kb.language.grammar import load_grammar
from kb.model.rulings import Ruling

# A text is compared only with a few of those that share its rarest stems.
_STEMS_LOOKED_UP = 6
_TEXTS_A_STEM = 60
_TEXTS_COMPARED = 20
_NEGATIONS = frozenset({"not", "no", "never", "non", "pas", "jamais", "aucun", "aucune"})


class Resemblance(NamedTuple):
    ruling: Ruling
    lang: str
    # The share of their words that the two questions, then the two verdicts, have in common.
    question: float
    verdict: float
    # Whether just one of the two verdicts is a denial.
    differs_in_negation: bool

    @property
    def likeness(self) -> float:
        return (self.question + self.verdict) / 2


class _Text(NamedTuple):
    ruling: Ruling
    lang: str
    question: frozenset[str]
    verdict: frozenset[str]
    is_denial: bool


class Resemblances:
    """Rare words weigh most. Texts are compared within a language."""

    def __init__(self, rulings: Iterable[Ruling]) -> None:
        self._texts: list[_Text] = []
        self._holding: dict[tuple[str, str], list[int]] = defaultdict(list)
        for ruling in rulings:
            self.add(ruling)
        # Fixed from here on, so that a sheet's own rows cannot make a word look common.
        self._rarest = math.log(2 + len(self._texts))
        self._weights = {
            key: math.log(1 + (1 + len(self._texts)) / (1 + len(places)))
            for key, places in self._holding.items()
        }

    def add(self, ruling: Ruling) -> None:
        for lang in ruling.wordings:
            text = _text(ruling, lang)
            for stem in text.question | text.verdict:
                self._holding[lang, stem].append(len(self._texts))
            self._texts.append(text)

    def nearest(self, ruling: Ruling) -> list[Resemblance]:
        """The closest first; a ruling may come several times."""
        texts = (
            _text(ruling, lang, question)
            for lang, wording in ruling.wordings.items()
            for question in (wording.question, *wording.phrasings)
        )
        found = (self._compared(text, other) for text in texts for other in self._candidates(text))
        return sorted(found, key=lambda one: (-one.likeness, one.ruling.id))

    def between(self, ruling: Ruling, other: Ruling, lang: str) -> Resemblance:
        return self._compared(_text(ruling, lang), _text(other, lang))

    def _candidates(self, text: _Text) -> Iterator[_Text]:
        shared: Counter[int] = Counter()
        for stems in (text.question, text.verdict):
            lists = filter(None, (self._holding.get((text.lang, stem)) for stem in sorted(stems)))
            for places in sorted(lists, key=len)[:_STEMS_LOOKED_UP]:
                shared.update(places[:_TEXTS_A_STEM])
        return (self._texts[place] for place, _ in shared.most_common(_TEXTS_COMPARED))

    def _compared(self, text: _Text, other: _Text) -> Resemblance:
        return Resemblance(
            other.ruling,
            text.lang,
            self._share(text.question, other.question, text.lang),
            self._share(text.verdict, other.verdict, text.lang),
            text.is_denial != other.is_denial,
        )

    def _share(self, one: frozenset[str], other: frozenset[str], lang: str) -> float:
        common, first, second = (
            sum([self._weights.get((lang, stem), self._rarest) for stem in stems])
            for stems in (one & other, one, other)
        )
        return common and common / math.sqrt(first * second)


def _text(ruling: Ruling, lang: str, asked: str = "") -> _Text:
    grammar, wording = load_grammar(), ruling.wording(lang)
    question, verdict = (
        frozenset(grammar.terms(text, lang)) - _NEGATIONS
        for text in (asked or wording.question, wording.verdict)
    )
    is_denial = not _NEGATIONS.isdisjoint(grammar.plain_words(wording.verdict))
    return _Text(ruling, lang, question, verdict, is_denial)
