"""The starter base: no official rules, no card data."""

import pytest

import kb


@pytest.fixture(scope="module")
def ask(starter):
    return kb.open(starter.root).ask


def ids(entries):
    return [entry["id"] for entry in entries]


@pytest.mark.parametrize(
    ("question", "lang", "expected"),
    [
        ("je lance Changenuage sur une aura manifestée", "fr", "blink-aura"),
        ("JE LANCE CHANGENUAGE SUR UNE AURA MANIFESTEE", "fr", "blink-aura"),
        ("Fendre retourne mon aura manifestée", "fr", "turn-up-aura"),
        ("I Cloudshift my manifested Aura", "en", "blink-aura"),
        ("flicker a manifested PW", "en", "blink-planeswalker"),
        ("je blink une DFC manifestée", "fr", "blink-dfc"),
        ("i blink a manifsted planeswlaker", "en", "blink-planeswalker"),
        ("does bolster target?", "en", "bolster-no-target"),
    ],
)
def test_a_settled_question_gets_its_ruling_in_its_language(ask, question, lang, expected):
    reply = ask(question)
    assert (reply.status, reply.lang, reply.answers[0]["id"]) == ("answer", lang, expected)
    assert reply.answers[0]["lang"] == lang


@pytest.mark.parametrize(
    ("question", "twins"),
    [
        ("what happens to my manifested aura?", {"blink-aura", "turn-up-aura"}),
        ("que devient un planeswalker manifesté", {"blink-planeswalker", "turn-up-planeswalker"}),
    ],
)
def test_both_twins_are_shown_when_the_question_does_not_choose(ask, starter, question, twins):
    reply = ask(question)
    assert reply.status == "ambiguous"
    assert set(ids(reply.answers[: reply.tied])) == twins
    printed = starter("ask", question, status=1).stdout
    assert all(twin["verdict"] in printed for twin in reply.answers[:2])


@pytest.mark.parametrize("question", ["best pizza in town?", "", "?!", "龍"])
def test_it_says_when_it_does_not_know(ask, question):
    reply = ask(question)
    assert (reply.status, reply.answers) == ("none", [])


@pytest.mark.parametrize(
    "question",
    ["502.45", "do I have to announce my spell?", "my opponent refuses to block"],
)
def test_an_ordinary_question_never_gets_a_fan_rule(ask, question):
    assert [entry for entry in ask(question).answers if entry["authority"] == "fan"] == []


def test_a_number_that_only_the_fan_set_has_is_offered_but_is_no_answer(ask, starter):
    reply = ask("425.3")
    assert (reply.status, ids(reply.answers), reply.rules) == ("related", ["aube:425.3"], [])
    assert "not official" in starter("ask", "425.3", status=1).stdout


def test_a_fan_rule_answers_for_its_own_mechanic_and_says_what_it_is(starter):
    question = "où va une carte avec la précarité quand elle se déclenche, au cimetière ?"
    (reply,) = starter.json("ask", question, status=None)
    assert reply["answers"][0]["id"].startswith("aube:502.48")
    assert "non offici" in starter("ask", question, status=None).stdout


@pytest.mark.parametrize(
    "question",
    [
        "what is the penalty for slow play?",
        "un deck check raté ?",
        "how many minutes does a tournament round last?",
        "can I take notes and look at them between games?",
        "combien de temps dure une ronde en tournoi ?",
    ],
)
def test_policy_is_answered_with_a_word_on_the_missing_documents(ask, question):
    reply = ask(question)
    assert reply.answers[0]["topic"].startswith("policy-")
    assert "de tournoi" in reply.notices[0] or "tournament documents" in reply.notices[0]


def test_a_question_is_never_query_syntax(ask):
    reply = ask('blink AND NOT (manifested) "planeswalker* OR title:[a TO')
    assert reply.answers[0]["id"] == "blink-planeswalker"


def test_the_terminal_shows_verdict_standing_and_twin(starter):
    lines = starter("ask", "je lance Changenuage sur une aura manifestée").stdout.splitlines()
    assert lines[2] == "1. " + starter.json("show", "blink-aura", "--lang", "fr")[0]["verdict"]
    assert any("rédigée par un modèle" in line for line in lines)
    assert any(line.lstrip().startswith("Cas jumeau") and "turn-up-aura" in line for line in lines)


def test_lang_chooses_the_language_of_the_reply_only(ask):
    reply = ask("je lance Changenuage sur une aura manifestée", "en")
    assert (reply.lang, reply.answers[0]["id"], reply.answers[0]["lang"]) == (
        "en",
        "blink-aura",
        "en",
    )


def test_a_batch_gives_one_reply_a_line_whatever_the_line(starter, tmp_path):
    batch = tmp_path / "questions.txt"
    batch.write_bytes(f"does bolster target?\r\n\r\n{'x' * 6000}\r\npizza".encode("utf-16"))
    replies = starter.json("ask", "--batch", batch)
    assert [reply["status"] for reply in replies] == ["answer", "none", "none", "none"]
    assert "limit" in replies[2]["notices"][0]


def test_explain_accounts_for_the_whole_score(ask, starter):
    reasons = ask("je blink une aura manifestée", explain=True).explanation
    assert {"blink", "manifest", "aura"} <= set(reasons["concepts"])
    assert reasons["translations"]["manifestee"] == ["manifest"]
    for ranked in reasons["answers"]:
        assert sum(ranked["signals"].values()) == pytest.approx(ranked["score"], abs=0.1)
    assert "coverage +" in starter("ask", "je blink une aura manifestée", "--explain").stdout
