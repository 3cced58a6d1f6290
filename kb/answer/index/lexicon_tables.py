"""The lexicon, as phrases ready to match."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from kb.answer import records
from kb.answer.records import Meaning, Phrases, Row, Setup, Table, Weights
from kb.answer.scorer.legality import AS_COMMANDER
from kb.answer.scorer.phrases import GAP
from kb.answer.tables import Tables
from kb.catalog.catalog import Catalog
from kb.catalog.labels import area_labels
from kb.files.yaml_tree import read_own_yaml
from kb.language.grammar import load_grammar
from kb.language.vocabulary import Lexicon
from kb.model.languages import LANGUAGES, pick
from kb.oracle.marks import marks

WEIGHTS_FILE = Path(__file__).parent.parent / "weights.yaml"
# (language, phrase, what it means)
Phrase = tuple[str, str, Meaning]


def lexicon_rows(catalog: Catalog, _: Tables) -> Iterator[Row]:
    catalog.base.progress.step("Indexing the lexicon")
    lexicon, grammar = catalog.lexicon, load_grammar()
    concepts = lexicon.concepts
    setup: Setup = {
        "grammar": grammar.data,
        "weights": read_weights(),
        "implies": {name: _broader(lexicon, name) for name in concepts if concepts[name].implies},
        "excludes": {name: c.excludes for name, c in concepts.items() if c.excludes},
        "variants": lexicon.variants,
        "question_kinds": lexicon.question_kinds,
        "overrides": {
            name: {"rules": list(mark.rules), "concepts": list(mark.concepts)}
            for name, mark in marks().items()
            if mark.group == "overrides"
        },
        "formats": {name: titles[0] for name, titles in lexicon.formats.items()},
        "legality_words": _legality_words(lexicon),
        "labels": area_labels("answer"),
    }
    yield records.SETUP.row("", setup)
    yield from phrase_rows(records.CONCEPT_PHRASES, _concept_phrases(lexicon))
    keywords = {
        f"{lang}:{''.join(grammar.plain_words(title))}": name
        for name, concept in concepts.items()
        for lang, title in (concept.keyword.names.items() if concept.keyword else ())
        if grammar.plain_words(title)
    }
    yield from (records.KEYWORD_NAMES.row(key, name) for key, name in keywords.items())
    titles = lexicon.formats | {AS_COMMANDER: lexicon.legality_words.get(AS_COMMANDER, ())}
    formats = ((lang, one, name) for name in titles for one in titles[name] for lang in LANGUAGES)
    yield from phrase_rows(records.FORMAT_PHRASES, formats)
    hints = ((lang, h, name) for name, c in concepts.items() for h in c.hints for lang in LANGUAGES)
    yield from phrase_rows(records.HINTS, hints)
    yield from phrase_rows(records.TRANSLATIONS, _translations(lexicon))
    slang = (
        (lang, word, {into: grammar.plain_words(pick(plain, into)) for into in LANGUAGES})
        for word, plain in lexicon.slang.items()
        for lang in LANGUAGES
        if plain
    )
    yield from phrase_rows(records.SLANG, slang)
    spellings = {
        f"{lang}:{''.join(grammar.plain_words(typed))}": grammar.plain_words(meant)
        for lang, pairs in lexicon.spellings.items()
        for typed, meant in pairs.items()
    }
    yield from (records.SPELLINGS.row(key, meant) for key, meant in spellings.items())
    every_phrase = (
        phrase for _, phrase, _ in (*_concept_phrases(lexicon), *_translations(lexicon))
    )
    words = {
        word for phrase in (*every_phrase, *lexicon.slang) for word in grammar.plain_words(phrase)
    }
    yield records.LEXICON_WORDS.row("", sorted(words))


def read_weights() -> Weights:
    return {
        group: {name: float(weight) for name, weight in weights.items()}
        for group, weights in read_own_yaml(WEIGHTS_FILE).items()
    }


def _broader(lexicon: Lexicon, name: str) -> list[str]:
    found = [name]
    for narrower in found:
        if concept := lexicon.concepts.get(narrower):
            found += [broader for broader in concept.implies if broader not in found]
    return found[1:]


def _legality_words(lexicon: Lexicon) -> dict[str, str]:
    grammar = load_grammar()
    parts = [("neutral", titles) for titles in lexicon.formats.values()]
    parts += [
        (part, words) for part, words in lexicon.legality_words.items() if part != AS_COMMANDER
    ]
    return {
        f"{lang}:{grammar.languages[lang].stems[word]}": part
        for part, words in parts
        for word in grammar.plain_words(" ".join(words))
        for lang in LANGUAGES
    }


def _concept_phrases(lexicon: Lexicon) -> Iterator[Phrase[str]]:
    for name, concept in lexicon.concepts.items():
        for lang, phrases in concept.phrases.items():
            for phrase in phrases:
                yield lang, phrase, name
                if "N/" in phrase:
                    yield lang, phrase.replace("+N/+N", "+1/+1").replace("-N/-N", "-1/-1"), name


def _translations(lexicon: Lexicon) -> Iterator[Phrase[list[str]]]:
    keywords = (concept.keyword.names for concept in lexicon.concepts.values() if concept.keyword)
    pairs = [(names["fr"], names["en"]) for names in keywords if len(names) == len(LANGUAGES)]
    for french, english in (*pairs, *lexicon.words.items()):
        yield "fr", french, load_grammar().terms(english, "en")


def phrase_rows(
    table: Table[Phrases[Meaning]], phrases: Iterable[Phrase[Meaning]]
) -> Iterator[Row]:
    grammar = load_grammar()
    by_first: dict[str, Phrases[Meaning]] = defaultdict(list)
    for lang, phrase, meaning in phrases:
        language = grammar.languages[lang]
        stems: list[str] = []
        for part in phrase.replace("…", GAP).split(GAP):
            words = [word for word in grammar.plain_words(part) if word not in language.articles]
            stems += [
                *([GAP] if stems and words else []),
                *(language.stems[word] for word in words),
            ]
        if stems and (stems[1:], meaning) not in by_first[f"{lang}:{stems[0]}"]:
            by_first[f"{lang}:{stems[0]}"].append((stems[1:], meaning))
    yield from (table.row(key, listed) for key, listed in by_first.items())
