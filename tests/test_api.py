import copy
import datetime
import types
from concurrent.futures import ThreadPoolExecutor

import pytest

import kb
from kb.store import base as base_module
from kb.store import watching
from tests import miniature

QUESTION = "An effect turns my manifested Aura face up. What happens to it?"


def test_a_reply_is_what_the_command_prints(starter):
    reply = kb.open(str(starter.root)).ask(QUESTION)
    assert isinstance(reply, kb.Reply)
    assert (reply.status, reply.answers[0]["id"]) == ("answer", "turn-up-aura")
    assert [reply.to_json()] == starter.json("ask", QUESTION)


def test_a_bot_can_ask_from_several_threads(starter):
    base = kb.open(starter.root)
    questions = [f"{QUESTION} {word}" for word in ("Thanks", "Judge", "Quick", "Help")] * 4
    expected = [kb.open(starter.root).ask(question) for question in questions[:4]] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(base.ask, questions)) == expected


def test_entries_are_what_the_commands_print_and_nothing_is_printed(tiny, capsys):
    base = kb.open(tiny.root)
    found = base.search("heron", "fr", kinds=["ruling"]).entries
    shown, listed, sets = base.show("Paper Heron"), list(base.entries("cr")), list(base.sets())
    assert capsys.readouterr() == ("", "")
    assert found == tiny.json("search", "heron", "--kind", "ruling", "--lang", "fr")
    assert [shown] == tiny.json("show", "Paper Heron")
    assert (listed, sets) == (tiny.json("list", "cr"), tiny.json("list"))


def test_mistakes_raise_our_errors(tiny):
    with pytest.raises(kb.KbError, match="is not a base"):
        kb.open(tiny.root / "rules")
    base = kb.open(tiny.root)
    with pytest.raises(kb.NotFoundError, match="nothing is called"):
        base.show("unicorn")
    for method in (base.ask, base.show, base.search, base.entries):
        with pytest.raises(kb.KbError, match="unknown language 'de'"):
            list(method("cr", "de"))


def add_edition(base, date="March 4, 2021"):
    """In which Flying has moved from 702.2 to 702.3, and one of its rules is reworded."""
    body = miniature.BODY.replace("702.2", "702.3").replace("adds nothing", "adds nothing at all")
    base.load(miniature.rulebook(date, body))


def every_call(base):
    return [
        lambda: base.ask("Can an ox stop a Paper Heron?", explain=True).to_json(),
        lambda: base.ask("702.3").to_json(),
        lambda: base.desk.ask("heron-over-ox").to_json(),
        *(lambda name=name: base.show(name) for name in ("heron-over-ox", "702.3", "Paper Heron")),
        lambda: base.show("glossary:Candle"),
        lambda: base.search("heron").entries,
        lambda: list(base.sets()),
        *(lambda name=name: list(base.entries(name)) for name in ("cr", "rulings", "cards")),
        lambda: base.post("heron-over-ox", "discord"),
        lambda: base.trace("cr@2020-01-02:702.2b"),
        lambda: base.diff("2020-01-02", "cr"),
    ]


def empty_out(value):
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            empty_out(item)
        value.clear()


def test_posts_traces_and_diffs_are_what_the_commands_print(tiny):
    add_edition(tiny)
    base = kb.open(tiny.root)
    parts = base.post(["heron-over-ox", "cr:700.1"], "reddit", "fr", limit=600)
    options = ("--format", "reddit", "--lang", "fr", "--limit", 600)
    assert len(parts) > 1
    assert [{"parts": parts}] == tiny.json("post", "heron-over-ox", "cr:700.1", *options)
    trace = base.trace("702.2a", date="2020-01-09")
    assert (trace["to"], trace["change"]) == (["cr:702.3a"], "moved")
    assert [trace] == tiny.json("trace", "702.2a", "--date", "2020-01-09")
    changes = base.diff("cr@2020-01-02", "cr")
    assert {change["change"] for change in changes} == {"moved", "edited"}
    assert changes == tiny.json("diff", "cr@2020-01-02", "cr")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda base: base.post("heron-over-ox", "irc"), "unknown format 'irc'; use one of"),
        (lambda base: base.post([], "discord"), "nothing to post"),
        (lambda base: base.post("heron-over-ox", "discord", limit=0), "give a larger limit"),
        (lambda base: base.trace("702.2a", date="March"), "is not a date"),
        (lambda base: base.diff("cr", "last year's"), "is not an edition"),
    ],
)
def test_bad_arguments_name_the_next_step(tiny, call, message):
    with pytest.raises(kb.KbError, match=message):
        call(kb.open(tiny.root))


