"""Typos: the known words nearest to an unknown one."""

from kb.answer import records
from kb.answer.records import Table, Vocabulary
from kb.answer.tables import Tables

_SHORTEST = 4
_LONG = 9


def is_known(tables: Tables, vocabulary: Table[Vocabulary], word: str) -> bool:
    return f" {word} " in (tables.get(vocabulary, word[0]) or "")


def is_any_word(tables: Tables, word: str) -> bool:
    """If so, it is no typo."""
    vocabularies = (records.WORDS, records.CARD_WORDS, records.NAME_WORDS)
    return any(is_known(tables, vocabulary, word) for vocabulary in vocabularies)


def near_words(tables: Tables, vocabulary: Table[Vocabulary], word: str) -> list[str]:
    """Those at the least distance, most used first. A typo rarely hits the first letter."""
    if len(word) < _SHORTEST or not word.isalpha():
        return []
    from rapidfuzz.distance.OSA import distance

    most = 2 if len(word) >= _LONG else 1
    found: list[list[str]] = [[] for _ in range(most + 2)]
    for known in (tables.get(vocabulary, word[0]) or "").split():
        # Two letters more make another word: "unearthly" is no slip for "unearth".
        if abs(len(known) - len(word)) <= 1:
            found[distance(word, known, score_cutoff=most)].append(known)
    return next((words for words in found[: most + 1] if words), [])
