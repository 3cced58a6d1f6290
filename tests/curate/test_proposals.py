import os
import re
import shutil

import pytest

import kb
from kb.assistant.tools import Tools
from kb.catalog.catalog import Catalog
from kb.cli import review_prompt
from kb.cli.dialogue import Dialogue
from kb.cli.output import Line
from kb.cli.reply_layout import height
from kb.cli.review_layout import Cut, fitted, ruling_lines
from kb.cli.review_session import ReviewSession
from kb.curate import takeovers
from kb.curate.takeovers import Rivals
from kb.model.rulings import Ruling, RulingWording
from kb.store.base import Base
from tests import miniature
from tests.publish.pins.pinning import next_edition, pin, write_rulings

HERON = "heron-over-ox"
HEADER = "Id,Question,Answer,Topic,Author,Rules,Twins,Reviewed by,Reviewed on\n"
FALSE = "ox-stops,Can an ox stop a heron?,The ox stops it.,beasts,Wren,702.2a,,\n"
CANDLE = "candle,When does the candle end a duel?,Once it burns down.,clocks,Finch,700.1b,,\n"
NAMES = ("okapi", "gnu", "zebu")
PUBLISHED_TEXT = (".html", ".json", ".xml")


def propose(kb, *rows):
    return kb.load(HEADER + "".join(rows), "--propose", name="members.csv")


def waiting(kb, *options):
    return [entry["proposal"] for entry in kb.json("review", "--proposals", *options)]


def rulings(kb):
    return Base(kb.root).rulings


def new(lang, question, verdict, name="new"):
    wordings = {lang: RulingWording(question, verdict)}
    return Ruling(name, "local", wordings, {}, "2026-01-01", "community", "Wren")


def test_a_proposal_is_in_nothing_until_it_is_approved(tiny):
    before = tiny.files()
    result = propose(tiny, FALSE, CANDLE)
    assert "2 rulings proposed" in result.stdout
    assert result.stdout.endswith("Proposals waiting: 2; run `kb review --proposals`\n")
    assert {path.parent.name for path, _ in tiny.files().items() - before.items()} == {"proposals"}
    (reply,) = tiny.json("ask", "Can an ox stop a heron?")
    assert [entry["id"] for entry in reply["answers"]] == [HERON]
    tiny("post", "ox-stops", "--format", "reddit", status=1)
    tiny("review", "candle", "--approve", "--sign-off", "--by", "Crane")
    (reply,) = tiny.json("ask", "When does the candle end a duel?")
    approved = reply["answers"][0]
    assert (approved["topic"], approved["reviewed"]["by"]) == ("clocks", "Crane")
    assert tiny.json("check")[-1]["proposals"] == 1


def test_no_reader_gets_a_word_of_a_waiting_or_rejected_proposal(tiny, tmp_path):
    rows = (
        f"{name},Does a {name} graze?,A {name} grazes.,beasts,Wren,702.2a,{HERON},\n"
        for name in NAMES
    )
    propose(tiny, *rows)
    tiny("review", "gnu", "--reject")
    tiny("review", "okapi", "--approve")
    knowledge = kb.open(tiny.root)
    tools = Tools(knowledge, "en")
    tiny("build", "--out", tmp_path / "site")
    tiny("export", "--out", tmp_path / "all.csv")
    pages = (path for path in (tmp_path / "site").rglob("*") if path.suffix in PUBLISHED_TEXT)
    readers = {
        "ask": [knowledge.ask(f"Does a {name} graze?").answers for name in NAMES],
        "search": knowledge.search("grazes").entries,
        "list": list(knowledge.entries("rulings")),
        "cited by": knowledge.show("cr:702.2a"),
        "twins": knowledge.show(HERON),
        "post": knowledge.post("topic:beasts", "reddit"),
        "mcp ask": [tools.ask(f"Does a {name} graze?")["best"] for name in NAMES],
        "mcp search": tools.search("grazes"),
        "site": [path.read_text("utf-8") for path in pages],
        "export": (tmp_path / "all.csv").read_text("utf-8"),
    }
    for reader, result in readers.items():
        assert set(re.findall(rf"\b(?:{'|'.join(NAMES)})\b", str(result))) == {"okapi"}, reader
    with pytest.raises(kb.NotFoundError):
        tools.show("zebu")


