"""The bundled rulings, fan rules and lexicon, against the real data."""

import re

import pytest
import yaml

from kb.catalog.catalog import Catalog
from kb.catalog.views import view
from kb.language.folding import fold
from kb.language.grammar import load_grammar
from kb.model.mentions import find_mentions
from kb.store.base import Base
from tests import miniature


@pytest.fixture(scope="module")
def catalog(full):
    return Catalog(Base(full.root))


def runs_of(text, size):
    words = re.findall("[a-z0-9]+", fold(text))
    return {tuple(words[start : start + size]) for start in range(len(words) - size + 1)}


def own_texts(catalog):
    base = catalog.base
    entries = [
        *base.rulings.values(),
        *(r for e in base.sets_with_role("fan") for r in e.rules.values()),
    ]
    for wording in (wording for entry in entries for wording in entry.wordings.values()):
        for value in vars(wording).values():
            yield from [value] if isinstance(value, str) else value
    for situations in catalog.lexicon.situations.values():
        yield from situations.texts


def test_every_fact_of_the_two_texts_has_its_entry(catalog, data):
    facts = yaml.safe_load((data / "posts/facts.yaml").read_text("utf-8"))
    assert {fact["id"] for fact in facts["destin-reforge"]} <= set(catalog.base.rulings)
    (aube,) = catalog.base.sets_with_role("fan")
    written = [f"aube:{number}" for number, rule in aube.rules.items() if rule.wording().text]
    assert sorted(written) == sorted(fact["id"] for fact in facts["aube-des-mages"])


def test_every_keyword_is_cited_by_a_ruling(catalog):
    edition = catalog.base.official_rules
    keywords = {rule.number for rule in catalog.keywords.values()}
    assert len(keywords) == 263
    uncited = [n for n in keywords if not any(map(catalog.rulings_citing, edition.children(n)))]
    assert uncited == []


def test_every_ruling_is_bilingual_model_written_and_anchored(catalog):
    assert len(catalog.base.rulings) > 500
    for ruling in catalog.base.rulings.values():
        assert (ruling.author, ruling.authority) == ("model", "community")
        assert all(ruling.wordings[lang].phrasings for lang in ("en", "fr")), ruling.id
        assert all(cited.fingerprint and cited.heading for cited in ruling.cites), ruling.id
        assert all(card.fingerprint for card in ruling.cards), ruling.id


def test_every_verdict_stands_without_its_question(catalog):
    views = (view(catalog, r, lang) for r in catalog.base.rulings.values() for lang in ("en", "fr"))
    assert [shown["id"] for shown in views if shown["is_yes_or_no"]] == []


def test_no_sentence_is_copied_from_the_sources(catalog, data):
    rules = catalog.base.official_rules.rules.values()
    official = set().union(*(runs_of(rule.wording().body, 12) for rule in rules))
    posts = set().union(*(runs_of(p.read_text("utf-8"), 9) for p in data.glob("posts/*.txt")))
    texts = own_texts(catalog)
    assert [t for t in texts if runs_of(t, 12) & official or runs_of(t, 9) & posts] == []


def test_fan_rules_mention_only_their_own_numbers(catalog):
    (aube,) = catalog.base.sets_with_role("fan")
    mentions = [m for r in aube.rules.values() for m in find_mentions(r.wording("fr").text)]
    assert mentions and all(map(aube.mentioned, mentions))


def test_every_rule_number_of_the_lexicon_is_anchored(catalog):
    numbers = catalog.lexicon.rule_numbers()
    assert numbers == set(catalog.lexicon.anchors), "run `make anchors`"
    assert [number for number in numbers if catalog.lexicon_number(number) != number] == []


def test_the_lexicon_follows_a_renumbered_rule(empty, catalog):
    text = catalog.base.official_rules.rules["702.19b"].wording().text
    body = f"{miniature.BODY}\n702.3. Trample\n\n702.3a {text}\n"
    empty.load(miniature.rulebook("May 1, 2026", body))
    assert Catalog(Base(empty.root)).lexicon_number("702.19b") == "702.3a"


def test_no_phone_spelling_is_a_common_word_once_unaccented(catalog):
    for lang, spellings in catalog.lexicon.spellings.items():
        assert {fold(typed) for typed in spellings} & load_grammar().languages[lang].stop == set()
