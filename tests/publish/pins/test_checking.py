import shutil

import pytest

from kb.catalog.catalog import Catalog
from kb.files.locations import bundled
from kb.language.fingerprints import text_fingerprint
from kb.publish.pins.checking import list_pins
from kb.store.base import Base
from tests import miniature
from tests.publish.pins.pinning import (
    THREAD,
    changes,
    is_quiet,
    next_edition,
    pin,
    stale,
    write_rulings,
)

FLYING = "A beast with flying sails over the beasts that walk."
RENUMBERED = ("702.2", "702.3")
REWORDED = ("that walk", "that walk or swim")
CITATION = {
    "rule": "cr@2020-01-02:702.2a",
    "heading": "Flying",
    "fingerprint": text_fingerprint(FLYING),
}


def test_manifest_pins_of_2015_get_the_numbers_and_wording_of_2026(empty, data):
    empty.write("rulings/manifest.yaml", (bundled("rulings") / "manifest.yaml").read_bytes())
    empty("import", data / "rules/MagicCompRules-2015-01-23.txt")
    for reference in ("manifest-definition", "cr:701.31a", "cr:100.1"):
        pin(empty, reference)
    assert is_quiet(empty)

    empty("import", data / "rules/MagicCompRules-2026-04-17.txt")
    ruling, rule = empty.json("pin", "check", status=1)
    assert (ruling["id"], rule["id"]) == ("manifest-definition", "cr-701-31a")
    assert ("moved", "cr@2015-01-23:701.31b", "cr:701.40b") in changes(ruling)
    for report in (ruling, rule):
        (change,) = (change for change in report["changes"] if change["words"])
        assert (change["ref"], change["to"]) == ("cr@2015-01-23:701.31a", "cr:701.40a")
        assert [w for w in change["words"] if w["kind"] != "same"] == [
            {"kind": "added", "text": "for"}
        ]
        (post,) = report["parts"]
        assert "**701.40a**" in post and "701.31" not in post

    empty("pin", "update", "manifest-definition", "cr-701-31a")
    assert is_quiet(empty)


def test_the_report_says_what_changed_then_gives_the_post_and_the_next_step(tiny):
    pin(tiny, "702.2a")
    next_edition(tiny, RENUMBERED, REWORDED)
    replacement = tiny("post", "702.3a", "--format", "reddit").stdout
    assert tiny("pin", "check", status=1).stdout == (
        f"cr-702-2a [stale] {THREAD}\n"
        "  • cr@2020-01-02:702.2a is now cr:702.3a, and has been reworded.\n"
        "      A beast with flying sails over the beasts that walk [+or swim.+]\n"
        f"\nReplacement post (reddit):\n\n{replacement}\n"
        "Once it is on the forum, run: kb pin update cr-702-2a\n\n"
    )
    assert "est devenue cr:702.3a" in tiny("pin", "check", "--lang", "fr", status=1).stdout


def test_a_new_edition_that_leaves_a_pin_alone_is_quiet(tiny):
    pin(tiny, "heron-over-ox", "700.1", "glossary:Zeal", "Paper Heron", "topic:beasts")
    next_edition(tiny, ("adds nothing", "adds speed"), ("Dandân’s", "Dandan's"))
    assert is_quiet(tiny)


def test_a_ruling_whose_rule_moved_is_posted_with_the_new_number(tiny):
    pin(tiny, "heron-over-ox")
    next_edition(tiny, RENUMBERED)
    report = stale(tiny)
    assert changes(report) == [("moved", "cr@2020-01-02:702.2a", "cr:702.3a")]
    assert f"**702.3a** {FLYING}" in report["parts"][0]


def test_a_ruling_whose_rule_changed_is_replaced_by_a_post_that_warns(tiny):
    pin(tiny, "heron-over-ox")
    next_edition(tiny, REWORDED)
    report = stale(tiny)
    assert [kind for kind, *_ in changes(report)] == ["needs-review", "edited"]
    assert report["parts"][0].startswith("**Needs review") and "swim" not in report["parts"][0]
    tiny("pin", "update", "heron-over-ox")
    assert is_quiet(tiny)
    write_rulings(tiny, miniature.ruling(cites=["cr@2021-03-04:702.2a"], cards=["Paper Heron"]))
    assert changes(stale(tiny))[0] == ("warning-lifted", "heron-over-ox", None)


