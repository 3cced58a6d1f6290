"""Card names, keyed by their first word, each with how far it is also plain language."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from kb.answer.index.postings import vocabulary_rows
from kb.answer.records import BACK_FACE, FACE, SHORT, WHOLE, Name, Row, Table, Vocabulary
from kb.language.grammar import load_grammar

# (name, the card's full English name, its language, whether it is one face's)
Naming = tuple[str, str, str, bool]


def name_rows(
    tables: tuple[Table[list[Name]], Table[Vocabulary]],
    namings: Iterable[Naming],
    plainness: Callable[[list[str]], int],
) -> Iterator[Row]:
    """`tables` are for the names and for their words."""
    grammar = load_grammar()
    by_first = defaultdict(list)
    vocabulary = []
    for name, card, lang, is_face in namings:
        face = BACK_FACE if card.endswith(f"// {name}") else FACE
        forms = [(name, face if is_face else WHOLE)]
        if "," in name and "//" not in name:
            forms.append((name.partition(",")[0], SHORT))
        for form, part in forms:
            if words := grammar.plain_words(form):
                vocabulary += words
                first, *others = (grammar.singular[word] for word in words)
                by_first[first].append(Name(others, card, lang, part, plainness(words)))
    yield from (tables[0].row(first, names) for first, names in by_first.items())
    yield from vocabulary_rows(tables[1], vocabulary)
