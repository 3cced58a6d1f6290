import re
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kb
from kb.cli.search_layout import hit_line
from tests import miniature


def ids(base, *arguments):
    return [entry["id"] for entry in base.json("search", *arguments, status=None)]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("flying", "cr:702.2"),
        ("vol", "cr:702.2"),
        ("NIGHTBOUND", "cr:702.4"),
        ("daybound", "cr:702.4"),
        ("for mirrodin!", "cr:702.5"),
        ("∞", "cr:702.6"),
        ("infinity", "cr:702.6"),
        ("mana burn", "glossary:Mana Burn (Obsolete)"),
        ("702.2B", "cr:702.2b"),
        ("cr:702.2b", "cr:702.2b"),
        ("paper heron", "card:Paper Heron"),
        ("heliode", "card:Ætherling Kite"),
        ("He\u0301liode", "card:Ætherling Kite"),
        ("cerf-volant d'héliode", "card:Ætherling Kite"),
        ("aetherling", "card:Ætherling Kite"),
        ("boeuf moussu", "card:Mossback Ox"),
        ("to and from", "card:To and From"),
        ("heron-over-ox", "heron-over-ox"),
    ],
)
def test_a_name_finds_its_entry_first(library, query, first):
    assert ids(library, query)[0] == first


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("phasing", {"cr:702.3", "cr:702.3a", "cr:702.3b"}),
        ("702.2", {"cr:702.2", "cr:702.2a", "cr:702.2b"}),
        ("+1/+1", {"cr:702.4a"}),
        ("+2/+2", {"cr:702.5a"}),
        ("+3/+3", set()),
        ("-1/-1", {"cr:702.6a"}),
        ("{T}", {"cr:702.4a"}),
        ("[cost]", {"cr:702.5a"}),
        ("cannot", {"cr:702.6a"}),
        ("if you do", {"cr:702.5a"}),
        ("champ de bataille", {"cr:702.3b"}),
        ('"champ de bataille"', {"cr:702.3b"}),
        ("theiere", {"club:900.1"}),
        ("wings pair", {"cr:702.2b"}),
        ('"wings pair"', set()),
        ('"pair of wings"', {"cr:702.2b"}),
        ("« pair of wings » nothing", {"cr:702.2b"}),
        ('"pair of wing"', set()),
        ('"wings pair', {"cr:702.2b"}),
        ("wings OR teapot", set()),
        ("win*", set()),
        ("???", set()),
        ("700.1a–b", {"cr:700.1a", "cr:100.2", "cr:700.1c"}),
    ],
)
def test_a_query_finds_exactly_the_entries_that_hold_it(library, query, found):
    assert set(ids(library, query)) == found


def test_a_legend_is_found_first_by_its_short_name(empty):
    cards = [miniature.card("Brann’s Cup"), miniature.card("Brann, Keeper of Kettles", "Brew tea.")]
    empty.load(miniature.atomic_cards(cards))
    assert ids(empty, "brann") == ["card:Brann, Keeper of Kettles", "card:Brann’s Cup"]


def test_french_words_find_the_real_english_rules(full):
    assert ids(full, "pietinement", "--set", "cr")[0] == "cr:702.19"
    assert "cr:702.2c" in ids(full, "contact mortel blessures", "--set", "cr")


def test_a_rule_number_finds_the_rule_then_those_that_mention_it(library):
    found = ids(library, "700.1a")
    assert found[0] == "cr:700.1a"
    assert set(found[1:]) == {"cr:100.2", "cr:700.1c"}


@pytest.mark.parametrize(
    ("filters", "found"),
    [
        ("--set club", {"club:900.1"}),
        ("--authority fan", {"club:900.1"}),
        ("--set rulings", set()),
        ("--kind card", {"card:Paper Heron", "card:Paper Moth"}),
        ("--set cards --set club", {"card:Paper Heron", "card:Paper Moth", "club:900.1"}),
        ("--kind rule --authority official", {"cr:702.2", "cr:702.2a", "cr:702.2b"}),
        ("--set cr --kind glossary", set()),
    ],
)
def test_filters_narrow_the_search(library, filters, found):
    assert set(ids(library, "flying", *filters.split())) == found