@pytest.mark.parametrize(
    ("reference", "replacement", "expected"),
    [
        ("700.1b", ("is short", "is brief"), ("examples", "cr:700.1b", None)),
        ("100.2", ("rule 700.1a", "rule 700.1b"), ("mentions", "cr:100.2", "700.1a → 700.1b")),
        ("702.2", ("nothing.", "nothing.\n\n702.2c Tails steer."), ("added", "cr:702.2c", None)),
    ],
)
def test_all_that_a_rule_post_shows_is_watched(tiny, reference, replacement, expected):
    pin(tiny, reference)
    next_edition(tiny, replacement)
    assert changes(stale(tiny)) == [expected]


def test_a_removed_rule_gets_no_replacement(tiny):
    pin(tiny, "702.2b")
    next_edition(tiny, ("702.2b A second pair of wings adds nothing.\n", ""))
    report = stale(tiny)
    assert (changes(report), report["parts"]) == ([("removed", "cr@2020-01-02:702.2b", None)], [])
    assert "--ref" in tiny("pin", "update", THREAD, status=2).stderr
    tiny("pin", "update", THREAD, "--ref", "702.2a")
    assert is_quiet(tiny)


def test_without_the_old_edition_a_likely_successor_is_named_but_never_posted(tiny):
    pin(tiny, "702.2a")
    next_edition(tiny, REWORDED)
    tiny("remove", "cr@2020-01-02")
    report = stale(tiny)
    assert changes(report) == [("likely", "cr@2020-01-02:702.2a", "cr:702.2a")]
    assert (report["parts"], report["lost"]) == ([], ["cr@2020-01-02:702.2a"])


def test_a_changed_definition_is_shown_word_by_word(tiny):
    pin(tiny, "glossary:Zeal")
    next_edition(tiny, glossary=miniature.GLOSSARY.replace("a wizard", "an ox"))
    assert "keeps [-a wizard-] [+an ox+] awake" in tiny("pin", "check", status=1).stdout


def test_a_pin_made_before_any_rules_is_quiet_until_its_rule_differs(empty):
    write_rulings(empty, miniature.ruling(cites=[CITATION]))
    pin(empty, "heron-over-ox")
    assert is_quiet(empty)
    empty.load(miniature.rulebook())
    assert is_quiet(empty)
    next_edition(empty, RENUMBERED)
    assert changes(stale(empty)) == [("moved", "cr@2020-01-02:702.2a", "cr:702.3a")]


@pytest.mark.parametrize(("reference", "folder"), [("702.2a", "rules"), ("Paper Heron", "cards")])
def test_a_pin_whose_text_is_not_imported_is_not_called_up_to_date(tiny, reference, folder):
    pin(tiny, reference)
    shutil.rmtree(tiny.root / folder)
    report = stale(tiny)
    assert (report["state"], report["parts"]) == ("unchecked", [])
    assert "kb sync" in tiny("pin", "update", THREAD, status=2).stderr


def test_a_removed_ruling_is_not_replaced_by_a_keyword_of_the_same_name(tiny):
    write_rulings(tiny, miniature.ruling("flying"), miniature.ruling("kept"))
    pin(tiny, "flying", "kept")
    write_rulings(tiny, miniature.ruling("kept"))
    report = stale(tiny)
    assert changes(report) == [("removed", "flying", None)]
    assert (report["refs_today"], report["lost"]) == (["kept"], ["flying"])


