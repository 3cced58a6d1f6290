import pytest

import kb
from tests import miniature


@pytest.fixture(scope="module")
def opened(full):
    return kb.open(full.root)


def test_a_range_links_every_member_in_both_directions(tiny):
    assert tiny.json("show", "700.1c")[0]["mentions"] == ["cr:700.1a", "cr:700.1b"]
    assert tiny.json("show", "700.1b")[0]["mentioned_by"] == ["cr:700.1c", "glossary:Candle"]


def test_a_rule_lists_the_rulings_that_cite_it_or_its_subrules(tiny):
    for number in ("702.2a", "702.2"):
        assert [r["id"] for r in tiny.json("show", number)[0]["cited_by"]] == ["heron-over-ox"]


@pytest.mark.parametrize("name", ["Paper Heron", "card:heron de papier", "HE\u0301RON DE PAPIER"])
def test_a_card_comes_with_its_rulings_and_keywords(tiny, name):
    (card,) = tiny.json("show", name)
    assert card["name"] == "Paper Heron"
    assert [ruling["text"] for ruling in card["rulings"]] == ["Rain does not ground the heron."]
    assert [ruling["id"] for ruling in card["base_rulings"]] == ["heron-over-ox"]
    assert [rule["id"] for rule in card["keywords"]] == ["cr:702.2"]


def test_a_name_of_two_cards_is_offered_as_a_choice(tiny):
    twins = [miniature.card(name, french="Vague") for name in ("Big Wave", "Small Wave")]
    tiny.load(miniature.atomic_cards(twins))
    message = tiny("show", "Vague", status=1).stderr
    assert "card:Big Wave" in message and "card:Small Wave" in message


def test_a_number_may_be_typed_with_a_comma(tiny):
    assert tiny.json("show", "702,2a")[0]["id"] == "cr:702.2a"


def test_a_misspelt_id_gets_a_suggestion(tiny):
    assert "did you mean 'heron-over-ox'" in tiny("show", "heron-over-oks", status=1).stderr


@pytest.mark.parametrize(("lang", "words"), [("en", "not official"), ("fr", "non offici")])
def test_a_fan_rule_says_so_everywhere(starter, lang, words):
    assert words in starter("show", "502.45g", "--lang", lang).stdout
    assert words in starter.json("show", "502.45g", "--lang", lang)[0]["notices"][0]
    assert all(
        words in line for line in starter("list", "aube", "--lang", lang).stdout.splitlines()
    )


def test_the_fan_set_links_its_one_cross_reference(starter):
    assert "aube:502.48a" in starter.json("show", "aube:502.48c")[0]["mentions"]
    assert "aube:502.48c" in starter.json("show", "aube:502.48a")[0]["mentioned_by"]


def test_a_cited_card_is_known_without_card_data(starter):
    (card,) = starter.json("show", "Changenuage")
    assert "blink-aura" in [ruling["id"] for ruling in card["base_rulings"]]


@pytest.mark.parametrize(
    ("typed", "reference"),
    [
        ("nightbound", "cr:702.145"),
        ("for mirrodin", "cr:702.163"),
        ("infinity", "cr:702.186"),
        ("∞", "cr:702.186"),
        ("piétinement", "cr:702.19"),
        ("mana burn", "glossary:Mana Burn (Obsolete)"),
        ("Fire/Ice", "card:Fire // Ice"),
        ("Lightning Bolt", "card:Lightning Bolt"),
        ("Ætherize", "card:Aetherize"),
        ("cr@2015-01-23:701.31a", "cr@2015-01-23:701.31a"),
    ],
)
def test_real_names_resolve(opened, typed, reference):
    assert opened.show(typed)["id"] == reference


def test_the_import_and_both_lists_count_the_same_rules(empty):
    assert ": 10 rules and" in empty.load(miniature.rulebook()).stdout
    assert [entry["count"] for entry in empty.json("list")] == [10]
    assert [entry["kind"] for entry in empty.json("list", "cr")].count("rule") == 10