def test_editing_a_stale_proposal_leaves_no_former_answer(tiny):
    propose(tiny, FALSE)
    next_edition(tiny, ("sails over", "sails under"))
    edit = "e\n\nThe heron gets past.\n" + "\n" * 5 + "y\n"
    tiny("review", "--proposals", input=f"{edit}a\nk\n")
    approved = rulings(tiny)["ox-stops"]
    assert (approved.wording().verdict, approved.history) == ("The heron gets past.", ())


def test_a_stale_proposal_cannot_be_signed_off(tiny):
    propose(tiny, FALSE)
    next_edition(tiny, ("sails over", "sails under"))
    refused = tiny("review", "ox-stops", "--approve", "--sign-off", "--by", "Crane", status=2)
    assert "then run `kb review ox-stops`" in refused.stderr
    assert waiting(tiny) == ["ox-stops"]


def test_a_proposed_change_shows_what_it_changes_beside_the_wording(tiny):
    tiny("review", HERON, "--sign-off", "--by", "Crane")
    tiny("add", "--propose", "--edit", HERON, "--card", "Mossback Ox", "--date", "2026-02-03")
    shown = tiny("review", "--proposals", input="q\n").stdout
    assert "cards Paper Heron → Mossback Ox" in shown
    assert f"date {rulings(tiny)[HERON].date} → 2026-02-03" in shown
    assert "reviewed Crane → ∅" in shown


@pytest.mark.parametrize("command", [["review"], ["remove"], ["add", "--edit"]])
def test_a_proposal_named_as_a_ruling_gets_the_command_for_it(tiny, command):
    propose(tiny, CANDLE)
    assert "`kb review --proposals candle`" in tiny(*command, "candle", status=1).stderr


def test_a_misspelt_filter_is_warned_of(tiny):
    propose(tiny, FALSE, CANDLE)
    listed = tiny("review", "--proposals", "--list", "--author", "Wrenn", "--author", "finch")
    assert "the author 'Wrenn'; did you mean 'Wren'?" in listed.stderr
    assert "finch" not in listed.stderr
    assert "did you mean 'beasts'?" in tiny("review", "--list", "--topic", "beast").stderr


def test_any_import_shows_both_rulings_of_a_takeover(tiny):
    warned = tiny.load(HEADER + FALSE + CANDLE, name="members.csv").stderr
    assert f"ox-stops competes with {HERON} for its question" in warned
    assert "ox-stops: Can an ox stop a heron? → The ox stops it." in warned
    assert f"{HERON}: Can an ox stop a heron? → No: the heron sails over." in warned
    assert "candle competes" not in warned


def test_a_rewording_or_a_denial_is_a_takeover_in_either_language(starter):
    rivals = Rivals(Base(starter.root))
    old = rulings(starter)["trample-with-deathtouch"]
    denial = old.wording("en").verdict.replace("can trample", "can never trample")
    found = rivals.takeovers(
        [
            new(
                "en", "deathtouch plus trample, is one point per blocker enough?", "It is not.", "a"
            ),
            new("fr", "Piétinement et contact mortel : combien au bloqueur ?", "Tout.", "b"),
            new("en", "What of my big snake?", denial, "c"),
            new("en", "Who brings the biscuits on Friday?", "The last winner.", "d"),
        ]
    )
    assert [(one.new.id, one.old.id) for one in found] == [(name, old.id) for name in "abc"]
    assert found[2].seems_opposite


