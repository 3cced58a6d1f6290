from dataclasses import replace

import pytest

from kb.editions.citations import Citations, cite
from kb.model.references import RuleRef
from kb.model.rulings import Citation
from kb.store.base import Base
from tests.editions.books import NEW, OLD, edition, write_fan_set


def follow(kb, citation):
    found = Citations(Base(kb.root)).follow(citation)
    return found.state, found.rule and found.rule.number, found.likely and found.likely.number


def follow_all(kb, cited, expected, remove=None):
    citations = {number: cite(edition(kb, cited), number) for number in expected}
    if remove:
        kb("remove", remove)
    return {number: follow(kb, citation) for number, citation in citations.items()}


def test_with_the_cited_edition_the_matching_decides(both):
    expected = {
        "100.1": ("current", "100.1", None),
        "702.2b": ("moved", "702.3b", None),
        "702.3a": ("changed", "702.4a", None),
        "702.4b": ("gone", None, None),
        "100.6": ("changed or gone", None, "100.9"),
    }
    assert follow_all(both, OLD, expected) == expected


def test_without_it_the_fingerprint_and_heading_decide(both):
    expected = {
        "100.5": ("current", "100.5", None),
        "702.2": ("moved", "702.3", None),
        "702.2a": ("moved", "702.3a", None),
        # Both numbers still hold this very text, but for other keywords.
        "702.2b": ("moved", "702.3b", None),
        "702.4b": ("changed or gone", None, None),
        "702.3a": ("changed or gone", None, "702.4a"),
        "100.2": ("changed or gone", None, "100.2"),
    }
    assert follow_all(both, OLD, expected, remove=OLD) == expected


def test_older_rules_follow_what_they_have_and_call_nothing_stale(both):
    expected = {
        "702.3b": ("moved", "702.2b", None),
        "702.4a": ("unchecked", None, "702.3a"),
        "702.2b": ("unchecked", None, None),
        "100.2": ("unchecked", None, None),
    }
    assert follow_all(both, NEW, expected, remove=NEW) == expected


@pytest.mark.parametrize(
    ("reference", "expected"),
    [
        (f"{OLD}:100.7", ("dead", None, None)),
        ("cr:100.4", ("dead", None, None)),
        ("nowhere:100.1", ("dead", None, None)),
        ("cr:702.2a", ("current", "702.2a", None)),
        (f"{OLD}:702.2a", ("moved", "702.3a", None)),
        ("cr@2010-01-01:702.2a", ("unchecked", None, None)),
    ],
)
def test_a_citation_of_a_number_alone(both, reference, expected):
    assert follow(both, Citation(RuleRef.parse(reference))) == expected


def test_a_number_that_no_longer_has_its_recorded_heading_is_not_valid(both):
    citation = Citation(RuleRef.parse("cr:702.2a"), "Flying")
    assert follow(both, citation) == ("changed or gone", None, "702.3a")


def test_a_fingerprint_outweighs_a_number_changed_by_hand(both):
    citation = replace(cite(edition(both, NEW), "702.3a"), rule=RuleRef.parse(f"{NEW}:702.2a"))
    assert follow(both, citation) == ("moved", "702.3a", None)


def test_a_citation_of_the_current_edition_reads_no_other(both):
    citation = cite(edition(both, NEW), "100.2")
    both.write("rules/cr/2020-01-02/set.yaml", "[broken")
    base = Base(both.root)
    assert Citations(base).follow(citation).state == "current"
    assert base.problems == []


MIST, TOAD = "La brume monte du marais à minuit.", "Un crapaud caché ne peut pas être visé."


@pytest.mark.parametrize(
    ("folder", "changed"),
    [
        ("marais", ("changed or gone", None, "500.1")),
        ("marais/2021-01-01", ("changed", "500.1", None)),
    ],
)
def test_a_fan_set_is_followed_when_edited_in_place_or_given_a_new_version(empty, folder, changed):
    write_fan_set(empty, "marais", {"500.1": MIST, "500.2": TOAD})
    mist, toad = (cite(edition(empty, "marais"), number) for number in ("500.1", "500.2"))
    write_fan_set(empty, folder, {"500.1": MIST.replace("minuit", "midi"), "500.3": TOAD})
    assert follow(empty, mist) == changed
    assert follow(empty, toad) == ("moved", "500.3", None)
