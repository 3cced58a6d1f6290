"""Typos: the known words nearest to an unknown one."""

from kb.answer import records
from kb.answer.records import Table, Vocabulary
from kb.answer.tables import Tables
from kb.language.folding import name_key

_SHORTEST = 4
_LONG = 9
_LETTERS_A_SLIP = 7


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


def is_slip(typed: str, meant: str) -> bool:
    if len(meant) < _SHORTEST or len(typed) < _SHORTEST - 1 or abs(len(typed) - len(meant)) > 1:
        return False
    from rapidfuzz.distance.OSA import distance

    return distance(typed, meant) <= (2 if len(typed) >= _LONG else 1)


def is_one_slip(typed: str, meant: str) -> bool:
    from rapidfuzz.distance.OSA import distance

    return distance(typed, meant) <= 1


def completions(tables: Tables, key: str) -> list[tuple[str, str]]:
    """The names that start as this key does, each with its card, most played first."""
    return [
        (row[0], row[-1])
        for table in (records.COMPLETIONS, records.CITED_COMPLETIONS)
        for row in tables.get(table, key[: records.COMPLETION_LETTERS]) or ()
    ]


def near_names(tables: Tables, typed: str) -> list[str]:
    """The cards nearest to what is surely meant as a name; else those whose name starts so."""
    from rapidfuzz.distance.OSA import distance

    key = name_key(typed)
    names = [(name_key(name), card) for name, card in completions(tables, key)]
    joined = key.replace(" ", "")
    distances = [distance(joined, name.replace(" ", "")) for name, _ in names]
    least = min([len(joined) // _LETTERS_A_SLIP, *distances])
    near = [card for (_, card), far in zip(names, distances, strict=True) if far == least]
    return list(dict.fromkeys(near or (card for name, card in names if name.startswith(f"{key} "))))
