import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.editions import copies_reached, keyword_outcomes
from kb.editions import comparing
from kb.editions.matches import Match
from kb.editions.matching import match_editions
from kb.editions.word_changes import marked, word_changes
from kb.language.fingerprints import rule_words
from kb.store.base import Base
from tests.editions.books import NEW, OLD, edition, write_fan_set


def matching(kb, old=OLD, new=NEW):
    return match_editions(Base(kb.root), edition(kb, old), edition(kb, new))


def test_rules_are_followed_through_renumbering_rewording_splits_and_removal(both):
    rules = matching(both).rules
    assert rules["702.2a"] == Match("moved", ("702.3a",))
    assert rules["702.3a"] == Match("edited", ("702.4a",))
    assert rules["100.3"].change == "edited"
    assert set(rules["100.3"].to) == {"100.3", "100.3a"}
    assert rules["100.4"] == Match("removed")


def test_a_cited_number_or_templating_is_no_change(both):
    rules = matching(both).rules
    assert (rules["100.1"].change, rules["100.5"].change) == ("same", "same")


def test_a_repeated_text_stays_with_its_keyword_and_a_lookalike_is_not_taken(both):
    rules = matching(both).rules
    assert (rules["702.2b"].to, rules["702.3b"].to) == (("702.3b",), ("702.4b",))
    assert [rules[n].change for n in ("702.4", "702.4a", "702.4b")] == ["removed"] * 3


def test_two_equal_candidates_are_unsure(both):
    match = matching(both).rules["100.6"]
    assert (match.change, set(match.to), match.sure) == ("unsure", {"100.8", "100.9"}, ())


def test_backwards_a_split_is_a_merge(both):
    rules = matching(both, NEW, OLD).rules
    assert rules["100.3"] == rules["100.3a"] == Match("edited", ("100.3",))
    assert rules["702.2a"] == Match("removed")


def test_examples_and_glossary_terms_are_matched(both):
    found = matching(both)
    assert found.examples == {
        "100.2#1": Match("edited", ("100.2#1",)),
        "702.2a#1": Match("moved", ("702.3a#1",)),
    }
    assert found.terms == {
        "Candle": Match("edited", ("Candle (Obsolete)",)),
        "Zeal": Match("removed"),
    }


def test_a_section_retold_in_other_words_keeps_its_numbers(empty):
    first = {
        "500.1": "La brume monte du marais quand la lune se lève sur les roseaux.",
        "500.2": "Un crapaud caché ne peut pas être visé par un sort adverse.",
        "500.3": "Chaque barque transporte au plus trois grenouilles à la fois.",
        "500.4": "Personne ne siffle.",
    }
    second = {
        "500.1": "Dès que paraît la lune, le marais se couvre de brume.",
        "500.2": "Aucun sort ne touche le crapaud, pourvu qu'il reste caché.",
        "500.3": "Trois grenouilles, jamais davantage, tiennent dans une barque.",
        "500.4": "Le silence est de rigueur.",
    }
    write_fan_set(empty, "marais", first)
    write_fan_set(empty, "marais/2021-01-01", second)
    rules = matching(empty, "marais@undated", "marais").rules
    assert [rules[n] for n in first] == [
        *(Match("edited", (n,)) for n in ("500.1", "500.2", "500.3")),
        Match("unsure", ("500.4",)),
    ]


def test_editions_with_no_common_language_are_never_sure(empty):
    write_fan_set(empty, "marais", {"500.1": "La brume monte."})
    write_fan_set(empty, "marais/2021-01-01", {"500.1": "Mist rises."}, ["en"])
    assert matching(empty, "marais@undated", "marais").rules["500.1"] == Match("unsure", ("500.1",))


def test_a_matching_is_cached_until_an_edition_changes(both, monkeypatch):
    first = matching(both)
    with monkeypatch.context() as patch:
        patch.delattr(comparing, "compare")
        assert matching(both) == first
    path = both.root / "rules/cr/2021-06-07/100.yaml"
    path.write_text(path.read_text().replace("noon", "dawn"))
    assert matching(both).rules["100.2"].change == "same"


@pytest.mark.parametrize("row", [None, [], ["moved"], ["moved", "999.9"], ["odd", "100.1"], 3])
def test_a_damaged_cache_is_rebuilt(both, row):
    first = matching(both)
    (path,) = (Base(both.root).cache / "matchings").iterdir()
    document = json.loads(path.read_text())
    document["rules"]["100.1"] = row
    path.write_bytes(json.dumps(document).encode() if row is not None else b"\xff{")
    assert matching(both) == first


def test_word_changes_hide_numbers_typography_and_templating():
    old = "When it enters the battlefield, it can't nap. See rule 700.1a."
    new = "When it enters, it can’t sing loudly. See rule 701.2b."
    expected = "When it enters, it can’t [-nap.-] [+sing loudly.+] See rule 701.2b."
    assert marked(word_changes(old, new)) == expected


texts = st.lists(st.sampled_from(["a", "ox", "nap.", "{T}", "—", "100.1", "+1/+1"])).map(" ".join)


@given(texts, texts)
def test_word_changes_spell_both_texts(old, new):
    pieces = word_changes(old, new)
    assert " ".join(text for kind, text in pieces if kind != "removed") == new
    before = " ".join(text for kind, text in pieces if kind != "added")
    assert rule_words(before) == rule_words(old)


def test_the_real_rules_are_followed_from_2015_to_2026(full):
    base = Base(full.root)
    old, new = (base.edition(ref) for ref in base.editions_of("cr"))
    found = match_editions(base, old, new)
    assert found.rules["701.31a"] == Match("edited", ("701.40a",))
    assert found.rules["702.88a"].sure == ("702.89a",)  # Totem armor was renamed.
    assert found.rules["509.2"] == Match("removed")  # Damage assignment order.
    assert not found.rules["704.5j"].sure  # Its number went to the legend rule, a lookalike.
    # It was dropped, and its neighbour, much reworded, took its place.
    assert not found.rules["701.24b"].sure
    reached = copies_reached(old, new, found)
    assert len(reached) > 1000
    assert sum(reached.values()) / len(reached) >= 0.995
    outcomes = list(keyword_outcomes(old, new, found).values())
    assert "elsewhere" not in outcomes
    assert outcomes.count("same keyword") > 500
