"""What else a word may be called: the lexicon's translations, slang and keyword names."""

import json
from collections.abc import Iterator
from pathlib import Path

from kb.language.grammar import load_grammar
from kb.language.vocabulary import Lexicon, lexicon_files, read_lexicon
from kb.search.caching import fresh_folder
from kb.search.indexes import terms_signature
from kb.search.terms import words_of
from kb.store.base import Base

_FILE = "synonyms.json"

# A language, and an expression in it.
Meaning = tuple[str, str]


class Synonyms:
    def __init__(self, base: Base) -> None:
        files = lexicon_files(base.root)

        def build(folder: Path) -> None:
            tables = _tables(read_lexicon(files, []))
            (folder / _FILE).write_text(json.dumps(tables), "utf-8")

        with fresh_folder(base, "synonyms", terms_signature(files), build) as folder:
            self.exact, self.inflected = json.loads((folder / _FILE).read_bytes())
        self.longest: int = max((key.count(" ") + 1 for key in self.exact), default=1)

    def of(self, words: list[str]) -> list[Meaning]:
        found = self.exact.get(" ".join(words)) or self.inflected.get(_stem_key(words), [])
        return [(lang, text) for lang, text in found]

    def words(self) -> set[str]:
        return {word for key in self.exact for word in key.split()}


def _tables(lexicon: Lexicon) -> tuple[dict[str, list[Meaning]], dict[str, list[Meaning]]]:
    """Meanings by an expression's words, and by their stems."""
    exact: dict[str, list[Meaning]] = {}
    inflected: dict[str, list[Meaning]] = {}
    for expression, meaning in _pairs(lexicon):
        words = words_of(expression)
        for table, key in ((exact, " ".join(words)), (inflected, _stem_key(words))):
            if words and meaning not in table.setdefault(key, []):
                table[key].append(meaning)
    return exact, inflected


def _pairs(lexicon: Lexicon) -> Iterator[tuple[str, Meaning]]:
    for french, english in lexicon.words.items():
        yield french, ("en", english)
    for slang, meanings in lexicon.slang.items():
        yield from ((slang, meaning) for meaning in meanings.items())
    for concept in lexicon.concepts.values():
        names = concept.keyword.names if concept.keyword else {}
        if "fr" in names and "en" in names:
            yield names["fr"], ("en", names["en"])


def _stem_key(words: list[str]) -> str:
    french = load_grammar().languages["fr"].stems
    return " ".join(french[word] if word.isalpha() else word for word in words)
