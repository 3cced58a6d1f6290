from collections import Counter

import pytest

from kb.curate.checks.lexicon import lexicon_problems
from kb.files.yaml_tree import read_yaml
from kb.language import vocabulary


@pytest.fixture
def bundle(empty, monkeypatch):
    """A miniature bundled lexicon, beside the base."""
    path = empty.write(
        "../bundle/birds.yaml",
        "concepts: {wading: {en: wade}, diving: {en: dive}, nest: {en: nest}}\n"
        "words: {échassier: heron}\n"
        "settles:\n  - {when: [wading|diving, nest], rules: ['702.2a', '702.2b']}\n",
    )
    monkeypatch.setattr(vocabulary, "BUNDLED_LEXICON", path.parent)


def warnings(kb):
    *problems, summary = kb.json("check")
    assert summary["errors"] == 0
    lines = (f"{p['path']}:{p['line']}: {p['cause']}; {p['remedy']}" for p in problems)
    return [line.replace(f"{kb.root}/", "").replace(f"{kb.root.parent}/", "") for line in lines]


def test_a_repeated_row_is_reported_whatever_the_order_of_its_concepts(empty, bundle):
    empty.write(
        "lexicon/club.yaml",
        "settles:\n"
        "  - {when: [nest, diving|wading], rules: ['702.2b']}\n"
        "  - {when: [nest], rules: ['100.1']}\n"
        "  - {when: [nest, nest], rules: ['100.1']}\n"
        "  - {when: [nest], rules: ['100.2']}\n",
    )
    assert warnings(empty) == [
        "lexicon/club.yaml:2: repeated concept-map row [nest, diving|wading]"
        " (first at ../bundle/birds.yaml:4); remove it",
        "lexicon/club.yaml:5: repeated concept-map row [nest]"
        " (first at lexicon/club.yaml:3); move its rules to the first",
    ]


@pytest.mark.parametrize(
    ("first", "second", "word"),
    [
        ("words: {bœuf: ox}", "words:\n  bœuf: cow", "bœuf"),
        ("words: {bœuf: ox}", "words:\n  Boeuf: cow", "Boeuf"),
        ("words: {bœuf: ox}", "slang:\n  bœuf: {en: cow, fr: vache}", "bœuf"),
        ("slang: {moo: ox}", "slang:\n  moo: cow", "moo"),
        ("spellings: {en: {oks: ox}}", "spellings:\n  en: {oks: cow}", "oks"),
    ],
)
def test_a_word_with_two_translations_is_reported_once(empty, bundle, first, second, word):
    empty.write("lexicon/a.yaml", first)
    empty.write("lexicon/b.yaml", second)
    assert warnings(empty) == [
        f"lexicon/b.yaml:2: '{word}' has two translations: 'cow', and 'ox' at lexicon/a.yaml:1;"
        " keep one, or give both in one entry"
    ]


def test_bundled_files_are_compared_with_each_other(empty, bundle):
    empty.write("../bundle/marsh.yaml", "words: {echassier: stork}\n")
    (warning,) = warnings(empty)
    assert warning.startswith("../bundle/marsh.yaml:1: 'echassier' has two translations")


def test_a_base_may_override_a_bundled_word_and_add_to_a_bundled_row(empty, bundle):
    empty.write("lexicon/a.yaml", "words: {échassier: stork, bœuf: ox}\nspellings: {fr: {b: bon}}")
    empty.write(
        "lexicon/b.yaml",
        "words: {boeuf: Ox}\nspellings: {en: {b: be}}\n"
        "settles: [{when: [wading|diving, nest], rules: ['100.1']}]\n",
    )
    assert warnings(empty) == []
    lexicon = vocabulary.read_lexicon(vocabulary.lexicon_files(empty.root), [])
    assert lexicon.words["échassier"] == "stork"


def test_the_bundled_lexicon_says_each_thing_once(empty):
    files = vocabulary.bundled_files()
    assert list(lexicon_problems(vocabulary.read_lexicon(files, []), empty.root)) == []
    defined = Counter(
        (section, key)
        for document in map(read_yaml, files)
        for section in ("concepts", "words", "slang", "situations", "scopes")
        for key in document.get(section, ())
    )
    assert [entry for entry, count in defined.items() if count > 1] == []
