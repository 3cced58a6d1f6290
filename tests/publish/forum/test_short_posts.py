import pytest

import kb as package
from kb.answer.reply import Reply
from kb.publish.forum.formats import length
from kb.publish.forum.shortening import shortened
from tests import miniature, miniature_policy
from tests.publish.forum.reading import FORMAT_NAMES, post, read, visible
from tests.publish.pins.pinning import changes, is_quiet, next_edition, pin, stale, write_rulings

UNREVIEWED = "Community ruling, not official · model-written · not yet reviewed by a judge"
RAIN, SNOW = "Rain does not ground the heron.", "Snow does."
CITES = ["cr@2020-01-02:702.2a"]


def heron_rulings(kb, *texts):
    cards = [miniature.card("Paper Heron", "Flying", "Héron de papier", rulings=texts)]
    kb.load(miniature.atomic_cards(cards), name="cards.json")


def ruling(ruling_id="heron-over-ox", verdict="The heron sails over.", why="Wings.", **fields):
    wording = {"question": f"What of {ruling_id}?", "verdict": verdict, "explanation": why}
    return miniature.ruling(ruling_id, en=wording, fr=wording, **fields)


@pytest.mark.parametrize("format_name", FORMAT_NAMES)
def test_a_short_post_is_the_verdict_its_rule_numbers_its_label_and_the_link(tiny, format_name):
    tiny.write("kb.yaml", "format: 1\nurl: https://example.org/kb/\n")
    write_rulings(tiny, ruling(cites=CITES))
    assert read(tiny, "heron-over-ox", "--short", format_name=format_name) == [
        "The heron sails over. Situation: What of heron-over-ox?"
        f" Rules: 702.2a · {UNREVIEWED} · Permanent link"
    ]


def test_a_short_post_keeps_every_warning(tiny):
    tiny.load("502.1 Wading\n\n502.1a A heron wades.\n\n502.1b An ox wades.\n", "--set", "marsh")
    write_rulings(tiny, ruling(cites=[*CITES, "marsh:502.1a"], authority="fan"))
    next_edition(tiny, ("that walk", "that walk or swim"))
    (text,) = read(tiny, "heron-over-ox", "--short")
    assert text.startswith("Needs review")
    assert "702.2a (changed), marsh:502.1a (not official) · Fan ruling, not official" in text
    assert read(tiny, "marsh:502.1a", "--short")[0].startswith("Fan rule from")


def test_any_entry_fits_one_message_and_says_where_it_was_cut(tiny):
    write_rulings(tiny, ruling(verdict="The *heron* flies. " * 300))
    next_edition(tiny, ("adds nothing.", "adds nothing. " + "Nor does a third. " * 300))
    for reference in ("heron-over-ox", "cr:702.2"):
        (text,) = post(tiny, reference, "--short", format_name="discord")
        assert length(text) <= 2000
        assert ". …" in text
    refused = tiny("post", "cr:702.2", "--short", "--format", "discord", "--limit", 50, status=2)
    assert "raise --limit" in refused.stderr


def test_a_short_pin_follows_only_what_it_shows(tiny):
    write_rulings(tiny, ruling(cites=CITES))
    pin(tiny, "heron-over-ox", "--short")
    write_rulings(tiny, ruling(why="Feathers.", cites=CITES, twins=["twin"]), ruling("twin"))
    assert is_quiet(tiny)
    next_edition(tiny, ("702.2b", "702.3b"), ("702.2a", "702.3a"), ("702.2.", "702.3."))
    report = stale(tiny)
    assert changes(report) == [("moved", CITES[0], "cr:702.3a")]
    assert report["parts"] == post(tiny, "heron-over-ox", "--short", format_name="reddit")


def test_a_card_ruling_is_posted_by_its_number_or_its_words(tiny):
    heron_rulings(tiny, RAIN, SNOW)
    assert f"#2, 2020-01-02 {SNOW}" in tiny("show", "Paper Heron").stdout
    for reference in ("Héron de papier#2", "card:Paper Heron # snow"):
        assert read(tiny, reference) == [
            f"Paper Heron {SNOW} Official ruling · MTGJSON · 2020-01-02"
        ]
    for reference in ("Paper Heron#3", "Paper Heron#does"):
        refused = tiny("post", reference, "--format", "reddit", status=1)
        assert f"card:Paper Heron#2  {SNOW}" in refused.stderr


def test_a_pinned_card_ruling_goes_stale_only_when_it_changes(tiny):
    heron_rulings(tiny, RAIN, SNOW)
    pin(tiny, "Paper Heron#2")
    heron_rulings(tiny, SNOW, "Hail too.")
    assert is_quiet(tiny)
    heron_rulings(tiny, RAIN, "Snow does not.")
    report = stale(tiny)
    assert [change["kind"] for change in report["changes"]] == ["card-ruling"]
    assert report["parts"] == []


def test_ask_writes_its_reply_as_a_post(starter):
    question = "An effect turns my manifested Aura face up. What happens to it?"
    (reply,) = starter.json("ask", question, "--format", "discord")
    (text,) = reply["parts"]
    assert starter("ask", question, "--format", "discord").stdout == f"{text}\n"
    seen = visible(text, "discord")
    assert "A ruling settles this." in seen
    assert all(item["text"] in seen for item in reply["best"])
    assert UNREVIEWED in seen


def test_a_reply_gives_up_its_last_items_but_never_one_of_two_twins(tiny):
    names = ("one", "two", "three")
    write_rulings(tiny, *(ruling(name, verdict=f"Case {name}. " * 70) for name in names))
    base = package.open(tiny.root)
    best = [base.show(name) for name in names]
    for status, limit, shown in (
        ("related", 2000, 2),
        ("related", 1100, 1),
        ("ambiguous", 1100, 2),
    ):
        text = base.post_reply(Reply("?", "en", status, best=best), "discord", limit=limit)
        assert length(text) <= limit
        assert text.count(UNREVIEWED) == shown


def test_a_normal_case_is_posted_with_the_line_that_overrides_it(tiny):
    base = package.open(tiny.root)
    line = {"kind": "ability", "card": "Ox", "text": "Ox stops herons.", "overrides": ["flying"]}
    best = [base.show("heron-over-ox") | {"normal_case": True}]
    text = base.post_reply(Reply("?", "en", "related", best=best, card_lines=[line]), "reddit")
    assert "Normally, without the card that overrides it" in text
    assert "> Ox stops herons." in text


def test_policy_is_posted_under_its_documents_name_with_its_title_said_once(tiny):
    miniature_policy.load_all(tiny)
    base = package.open(tiny.root)
    bell = base.show("mtr:1.2") | {"passage": "The Bell The bell rings once. …"}
    reply = Reply("?", "en", "related", best=[bell, base.show("ipg:2.2")])
    text = visible(base.post_reply(reply, "discord"), "discord")
    assert "1. MTR 1.2 The Bell" in text and "2. IPG 2.2 Table Error — Late Candle" in text
    assert text.count("The Bell") == text.count("Late Candle") == 1
    assert "Definition: A wizard lights" in text and "Additional Remedy: Trim the wick." in text


def test_a_list_is_not_cut_after_the_letter_of_an_item():
    text = "Tea is spilt. Examples: A. An elbow meets a teapot.\nB. A sleeve drags a saucer."
    assert shortened(text, 33) == "Tea is spilt. …"
    assert shortened(text, 65).endswith("a teapot. …")