def test_changing_a_result_never_changes_the_next(tiny):
    add_edition(tiny)
    calls = every_call(kb.open(tiny.root))
    expected = [copy.deepcopy(call()) for call in calls]
    assert all(expected)
    for call in calls:
        empty_out(call())
    assert [call() for call in calls] == expected


def test_threads_can_share_a_base_from_its_first_call(tiny):
    add_edition(tiny)
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda call: call(), every_call(kb.open(tiny.root)) * 3))
    assert found == [call() for call in every_call(kb.open(tiny.root))] * 3


def test_an_unfinished_listing_holds_up_no_other_thread(tiny):
    base = kb.open(tiny.root)
    listing = base.entries("cards")
    first = next(listing)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(base.show, first["id"]).result(timeout=30)["name"] == first["name"]
    assert [first, *listing] == tiny.json("list", "cards")


def test_an_unchanged_base_is_read_once(tiny, monkeypatch):
    base = kb.open(tiny.root)
    rules = base.show("heron-over-ox")["rules"]
    for reader in ("read_edition", "read_topic"):
        monkeypatch.delattr(base_module, reader)
    assert base.show("cr:702.2a")["text"] == rules[0]["text"]


def test_an_open_base_sees_each_kind_of_edit_at_once(tiny):
    base = kb.open(tiny.root)
    with pytest.raises(kb.NotFoundError):
        base.show("second")
    path = tiny.write("rulings/club/more.yaml", miniature.topic(miniature.ruling("second")))
    assert base.show("second")["source"] == "Club night"
    path.write_bytes(path.read_bytes().replace(b"Club night", b"Club final"))
    assert base.show("second")["source"] == "Club final"
    add_edition(tiny)
    assert base.show("heron-over-ox")["cites"] == ["cr:702.3a"]
    tiny.load(miniature.atomic_cards([miniature.card("Tin Owl")]), name="more.json")
    assert base.show("Tin Owl")["kind"] == "card"
    tiny.write("kb.yaml", "format: 1\nurl: https://example.org/kb/\n")
    assert "https://example.org/kb/" in base.post("second", "discourse")[0]
    path.unlink()
    with pytest.raises(kb.NotFoundError):
        base.show("second")


def test_an_open_base_sees_an_edition_come_into_effect(tiny, monkeypatch):
    add_edition(tiny, "March 4, 2999")
    base = kb.open(tiny.root)
    assert base.show("heron-over-ox")["cites"] == ["cr:702.2a"]
    later = types.SimpleNamespace(today=lambda: datetime.date(2999, 3, 4))
    for module in (base_module, watching):
        monkeypatch.setattr(module, "datetime", types.SimpleNamespace(date=later))
    assert base.show("heron-over-ox")["cites"] == ["cr:702.3a"]


def test_a_link_added_to_an_open_base_is_refused(tiny):
    base = kb.open(tiny.root)
    base.show("cr:702.2a")
    (tiny.root / "rulings/elsewhere").symlink_to(tiny.root.parent)
    with pytest.raises(kb.KbError, match="may not hold links"):
        base.show("cr:702.2a")


def test_a_faulty_base_is_mentioned_once_a_command(tiny):
    tiny.write("rules/cr/2020-01-02/999.yaml", "rules: [")
    assert tiny("trace", "702.2a", "702.2b").stderr.count("run `kb check`") == 1
    assert kb.open(tiny.root).problem_count() == 1