def test_rows_are_compared_with_each_other_and_the_unasked_are_counted(tiny, monkeypatch):
    monkeypatch.setattr(takeovers, "MOST_ASKED", 0)
    again = "again,When does a candle end the duel?,Never.,clocks,Finch,,,\n"
    warned = propose(tiny, CANDLE, again).stderr
    assert "again competes with candle" in warned
    assert "1 rulings were compared by their words only" in warned


def test_a_review_shows_the_rival_and_the_cited_rule_and_can_supersede(tiny):
    propose(tiny, FALSE, CANDLE)
    shown = tiny("review", "--proposals", input="r\na\n\na\nu\n").stdout
    assert f"It competes with {HERON}" in shown
    assert "Can an ox stop a heron? → No: the heron sails over." in shown
    assert "cr:702.2a A beast with flying sails over" in shown
    assert shown.count("Proposal ox-stops") == 2
    assert {r.id: r.superseded_by for r in rulings(tiny).values()} == {
        HERON: "ox-stops",
        "ox-stops": "",
    }


def test_a_sheet_sent_again_brings_back_nothing_that_was_seen(tiny):
    third = "nap,Do oxen nap?,All day.,beasts,Wren,,,\n"
    propose(tiny, FALSE, CANDLE, third)
    tiny("review", "ox-stops", "--reject")
    edit = "e\n\nWhen it is out.\n" + "\n" * 5 + "y\n"
    tiny("review", "--proposals", "candle", input=f"{edit}a\n")
    assert rulings(tiny)["candle"].wording().verdict == "When it is out."
    again = propose(tiny, FALSE, CANDLE, third).stdout
    assert "0 rulings proposed, 1 already waiting, 2 rejected before" in again


def test_two_proposals_of_one_id_are_both_kept_and_neither_overwrites_unseen(tiny):
    propose(tiny, CANDLE)
    propose(tiny, CANDLE.replace("Once it burns down.", "At dawn."))
    assert sorted(waiting(tiny)) == ["candle", "candle-2"]
    assert "only one" in tiny("review", "--approve", "--author", "finch", status=2).stderr
    tiny("review", "candle", "--approve")
    assert "compare them" in tiny("review", "candle-2", "--approve", status=2).stderr
    shown = tiny("review", "--proposals", input="a\ny\n").stdout
    assert "[-Once it burns down.-] [+At dawn.+]" in shown
    assert rulings(tiny)["candle"].wording().verdict == "At dawn."


def test_add_proposes_a_ruling_or_a_change(tiny):
    tiny("add", "--propose", "--id", "nap", "--question", "Do oxen nap?", "--verdict", "All day.")
    tiny("add", "--propose", "--edit", HERON, "--lang", "en", "--verdict", "It flies over.")
    assert rulings(tiny).keys() == {HERON}
    assert rulings(tiny)[HERON].wording().verdict.startswith("No")
    tiny("review", "nap", HERON, "--approve")
    assert [r.wording().verdict for r in rulings(tiny).values()] == ["It flies over.", "All day."]


def test_a_member_cannot_sign_off_and_twins_survive_approval_one_by_one(tiny):
    propose(
        tiny,
        CANDLE.replace(",,\n", ",nap,Crane,2020-01-02\n"),
        "nap,Do oxen nap?,All day.,beasts,Wren,,,\n",
    )
    for name in ("candle", "nap"):
        tiny("review", name, "--approve")
        tiny("check")
    (shown,) = tiny.json("show", "candle")
    assert (shown["reviewed"], shown["twins"][0]["id"]) == (None, "nap")


def test_only_rulings_can_be_proposed_and_a_faulty_proposal_is_reported(tiny):
    refused = tiny.load(miniature.rulebook("March 4, 2021"), "--propose", status=2)
    assert "only rulings can be proposed" in refused.stderr
    tiny.write("proposals/torn.yaml", "topic: beasts\nruling:\n  id: torn\n")
    assert "torn.yaml:3" in tiny("check", status=1).stdout
    assert "torn.yaml:3" in tiny("review", "--proposals").stderr