def test_an_older_edition_is_searched_only_when_named(library):
    assert ids(library, "hovers") == []
    assert ids(library, "hovers", "--set", "cr@2010-05-06") == ["cr@2010-05-06:702.2a"]


def test_an_unknown_set_lists_the_known_ones(library):
    assert "cr@2010-05-06" in library("search", "ox", "--set", "cr@1999-01-01", status=1).stderr


def test_a_shared_card_ruling_is_given_once_as_its_card(library):
    (hit,) = library.json("search", "gust")
    assert (hit["id"], hit["kind"]) == ("card:Paper Heron", "card")
    assert hit["matched_ruling"]["shared_by"] == 2
    assert library("search", "moth gust").stdout == (
        "card:Paper Moth [ruling of 2020-01-02, shared by 2 cards] "
        "A gust moves only paper things.\n"
    )


def test_a_card_is_listed_once_whatever_matched(library):
    assert ids(library, "paper moth").count("card:Paper Moth") == 1


def test_a_scryfall_note_never_passes_as_official(own_library):
    note = '{"object": "ruling", "oracle_id": "id-Paper Moth", "source": "scryfall", '
    own_library.load(note + '"published_at": "2021-01-01", "comment": "Beware of wool."}')
    assert "Scryfall’s note, not official" in own_library("search", "wool").stdout
    assert ids(own_library, "wool", "--authority", "official") == []


def test_a_fan_rule_is_marked_in_words_in_the_language_asked(library):
    assert library("search", "teapot", "--lang", "fr").stdout == (
        "club:900.1 [règle de fan, non officiel] Une bête volante peut porter une théière.\n"
    )


def test_a_match_outside_the_text_is_quoted(library):
    assert library("search", "dandan").stdout == (
        "cr:700.1b (Endings) The candle burns down. · "
        "Example: Dandân’s candle is short, so the duel is too.\n"
    )


def test_a_terminal_highlights_matches_and_cuts_long_rules_around_them(library, monkeypatch):
    (hit,) = library.json("search", "{t} +1/+1 roosters")
    hit["text"] = "Hush now. " * 50 + hit["text"] + " Sleep on." * 50
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    line = hit_line(hit, "en")
    assert re.findall("\x1b\\[4m(.*?)\x1b", line) == ["rooster", "{T}", "+1/+1"]
    assert line.count("…") == 2


def test_the_limit_says_that_there_is_more(library):
    result = library("search", "wizard", "--limit", 2)
    assert len(result.stdout.splitlines()) == 2
    assert "--limit 0" in result.stderr
    assert len(ids(library, "wizard", "--limit", 0)) == 5


def test_a_misspelling_exits_1_with_a_suggestion_that_works(library):
    result = library("search", "secnod wnigs", status=1)
    assert result.stdout == ""
    assert "did you mean 'second wings'?" in result.stderr
    assert "did you mean" not in library("search", "teapot wnigs", status=1).stderr


@pytest.mark.parametrize("arguments", [[" "], ["ox " * 2000], ["ox", "--jsno"]])
def test_bad_usage_exits_2(library, arguments):
    assert library("search", *arguments, status=2).stdout == ""


def test_an_empty_base_finds_nothing(empty):
    assert "nothing found" in empty("search", "if you do", "--kind", "rule", status=1).stderr


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*'"«»()[]{}*?~^:\\/-+. \0\ud800é日', "AND ", "the "])))
def test_punctuation_is_never_syntax(library, noise):
    entries = kb.open(library.root).search("".join(noise) + " \n teapot").entries
    assert {entry["id"] for entry in entries} <= {"club:900.1"}
