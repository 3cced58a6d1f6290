"""Cutting text into words and reducing them to stems, as grammar.yaml says."""

import re
import sys
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypedDict

from kb.language.folding import PLAIN_FORMS, unaccent
from kb.language.remembering import Remembered, gathered

GRAMMAR_FILE = Path(__file__).with_name("grammar.yaml")
_SENTENCE_ENDS = frozenset(".?!;\n")


class LanguageData(TypedDict):
    """As in grammar.yaml, which explains each field. A text is a list of words."""

    markers: str
    articles: str
    stop: str
    elisions: str
    card_cues: str
    card_verbs: str
    plain_heads: str
    legality_tails: str
    verb_leads: str
    question_leads: str
    narration: str
    card_nouns: dict[str, str]
    irregular: dict[str, str]
    endings: list[list[str]]


class GrammarData(TypedDict):
    word: str
    contractions: list[list[str]]
    sizes: list[list[str]]
    singular: list[list[str]]
    languages: dict[str, LanguageData]
    plain_forms: dict[str, str]


class Word(NamedTuple):
    text: str
    capital: bool
    sentence: int


class Rewrites(dict[str, str]):
    """Patterns applied in order to a word: `rewrites[word]`. Results are remembered."""

    def __init__(self, steps: list[list[str]], flags: int = 0) -> None:
        self._steps = [(re.compile(old, flags), new.replace("$", "\\")) for old, new in steps]

    def apply(self, text: str) -> str:
        for pattern, replacement in self._steps:
            # Most steps do not apply, and `sub` would prepare its replacement all the same.
            if pattern.search(text):
                text = pattern.sub(replacement, text)
        return text

    def __missing__(self, word: str) -> str:
        self[word] = result = self.apply(word)
        return result


class Language:
    def __init__(self, data: LanguageData, sizes: list[list[str]]) -> None:
        self.markers = frozenset(data["markers"].split())
        self.articles = frozenset(data["articles"].split())
        self.stop = self.articles | frozenset(data["stop"].split())
        self.card_cues = frozenset(data["card_cues"].split())
        self.elisions: list[str] = data["elisions"].split()
        self.verb_leads = frozenset(data["verb_leads"].split())
        self.card_verbs = frozenset(data["card_verbs"].split())
        self.legality_tails = frozenset(data["legality_tails"].split())
        self.plain_heads = frozenset(data["plain_heads"].split())
        self.question_leads = frozenset(data["question_leads"].split())
        self.narration = self.card_cues | frozenset(data["narration"].split())
        self.card_nouns: Mapping[str, str] = data["card_nouns"]
        self.stems = Rewrites(sizes + data["endings"])
        for form, base in data["irregular"].items():
            # A word given as its own base is kept whole.
            self.stems[form] = base if form == base else self.stems.apply(base)


class Grammar:
    def __init__(self, data: GrammarData) -> None:
        self.data = data
        self._word = re.compile(data["word"])
        self._contractions = Rewrites(data["contractions"], re.IGNORECASE)
        self.singular = Rewrites(data["singular"])
        self.languages = {
            lang: Language(language, data["sizes"]) for lang, language in data["languages"].items()
        }
        # By chunk: what stands between two spaces.
        self._pieces = Remembered(self._chunk_pieces)
        self._plain_words = Remembered(self._chunk_words)
        self._terms = {
            lang: Remembered(partial(self._chunk_terms, language))
            for lang, language in self.languages.items()
        }

    def pieces(self, text: str) -> list[str]:
        """Words with their capitals, and the marks that end sentences."""
        return gathered(self._pieces, text.split(" "))

    def words(self, text: str) -> list[Word]:
        found = []
        sentence = 0
        for piece in self.pieces(text):
            if piece in _SENTENCE_ENDS:
                sentence += 1
            else:
                found.append(Word(piece.lower(), piece[0].isupper(), sentence))
        return found

    def asking_sentences(self, text: str, lang: str) -> set[int]:
        """By their number, as `words` gives it."""
        asking, sentence, is_start = set(), 0, True
        for piece in self.pieces(text):
            if piece == "?" or (is_start and piece.lower() in self.languages[lang].question_leads):
                asking.add(sentence)
            is_start = piece in _SENTENCE_ENDS
            sentence += is_start
        return asking

    def plain_words(self, text: str) -> list[str]:
        return gathered(self._plain_words, text.split(" "))

    def terms(self, text: str, lang: str) -> list[str]:
        """The stems worth searching for, in order."""
        return gathered(self._terms[lang], text.split(" "))

    def marker_balance(self, words: list[str]) -> float:
        """Above zero for French, below for English."""
        french, english = self.languages["fr"].markers, self.languages["en"].markers
        return sum((word in french) - (word in english) for word in words)

    def _chunk_pieces(self, chunk: str) -> tuple[str, ...]:
        pieces = self._word.findall(self._contractions.apply(unaccent(chunk)))
        # With one object for each word, later look-ups compare no letters.
        return tuple(map(sys.intern, pieces))

    def _chunk_words(self, chunk: str) -> tuple[str, ...]:
        pieces = self._pieces[chunk]
        return tuple([sys.intern(piece.lower()) for piece in pieces if piece not in _SENTENCE_ENDS])

    def _chunk_terms(self, language: Language, chunk: str) -> tuple[str, ...]:
        words = self._plain_words[chunk]
        return tuple([language.stems[word] for word in words if word not in language.stop])


@cache
def load_grammar() -> Grammar:
    from kb.files.yaml_tree import read_own_yaml

    data: GrammarData = read_own_yaml(GRAMMAR_FILE)
    data["plain_forms"] = PLAIN_FORMS
    return Grammar(data)


def detect_language(text: str) -> str:
    """For a whole text. A short question also needs the vocabulary, as the scorer has it."""
    grammar = load_grammar()
    return "fr" if grammar.marker_balance(grammar.plain_words(text)) > 0 else "en"
