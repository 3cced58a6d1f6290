from concurrent.futures import ThreadPoolExecutor

import pytest

import kb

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
