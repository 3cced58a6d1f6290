"""Calls from the tournament floor, with the documents and without."""

from functools import partial

import pytest

import kb

EXTRA_CARD = "mon adversaire a pioché une carte de trop"


def sections(reply):
    return [item.get("cites", [item["id"]])[0].partition("-")[0] for item in reply.best]


def test_a_call_leads_with_its_infraction_and_has_its_twin(ask):
    reply = ask(EXTRA_CARD)
    assert sections(reply)[0] == "ipg:2.3"
    assert "ipg:2.2" in sections(reply)
    assert (reply.policy[0]["id"], reply.policy[0]["penalty"]) == ("ipg:2.3", "warning")
    assert reply.rel == "competitive"
    assert "supposé" in reply.level_notes[0]
    assert "arbitre en chef" in reply.level_notes[0]
    assert "régulier" in reply.level_notes[1].lower().replace("regular", "régulier")


def test_the_level_comes_from_the_question_before_the_option(ask):
    for reply in (ask(f"en avant-première, {EXTRA_CARD}"), ask(EXTRA_CARD, rel="regular")):
        assert (reply.rel, sections(reply)[0][:3], len(reply.level_notes)) == ("regular", "jar", 1)
        assert "ipg" not in " ".join(sections(reply))
    sideboarded = ask("a player kept a sideboard card in for game one", rel="regular")
    assert sections(sideboarded)[0].startswith("jar")
    named = ask(f"en RCQ, {EXTRA_CARD}", rel="regular")
    assert (named.rel, sections(named)[0]) == ("competitive", "ipg:2.3")


@pytest.mark.parametrize(
    ("question", "section"), [("GRV", "ipg:2.5"), ("hce", "ipg:2.3"), ("what is FTMGS", "ipg:2.6")]
)
def test_an_abbreviation_leads_to_its_infraction(ask, question, section):
    assert sections(ask(question))[0] == section


def test_a_mishap_in_a_rules_question_is_not_policy(ask):
    reply = ask("I accidentally gave my trampler deathtouch; how much goes to the blocker?")
    assert (reply.answers[0]["id"], reply.rel, reply.policy) == ("trample-with-deathtouch", "", [])


def test_with_no_documents_a_ruling_answers_and_says_how_to_get_them(starter):
    printed = starter("ask", "what is the penalty for slow play?", status=None).stdout
    assert all(text in printed for text in ("Slow Play", "Competitive REL", "kb sync"))


def test_the_level_may_be_a_setting(tiny):
    settings = (tiny.root / "kb.yaml").read_text("utf-8")
    wording = "{question: What if a player spills tea?, verdict: Wipe the table.}"
    fields = "source: Club, date: 2026-01-01, authority: community, author: Club, rel: regular"
    ruling = f"{{id: tea, en: {wording}, cites: ['jar@2020-09-25:1'], {fields}}}"
    tiny.write("rulings/floor.yaml", f"rulings:\n  - {ruling}\n")
    ask = partial(tiny.json, "ask", "What if a player spills tea?", status=None)
    assert [ask()[0][key] for key in ("rel", "status")] == ["competitive", "related"]
    tiny.write("kb.yaml", f"{settings}rel: regular\n")
    assert [ask()[0][key] for key in ("rel", "status")] == ["regular", "answer"]
    assert ask("--rel", "Professional")[0]["rel"] == "professional"
    with pytest.raises(kb.KbError, match="use regular, competitive, professional"):
        kb.open(tiny.root).ask("tea", rel="casual")
