"""What the lexicon says twice. These are warnings: the base still answers."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from kb.files.fields import Fields
from kb.language.grammar import load_grammar
from kb.language.vocabulary import Lexicon, Settlement, alternatives, bundled_files, own_files
from kb.model.errors import Place, Problem
from kb.model.languages import LANGUAGES


class _Translation(NamedTuple):
    word: str
    # Only translations for one purpose can disagree: a language, or the spelling of one.
    purpose: str
    meaning: str
    place: Place


def lexicon_problems(lexicon: Lexicon, base_root: Path) -> Iterator[Problem]:
    own = own_files(base_root)
    yield from _repeated_rows(lexicon.settles, own)
    # Apart, since a base may override a bundled word.
    for paths in (bundled_files(), own):
        yield from _second_translations(paths)


def _repeated_rows(rows: Iterable[Settlement], own: list[Path]) -> Iterator[Problem]:
    """Each copy of a row votes, so a repeat tilts the ranking."""
    by_concepts: dict[tuple[str, ...], list[Settlement]] = {}
    for row in rows:
        concepts = sorted("|".join(sorted(alternatives(required))) for required in row.when)
        earlier = by_concepts.setdefault(tuple(concepts), [])
        for first in earlier:
            adds_rules = not set(row.rules) <= set(first.rules)
            # A base cannot edit a bundled row: a row of its own is how it adds a rule.
            if adds_rules and row.place.path in own and first.place.path not in own:
                continue
            cause = f"repeated concept-map row [{', '.join(row.when)}] (first at {first.place})"
            remedy = "move its rules to the first" if adds_rules else "remove it"
            yield Problem(row.place, cause, remedy, warning=True)
            break
        earlier.append(row)


def _second_translations(paths: Iterable[Path]) -> Iterator[Problem]:
    """Words are compared as questions are read: with no regard to accents or capitals."""
    grammar = load_grammar()
    firsts: dict[tuple[str, ...], _Translation] = {}
    reported: set[Place] = set()
    for given in (translation for path in paths for translation in _translations(path)):
        first = firsts.setdefault((given.purpose, *grammar.plain_words(given.word)), given)
        differs = grammar.plain_words(first.meaning) != grammar.plain_words(given.meaning)
        if differs and given.place not in reported:
            reported.add(given.place)
            cause = (
                f"'{given.word}' has two translations: '{given.meaning}', "
                f"and '{first.meaning}' at {first.place}"
            )
            yield Problem(given.place, cause, "keep one, or give both in one entry", warning=True)


def _translations(path: Path) -> Iterator[_Translation]:
    # Faults of form were reported when the lexicon was read.
    document = Fields.read(path, [])
    if document is None:
        return
    if words := document.child("words"):
        yield from (_Translation(w, "en", words.text(w), words.place(w)) for w in words.mapping)
    if slang := document.child("slang"):
        for word in slang.mapping:
            for lang, meaning in slang.localized(word).items():
                yield _Translation(word, lang, meaning, slang.place(word))
    spellings = document.child("spellings")
    for lang in LANGUAGES:
        if spellings and (typed := spellings.child(lang)):
            for word in typed.mapping:
                yield _Translation(word, f"{lang} spelling", typed.text(word), typed.place(word))
