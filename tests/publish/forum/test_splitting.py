import re

import pytest

from kb.catalog.catalog import Catalog
from kb.publish.forum.formats import FORMATS, length
from kb.publish.forum.posts import Poster
from kb.store.base import Base
from tests import miniature
from tests.publish.forum.reading import FORMAT_NAMES, post, read, spaced, visible

FAN = "Fan ruling, not official"
UNREVIEWED = "not yet reviewed by a judge"


def write_long_ruling(kb, explanation):
    wording = {"question": "Why?", "verdict": "Because.", "explanation": explanation}
    long = miniature.ruling("long", en=wording, fr=wording, authority="fan", superseded_by="next")
    kb.write("rulings/beasts.yaml", miniature.topic(long))


@pytest.mark.parametrize("format_name", FORMAT_NAMES)
def test_a_long_entry_is_cut_between_sentences_and_warns_on_every_part(empty, format_name):
    sentences = [f"Ox *{index}* [naps] by the 🐂 gate." for index in range(60)]
    write_long_ruling(empty, " ".join(sentences))
    parts = post(empty, "long", "--limit", 600, format_name=format_name)
    texts = [visible(part, format_name) for part in parts]
    assert len(parts) > 3
    assert max(map(length, parts)) <= 600
    assert [found for text in texts for found in re.findall(r"Ox \*.*?gate\.", text)] == sentences
    for index, text in enumerate(texts, 1):
        assert FAN in text and UNREVIEWED in text and "Superseded by next." in text
        assert text.endswith(f"({index}/{len(parts)})")
        assert text.startswith("long (continued)") == (index > 1)


def test_text_with_no_space_is_cut_and_loses_nothing(empty):
    write_long_ruling(empty, "_🐂" * 1500)
    parts = post(empty, "long", format_name="discord")
    assert max(map(length, parts)) <= 2000
    assert "".join(re.findall("[_🐂]", visible("\n\n".join(parts), "discord"))) == "_🐂" * 1500


def test_a_sentence_longer_than_a_part_is_cut_between_words(empty):
    write_long_ruling(empty, "Oxen vary. They are " + "mossy, " * 350 + "or not.")
    texts = read(empty, "long", format_name="discord")
    assert len(texts) == 2
    assert sum(text.count("mossy,") for text in texts) == 350


def test_entries_that_fit_a_part_are_kept_whole(empty):
    ids = [f"case-{index}" for index in range(9)]
    empty.write("rulings/beasts.yaml", miniature.topic(*map(miniature.ruling, ids)))
    texts = read(empty, *ids, "--limit", 700)
    assert [text.count("No: the heron") for text in texts] == [3, 3, 3]
    assert [text.count(UNREVIEWED) for text in texts] == [3, 3, 3]


def test_a_limit_too_small_for_the_warnings_is_refused(tiny):
    result = tiny("post", "heron-over-ox", "--format", "discord", "--limit", 60, status=2)
    assert "raise --limit" in result.stderr


def test_the_whole_fan_set_is_posted_and_never_passes_as_official(starter):
    texts = read(starter, "aube", "--lang", "fr", format_name="discord")
    assert len(texts) > 1
    assert all("Règle de fan tirée de L’Aube des mages : non officielle." in t for t in texts)
    rules = starter.json("list", "aube", "--lang", "fr")
    assert len(rules) > 20
    whole = " ".join(texts)
    assert [r["id"] for r in rules if spaced(f"{r['number']} {r['text']}") not in whole] == []


@pytest.fixture(scope="module")
def current_rules(full):
    return Catalog(Base(full.root))


@pytest.mark.parametrize("format_name", FORMAT_NAMES)
def test_every_rule_of_the_current_edition_is_shown_as_printed(current_rules, format_name):
    edition = current_rules.base.official_rules
    poster = Poster(current_rules)
    repeated = re.compile(r"^\S+ \(continued\) | Comprehensive Rules of \S+( \(\d+/\d+\))?$")
    shown = set()
    for chapter in (rule for rule in edition.rules.values() if len(rule.number) == 1):
        parts = poster.parts([chapter], format_name, "en")
        assert max(map(length, parts)) <= FORMATS[format_name].limit
        expected = []
        for rule in (chapter, *edition.descendants(chapter.number)):
            examples = (f"Example: {example}" for example in rule.wording().examples)
            expected += [rule.number, rule.wording().body, *examples]
            shown.add(rule.number)
        texts = (repeated.sub("", visible(part, format_name)) for part in parts)
        assert " ".join(texts).split() == " ".join(expected).split()
    assert shown == set(edition.rules)
    assert len(shown) > 3000