def test_review_filters_by_topic_and_author(tiny):
    propose(tiny, FALSE, CANDLE)
    assert waiting(tiny, "--author", "WREN") == ["ox-stops"]
    assert waiting(tiny, "--topic", "clocks") == ["candle"]
    tiny("review", "--approve", "--topic", "clocks", "--topic", "beasts")
    found = tiny.json("review", "--topic", "beasts", "--author", "model")
    assert [entry["id"] for entry in found] == [HERON]


def test_a_removed_ruling_leaves_no_dead_link_and_can_be_proposed_again(tiny):
    old, twin = (
        miniature.ruling("old", superseded_by=HERON),
        miniature.ruling("twin", twins=[HERON]),
    )
    write_rulings(tiny, miniature.ruling(), old, twin)
    tiny.write("questions.yaml", f"questions:\n  - question: Ox?\n    expect: {HERON}\n")
    pin(tiny, HERON)
    said = tiny("remove", HERON).stdout
    assert "old, which it superseded, is in force again" in said
    assert f"kb pin check {HERON}" in said
    assert rulings(tiny).keys() == {"old", "twin"}
    tiny("check")
    shutil.move(tiny.root / f"proposals/rejected/{HERON}.yaml", tiny.root / "proposals")
    tiny("review", HERON, "--approve")
    assert HERON in rulings(tiny)


def test_a_topic_of_the_same_name_does_not_cost_a_ruling(tiny):
    write_rulings(tiny, miniature.ruling("beasts"))
    assert "ruling:beasts" in tiny("remove", "beasts", status=2).stderr
    tiny("remove", "ruling:beasts")
    assert not rulings(tiny)


def test_a_long_stale_ruling_and_its_changed_words_fit_a_screen(tiny):
    wording = {"question": "Ox?", "verdict": "It flies over.", "explanation": "Wings lift. " * 200}
    cites = ["cr@2020-01-02:702.2a"]
    write_rulings(tiny, miniature.ruling(en=wording, cites=cites))
    next_edition(tiny, ("sails over", "sails under"))
    catalog = Catalog(Base(tiny.root))
    ruling = catalog.base.rulings[HERON]
    size = os.terminal_size((80, 24))
    screen = fitted(lambda cut: ruling_lines(catalog, ruling, HERON, "en", cut), size)
    text = " ".join(line.text for line in screen.lines)
    assert height(screen.lines, 80) <= 21
    assert "It flies over." in text
    assert "[-over-] [+under+]" in text
    assert screen.cut == Cut.EXPLANATION


@pytest.mark.parametrize(("choice", "screens"), [("reject", 1), ("approve", 2)])
def test_nothing_is_approved_unseen(monkeypatch, capsys, choice, screens):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    dialogue, asked = Dialogue("en"), []
    monkeypatch.setattr(dialogue, "choose", lambda *_: asked.append(choice) or choice)

    def lines(cut):
        return [Line("small print")] * (500 if cut < Cut.EXTRAS else 0)

    vouching = {"approve": Cut.EXTRAS}
    assert review_prompt.choose_under(dialogue, lines, ("approve", "reject"), vouching) == choice
    assert len(asked) == screens
    assert ("small print" in capsys.readouterr().out) == (choice == "approve")


def test_a_ruling_is_not_confirmed_before_all_its_changed_words_are_shown(
    tiny, monkeypatch, capsys
):
    added = " ".join(f"reed{number}" for number in range(400))
    next_edition(tiny, ("sails over", f"sails {added} over"))
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setattr(review_prompt, "screen_size", lambda: os.terminal_size((80, 24)))
    dialogue, choices = Dialogue("en"), iter(["confirm", "quit"])
    monkeypatch.setattr(dialogue, "choose", lambda *_: next(choices))
    monkeypatch.setattr(dialogue, "ask", lambda key, default, **_: default)
    before = tiny.files()
    ReviewSession(Catalog(Base(tiny.root)), dialogue, "").run([HERON])
    assert "reed399" in capsys.readouterr().out
    assert tiny.files() == before
