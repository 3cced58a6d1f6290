"""A reply, as a terminal shows it."""

import pytest

from tests import miniature


def test_a_yes_or_no_verdict_comes_under_its_own_question(tiny):
    assert tiny("ask", "Can an ox stop a heron?").stdout.splitlines()[:4] == [
        "A ruling settles this.",
        "",
        "1. Situation: Can an ox stop a heron?",
        "   No: the heron sails over.",
    ]


@pytest.mark.parametrize(("base", "command"), [("empty", "`kb sync`"), ("tiny", "`kb trace`")])
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_only_the_terminal_adds_a_command_to_a_notice(request, base, command, lang):
    kb, words = request.getfixturevalue(base), ("ask", "999.9", "--lang", lang)
    (notice,) = kb.json(*words, status=1)[0]["notices"]
    assert "`" not in notice
    assert f"{notice} {command}" in " ".join(kb(*words, status=1).stdout.split())


def test_a_name_of_several_cards_is_a_choice_and_not_an_unknown(tiny):
    cards = [miniature.card(name) for name in ("Brisa, Kite Maker", "Brisa, Storm Widow")]
    tiny.load(miniature.atomic_cards(cards), name="cards.json")
    printed = tiny("ask", "Brisa", status=1).stdout
    assert "Brisa, Kite Maker · Brisa, Storm Widow" in printed
    assert "does not know" not in printed


@pytest.mark.parametrize(("words", "text"), [("702.2a", "sails over"), ("Paper Heron", "Rain")])
def test_a_bare_number_or_name_prints_its_entry_and_exits_1(tiny, words, text):
    assert text in tiny("ask", words, status=1).stdout
