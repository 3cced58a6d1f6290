"""Finding the lexicon's phrases in a text. The longest wins where they overlap."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from kb.answer.records import Meaning, Phrases, Table
from kb.answer.tables import Tables
from kb.language.grammar import Language, Word

GAP = "..."
_GAP_WORDS = 6


class Found(NamedTuple, Generic[Meaning]):
    positions: tuple[int, ...]
    meaning: Meaning


def find_phrases(
    tables: Tables,
    table: Table[Phrases[Meaning]],
    words: Sequence[Word],
    lang: str,
    language: Language,
) -> list[Found[Meaning]]:
    kept = [index for index, word in enumerate(words) if word.text not in language.articles]
    stems = [language.stems[words[index].text] for index in kept]
    sentences = [words[index].sentence for index in kept]
    present = {*stems, GAP}
    found = []
    for start, stem in enumerate(stems):
        for rest, meaning in tables.get(table, f"{lang}:{stem}") or ():
            if present.issuperset(rest) and (matched := _match(rest, stems, sentences, start)):
                found.append(Found(tuple(kept[index] for index in matched), meaning))
    longer = [set(phrase.positions) for phrase in found if len(phrase.positions) > 1]
    return [one for one in found if not any(other > set(one.positions) for other in longer)]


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
