import datetime
from dataclasses import replace

import pytest

from kb.curate.reviewing import record
from kb.model.errors import KbError
from kb.store.base import Base
from tests import miniature

REWORDED = miniature.BODY.replace("702.2", "702.3").replace("sails over", "sails under")
HERON = "heron-over-ox"


@pytest.fixture
def stale(tiny):
    """The heron's rule is reworded and renumbered. An untouched ruling comes first in the base."""
    tiny("review", HERON, "--confirm")
    tiny.write("rulings/a.yaml", "# Ours\n" + miniature.topic(miniature.ruling("other")))
    tiny.load(miniature.rulebook("March 4, 2021", REWORDED))
    return tiny


def saved(kb, ruling_id=HERON):
    return Base(kb.root).rulings[ruling_id]


def test_stale_rulings_come_first_with_the_changed_words_marked(stale):
    first, second = stale.json("review", "--list")
    assert (first["id"], second["id"], second["changes"]) == (HERON, "other", [])
    assert [entry["id"] for entry in stale.json("review", "--stale")] == [HERON]
    shown = stale("review", input="q\n").stdout
    assert "cr@2020-01-02:702.2a → cr:702.3a Flying (changed)" in shown
    assert "sails [-over-] [+under+]" in shown
    assert shown.count("A beast with flying") == 1


def test_without_the_old_edition_the_likeliest_successor_is_offered_as_such(stale):
    stale("remove", "cr@2020-01-02")
    shown = stale("review", HERON, "--list").stdout
    assert "Before: that text is not in this base." in shown
    assert "Likeliest successor, cr:702.3a" in shown


def test_each_decision_is_saved_even_if_input_ends(stale):
    stale("review", input="c\n\n")
    assert str(saved(stale).cites[0].rule) == "cr@2021-03-04:702.3a"
    assert saved(stale).reviewed is None
    assert stale.json("check")[-1]["citations"]["current"] == 1


def test_a_person_signs_off_in_french_and_comments_stay(stale):
    stale("review", "--lang", "fr", input="p\n?\nv\nTester\n")
    reviewed = saved(stale, "other").reviewed
    assert (reviewed.by, reviewed.date) == ("Tester", datetime.date.today().isoformat())
    assert (stale.root / "rulings/a.yaml").read_text().startswith("# Ours\n")
    assert [entry["id"] for entry in stale.json("review")] == [HERON]


def test_an_overturned_verdict_stays_as_history(stale):
    english, french = ["", "Yes: it sails under.", "", ""], ["", "Oui.", "", ""]
    answers = ["e", *english, "702.3a", "", *french, "y", "o", "Tester"]
    stale("review", HERON, input="\n".join(answers) + "\n")
    (shown,) = stale.json("show", HERON)
    assert (shown["verdict"], shown["needs_review"]) == ("Yes: it sails under.", False)
    assert shown["history"] == [{"date": "2020-01-02", "text": "No: the heron sails over."}]
    assert shown["reviewed"]["by"] == "Tester"


def test_a_superseded_ruling_keeps_its_id_and_leaves_the_queue(stale):
    stale("review", HERON, input="u\nnobody\nu\nother\n")
    assert stale.json("show", HERON)[0]["notices"] == ["Superseded by other."]
    assert [entry["id"] for entry in stale.json("review")] == ["other"]
    stale("check")
    assert "leads back" in stale("review", "other", "--supersede", HERON, status=2).stderr


def test_a_rule_that_is_gone_must_be_replaced_by_name(tiny):
    tiny("review", HERON, "--confirm")
    without = miniature.BODY[: miniature.BODY.index("702.2. ")]
    tiny.load(miniature.rulebook("March 4, 2021", without))
    assert "no known successor" in tiny("review", HERON, "--confirm", status=2).stderr
    tiny("review", HERON, "--confirm", "--cite", "702.1")
    assert [str(citation.rule) for citation in saved(tiny).cites] == ["cr@2021-03-04:702.1"]


def test_confirming_takes_the_fingerprint_of_a_changed_card(tiny):
    tiny("review", HERON, "--confirm")
    tiny.load(miniature.atomic_cards([miniature.card("Paper Heron", "Reach")]), name="new.json")
    assert tiny.json("review", "--stale")[0]["changed_cards"][0]["text"] == "Reach"
    tiny("review", HERON, "--confirm")
    assert tiny.json("review", "--stale") == []


def test_confirming_never_goes_back_to_an_older_edition(stale):
    stale("review", HERON, "--confirm")
    stale("remove", "cr@2021-03-04")
    stale("review", HERON, "--confirm")
    assert str(saved(stale).cites[0].rule) == "cr@2021-03-04:702.3a"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--confirm",), "name the rulings"),
        (("other", "--sign-off"), "a person's name"),
        (("other", "--sign-off", "--by", "model"), "a person's name"),
        (("other", HERON, "--sign-off", "--by", "Tester"), "is stale"),
    ],
)
def test_a_careless_decision_is_refused(stale, monkeypatch, arguments, message):
    monkeypatch.delenv("KB_AUTHOR", raising=False)
    before = stale.files()
    assert message in stale("review", *arguments, status=2).stderr
    assert stale.files() == before


def test_a_ruling_edited_meanwhile_is_not_overwritten(tiny):
    base = Base(tiny.root)
    seen = base.rulings
    tiny("add", "--edit", HERON, "--source", "Another night")
    with pytest.raises(KbError, match="someone else"):
        record(base, [replace(seen[HERON], notes=("late",))], seen)
    assert saved(tiny).source["en"] == "Another night"