def test_a_superseded_ruling_is_replaced_by_the_last_of_its_successors(empty):
    write_rulings(empty, miniature.ruling("first"))
    pin(empty, "first")
    first = miniature.ruling("first", superseded_by="second")
    second = miniature.ruling("second", superseded_by="third")
    write_rulings(empty, first, second, miniature.ruling("third"))
    report = stale(empty)
    assert changes(report) == [("superseded", "first", "second"), ("added", "third", None)]
    assert "*third · " in report["parts"][0]
    write_rulings(empty, first, second | {"superseded_by": "first"})
    assert stale(empty)["parts"] == []


@pytest.mark.parametrize(
    ("edit", "kind"),
    [
        ({"en": {"question": "Can an ox stop a heron?", "verdict": "Yes."}}, "verdict"),
        ({"notes": ["Except in rain."]}, "explanation"),
        ({"authority": "fan"}, "fan"),
    ],
)
def test_an_edited_ruling_is_listed(empty, edit, kind):
    write_rulings(empty, miniature.ruling())
    pin(empty, "heron-over-ox")
    write_rulings(empty, miniature.ruling(**edit))
    assert changes(stale(empty)) == [(kind, "heron-over-ox", None)]


def test_a_sign_off_or_an_edit_in_the_other_language_is_quiet(empty):
    write_rulings(empty, miniature.ruling())
    pin(empty, "heron-over-ox")
    french = {"question": "Et le bœuf ?", "verdict": "Il regarde."}
    write_rulings(empty, miniature.ruling(fr=french, reviewed={"by": "me", "date": "2021-01-01"}))
    assert is_quiet(empty)


def test_a_topic_that_gains_a_ruling_is_listed(empty):
    write_rulings(empty, miniature.ruling())
    pin(empty, "beasts")
    write_rulings(empty, miniature.ruling(), miniature.ruling("newcomer"))
    assert changes(stale(empty)) == [("added", "newcomer", None)]


def test_changed_card_text_is_listed_and_mere_templating_is_not(tiny):
    def import_ox(text, **fields):
        ox = miniature.card("Mossback Ox", text, **fields)
        tiny.load(miniature.atomic_cards([ox]), name="cards.json")

    pin(tiny, "Mossback Ox")
    (recorded,) = (line for line in (tiny.root / "pins.yaml").open() if "fingerprint" in line)
    cited = {"name": "Mossback Ox", "fingerprint": recorded.split()[-1].strip("'")}
    write_rulings(tiny, miniature.ruling(cards=[cited]))
    pin(tiny, "heron-over-ox")
    import_ox("When this creature enters, nap.")
    assert is_quiet(tiny)
    import_ox("When this creature enters, graze.", rulings=["Grazing takes a turn."])
    card, ruling = tiny.json("pin", "check", status=1)
    assert [kind for kind, *_ in changes(card)] == ["card-text", "card-rulings"]
    assert "graze" in card["parts"][0]
    assert changes(ruling) == [
        ("needs-review", "heron-over-ox", None),
        ("card-text", "card:Mossback Ox", None),
    ]


def test_a_fan_set_edited_in_the_posted_language_is_listed(empty):
    rules = "rules:\n- number: '900.1'\n  en: {text: Oxen nap.}\n  fr: {text: Les bœufs dorment.}\n"
    empty.write("rules/farm/set.yaml", "title: Farm\nauthority: fan\nsource: Club night\n")
    empty.write("rules/farm/900.yaml", rules)
    pin(empty, "farm", "--lang", "fr")
    assert is_quiet(empty)
    empty.write("rules/farm/900.yaml", rules.replace("dorment", "broutent"))
    report = stale(empty)
    assert changes(report) == [("examples", "farm:900.1", None)]
    assert "Les bœufs broutent." in report["parts"][0]


def test_the_site_gets_every_pin_with_its_state(tiny):
    pin(tiny, "702.2a")
    pin(tiny, "100.1")
    next_edition(tiny, RENUMBERED)
    pins = list_pins(Catalog(Base(tiny.root)), "fr")
    assert [(p["url"], p["refs_today"], p["state"], p["state_text"]) for p in pins] == [
        (THREAD, ["cr:702.3a"], "stale", "à mettre à jour"),
        (THREAD, ["cr:100.1"], "current", "à jour"),
    ]
