"""Finding the lexicon's phrases in a text. The longest wins where they overlap."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Generic, NamedTuple

from kb.answer.records import Meaning, Phrases, Table
from kb.answer.tables import Tables
from kb.language.grammar import Language, Word
from kb.language.remembering import Remembered

GAP = "..."
_GAP_WORDS = 6


class Found(NamedTuple, Generic[Meaning]):
    positions: tuple[int, ...]
    meaning: Meaning


class PhraseFinder(Generic[Meaning]):
    def __init__(
        self, tables: Tables, table: Table[Phrases[Meaning]], lang: str, language: Language
    ) -> None:
        self._language = language
        self._by_first = Remembered(
            lambda stem: _by_second(tables.get(table, f"{lang}:{stem}") or [])
        )

    def find(self, words: Sequence[Word]) -> list[Found[Meaning]]:
        language = self._language
        kept = [index for index, word in enumerate(words) if word.text not in language.articles]
        stems = [language.stems[words[index].text] for index in kept]
        sentences = [words[index].sentence for index in kept]
        present = {*stems, GAP}
        found = []
        for start, (first, second) in enumerate(pairwise([*stems, GAP])):
            starting = self._by_first[first]
            for rest, meaning in starting.get(second) or starting[GAP]:
                if present.issuperset(rest) and (matched := _match(rest, stems, sentences, start)):
                    found.append(Found(tuple([kept[index] for index in matched]), meaning))
        longer = [set(phrase.positions) for phrase in found if len(phrase.positions) > 1]
        return [one for one in found if not any(map(set(one.positions).__lt__, longer))]


def _by_second(phrases: Phrases[Meaning]) -> dict[str, Phrases[Meaning]]:
    """In order, those that can go on with each stem. Under GAP, those that can with any."""
    groups: dict[str, Phrases[Meaning]] = {GAP: []}
    for phrase in phrases:
        second = next(iter(phrase[0]), GAP)
        if second not in groups:
            groups[second] = groups[GAP].copy()
        for group in groups.values() if second == GAP else [groups[second]]:
            group.append(phrase)
    return groups


def _match(rest: list[str], stems: list[str], sentences: list[int], start: int) -> list[int]:
    matched = [start]
    reach = 1
    for wanted in rest:
        if wanted == GAP:
            reach = 1 + _GAP_WORDS
            continue
        after = matched[-1] + 1
        for index in range(after, min(after + reach, len(stems))):
            if stems[index] == wanted and sentences[index] == sentences[start]:
                matched.append(index)
                break
        else:
            return []
        reach = 1
    return matched
