"""Card names, keyed by their first word, each with how far it is also plain language."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from kb.answer.index.postings import vocabulary_rows
from kb.answer.records import (
    BACK_FACE,
    COMPLETION_LETTERS,
    DISTINCTIVE,
    FACE,
    NICKNAME,
    PARTIAL,
    SHORT,
    UNRANKED,
    WHOLE,
    Completions,
    Name,
    Row,
    Table,
    Vocabulary,
)
from kb.language.folding import name_key
from kb.language.grammar import load_grammar

# Players shorten only the names that they say often, and legends'.
_MOST_PLAYED = 2_500
_SHORTEST_PARTIAL = 5


class Naming(NamedTuple):
    name: str
    # The card's full English name.
    card: str
    lang: str
    is_face: bool
    rank: int = UNRANKED
    is_legend: bool = False


def name_rows(
    tables: tuple[Table[list[Name]], Table[Vocabulary], Table[Completions]],
    namings: Iterable[Naming],
    plainness: Callable[[list[str]], int],
    nicknames: Iterable[Naming] = (),
) -> Iterator[Row]:
    grammar = load_grammar()
    by_first: dict[str, list[Name]] = defaultdict(list)
    by_start: dict[str, Completions] = defaultdict(list)
    vocabulary = []

    def add(naming: Naming, words: list[str], part: int, how_plain: int) -> None:
        first, *others = (grammar.singular[word] for word in words)
        by_first[first].append(Name(others, naming.card, naming.lang, part, how_plain, naming.rank))

    for naming in sorted(namings, key=lambda naming: (naming.rank, naming.name)):
        name, card = naming.name, naming.card
        by_start[name_key(name)[:COMPLETION_LETTERS]].append(
            [name] if name == card else [name, card]
        )
        words = grammar.plain_words(name)
        vocabulary += words
        for form, part in _forms(naming, words) if words else ():
            how_plain = plainness(form)
            if part != PARTIAL or how_plain == DISTINCTIVE:
                add(naming, form, part, how_plain)
    for naming in nicknames:
        if words := grammar.plain_words(naming.name):
            add(naming, words, SHORT, NICKNAME)
            vocabulary += words
    names, words_table, completions = tables
    yield from (names.row(first, listed) for first, listed in by_first.items())
    yield from vocabulary_rows(words_table, vocabulary)
    yield from (completions.row(start, listed) for start, listed in by_start.items())


def _forms(naming: Naming, words: list[str]) -> Iterator[tuple[list[str], int]]:
    grammar = load_grammar()
    language = grammar.languages[naming.lang]
    face = BACK_FACE if naming.card.endswith(f"// {naming.name}") else FACE
    part = face if naming.is_face else WHOLE
    yield words, part
    if "//" in naming.name:
        return
    if len(words) > 2 and words[0] in language.articles:
        words = words[1:]
        yield words, max(part, SHORT)
    if "," in naming.name:
        if short := grammar.plain_words(naming.name.partition(",")[0]):
            yield short, SHORT
        return
    is_much_played = naming.rank <= _MOST_PLAYED
    if (
        len(words) > 1
        and len(words[0]) >= _SHORTEST_PARTIAL
        and (naming.is_legend or is_much_played)
    ):
        yield words[:1], PARTIAL
    if len(words) > 2 and is_much_played:
        yield words[:2], PARTIAL
