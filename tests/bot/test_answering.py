"""One running bot, and members who use it through hikari and a fake Discord."""

import re

import pytest
from filelock import FileLock

from kb.files.locations import cache_folder
from tests import miniature
from tests.bot.fake_discord import (
    APPLICATION,
    DEFERRED,
    MEMBER,
    PATIENCE,
    TOKEN,
    FakeDiscord,
    running_bot,
)
from tests.miniature_base import CARDS, SITE

QUESTION = "Can an ox stop a heron?"


@pytest.fixture(scope="module")
def unanswered(tmp_path_factory):
    return tmp_path_factory.mktemp("bot") / "unanswered.txt"


@pytest.fixture(scope="module")
def running(front_end_base, unanswered):
    with (
        FakeDiscord() as discord,
        running_bot(discord, front_end_base.root, "--unanswered", unanswered) as bot,
    ):
        bot.wait_for("client_id=")
        yield discord, bot
        bot.process.terminate()
        assert bot.status() == 0
        assert discord.close_codes[-1] == 1001


@pytest.fixture
def discord(running):
    discord, bot = running
    yield discord
    assert not re.search(rf"{re.escape(TOKEN)}|secret-|Traceback", bot.output)


@pytest.fixture
def bot(running):
    return running[1]


def test_it_needs_no_intent_and_describes_its_commands_in_both_languages(discord, bot):
    assert [identity["intents"] for identity in discord.identities] == [0]
    assert f"client_id={APPLICATION}&scope=bot+applications.commands&permissions=0" in bot.output
    assert [command["name"] for command in discord.commands] == ["ask", "rule", "card", "ruling"]
    for command in discord.commands:
        assert any(option.get("autocomplete") for option in command["options"])
        required = [option["required"] for option in command["options"]]
        assert required == sorted(required, reverse=True)
        for described in (command, *command["options"]):
            texts = {described["description"], described["description_localizations"]["fr"]}
            assert len(texts) == 2 and max(map(len, texts)) <= 100


def test_a_reply_has_its_label_its_link_and_buttons_that_answer_privately(discord):
    reply = discord.command("ask", question=QUESTION)
    assert "No: the heron sails over." in reply.text and "model-written" in reply.text
    assert f"{SITE}en/rulings/heron-over-ox.html" in reply.text
    assert not reply.is_private
    names = ("Twin case: What do stilts change?", "More")
    twin, more = (discord.click(reply.buttons[name]) for name in names)
    assert "Stilts reach anything aloft." in twin.text and twin.is_private
    assert "A beast with flying sails over" in more.text and more.is_private
    (rule,) = (value for title, value in reply.menu.items() if title.startswith("702.2a"))
    assert "A beast with flying sails over" in discord.choose(rule).text


def test_a_reply_can_be_private(discord):
    assert discord.command("ask", question=QUESTION, private=True).is_private
    assert discord.command("rule", name="flying", private=True).is_private


def test_it_replies_in_the_askers_language(discord):
    french = discord.command("ask", question="Est-ce qu'un bœuf arrête un héron ?")
    assert "Non : il le survole." in french.text
    twin = french.buttons["Cas jumeau : Que changent les échasses ?"]
    assert "Les échasses" in discord.click(twin).text
    assert "sails over" in discord.command("ask", "fr", question=QUESTION).text
    assert "survole" in discord.command("ask", question=QUESTION, lang="fr").text
    assert "survole" in discord.command("ruling", "fr", name="heron-over-ox").text


def test_policy_comes_with_its_level(discord):
    assumed = discord.command("ask", question="I spilt my tea").text
    assert "Base penalty: Warning" in assumed
    assert "Competitive REL is assumed." in assumed and "At Regular REL" in assumed
    given = discord.command("ask", question="I spilt my tea", rel="professional").text
    assert "At Professional REL." in given and "assumed" not in given


@pytest.mark.parametrize(
    ("command", "name", "shown"),
    [
        ("rule", "702.2a", "sails over the beasts"),
        ("rule", "règle 702,2 a", "sails over the beasts"),
        # A card has this name too.
        ("rule", "flying", "sails over the beasts"),
        ("card", "flying", "Nap twice."),
        ("rule", "vol", "sails over the beasts"),
        ("rule", "candle", "The clock of a duel"),
        ("rule", "GRV", "Base penalty: Warning"),
        ("rule", "MTR 1.2", "The bell rings once"),
        ("rule", "marsh:502.1a", "not official"),
        ("rule", "702.3a", "is now cr:702.2a"),
        ("rule", "999.9", "no such number"),
        ("rule", "zxqv", "No rule of this base"),
        ("rule", "?!", "No rule of this base"),
        ("card", "heron de papier", "folds at dusk"),
        ("card", "zxqv", "No card of this base"),
        ("ruling", "ox-on-stilts", "Stilts reach"),
        ("ruling", "topic:beasts", "No ruling of this base"),
    ],
)
def test_an_entry_is_found_by_any_of_its_names(discord, command, name, shown):
    assert shown in discord.command(command, name=name).text.replace("\u200b", "")


@pytest.mark.parametrize(
    ("command", "name", "titles"),
    [
        ("rule", "1.2", ["IPG 1.2 Going Back", "MTR 1.2 The Bell"]),
        ("card", "Paper Herron", ["Paper Heron"]),
        ("ruling", "stilts", ["What do stilts change?"]),
        ("rule", "hoods", ["MTR 2.1 Hats · • Hats stay on. · • Hoods come off."]),
        ("ruling", "aloft", ["What do stilts change?"]),
    ],
)
def test_a_doubtful_name_gets_a_list_and_no_guess(discord, command, name, titles):
    reply = discord.command(command, name=name)
    assert (reply.text, list(reply.menu)) == ("Which do you mean?", titles)
    assert "Permanent link" in discord.choose(reply.menu[titles[0]]).text


@pytest.mark.parametrize(
    ("command", "typed", "title"),
    [
        ("rule", "702.", "702.2 Flying"),
        ("rule", "fly", "702.2 Flying"),
        ("rule", "vo", "702.2 Flying"),
        ("rule", "ipg 2", "IPG 2.2 Table Error — Late Candle"),
        ("rule", "gr", "IPG 2.1 Table Error — Game Rule Violation"),
        ("rule", "pataug", "marsh:502.1 (not official) Pataugeage"),
        ("rule", "703", f"703.1 Hat number 1 is {'very ' * 60}"[:99] + "…"),
        ("card", "héron d", "Héron de papier"),
        ("ruling", "echas", "What do stilts change?"),
    ],
)
def test_what_is_offered_while_typing_can_be_sent_as_its_value_or_its_title(
    discord, command, typed, title
):
    value = discord.complete(command, name=typed).choices[title]
    by_value, by_title = (discord.command(command, name=name).text for name in (value, title))
    assert "Permanent link" in by_value and by_value == by_title


def test_a_card_is_offered_once_whichever_of_its_names_is_typed(discord):
    for typed in ("pap", "héron d", "Paper Heron"):
        assert list(discord.complete("card", name=typed).choices.values()) == ["card:Paper Heron"]


def test_a_question_takes_a_completed_card(discord):
    card = discord.complete("ask", card="pap").choices["Paper Heron"]
    reply = discord.command("ask", question="does rain ground it?", card=card, private=True)
    assert "Rain does not ground the heron." in reply.text


def test_a_name_too_long_for_an_identifier_still_works(discord):
    (value,) = discord.complete("card", name="the very").choices.values()
    assert "Swim." in discord.click(discord.command("card", name=value).buttons["More"]).text
    assert "ask again" in discord.click("#from-before-a-restart").text


def test_a_long_text_is_read_page_by_page(discord):
    page, read = discord.command("rule", name="703"), ""
    while page.buttons:
        page = discord.click(*page.buttons.values())
        read += page.text
    assert re.findall(r"Hat number (\d+)", read) == [str(number) for number in range(1, 61)]


def test_it_mentions_nobody(discord):
    for reply, words in (
        (discord.command("ruling", name="shouting"), "hush"),
        (discord.command("ask", question="is [[@everyone <@1>]] a bird", private=True), "everyone"),
    ):
        assert words in reply.text
        assert not re.search(r"@everyone|@here|<\\?[@#]", reply.text)
        assert reply.message["allowed_mentions"] == {"parse": []}


def test_a_hundred_questions_at_once_each_get_their_own_reply(discord):
    asked = [
        discord.command("ask", question=f"{QUESTION} [[Newt {n}]]", private=True)
        for n in range(100)
    ]
    for number, reply in enumerate(asked):
        assert f"“Newt {number}”" in reply.text and "the heron sails over" in reply.text


def test_it_defers_while_indexing_and_sees_an_edit_and_new_cards(discord, front_end_base):
    wording = {"question": "Do toads yodel?", "verdict": "Toads yodel at dawn."}
    toad = miniature.ruling("toad", en=wording, fr=wording)
    # Holding the index's lock makes indexing last for as long as the test likes.
    with FileLock(cache_folder(front_end_base.root) / "answers" / "lock"):
        front_end_base.write("rulings/toads.yaml", miniature.topic(toad))
        cards = miniature.atomic_cards([*CARDS, miniature.card("Tin Toad", "Croak.")])
        front_end_base.load(cards, name="cards.json")
        # `ask` looks for edits four times a second: this one waits, or else a later one.
        while True:
            reply = discord.command("ask", question="Do toads yodel?", private=True)
            assert reply.acknowledged.wait(PATIENCE)
            if reply.first["type"] == DEFERRED:
                break
        assert reply.message is None
    assert "Toads yodel at dawn." in reply.text and reply.is_private
    assert reply.message["allowed_mentions"] == {"parse": []}
    assert "Croak." in discord.command("card", name="Tin Toad").text
    front_end_base.root.joinpath("rulings/toads.yaml").unlink()
    assert "may have been removed" in discord.click(reply.buttons["More"]).text


def test_unanswered_questions_are_kept_with_no_names(discord, unanswered):
    unanswered.write_text("as an editor saved it")
    typed = f"=zxqv <@{MEMBER['id']}> and @asker\x1b\nplorb?"
    assert "This question is kept" in discord.command("ask", question=typed).text
    for options in ({"question": "zxqv", "private": True}, {"question": "heron-over-ox"}):
        assert "kept" not in discord.command("ask", **options).text
    assert unanswered.read_text("utf-8") == "as an editor saved it\n'=zxqv … and … plorb?\n"


def test_a_file_that_cannot_be_written_costs_no_reply(discord, bot, unanswered):
    unanswered.unlink()
    unanswered.mkdir()
    text = discord.command("ask", question="zxqv").text
    unanswered.rmdir()
    assert "does not know" in text and "kept" not in text
    bot.wait_for("a question was not kept")


def test_a_fault_of_the_base_is_told_to_the_log_and_not_to_the_channel(
    discord, bot, front_end_base
):
    settings = (front_end_base.root / "kb.yaml").read_text()
    front_end_base.write("kb.yaml", "format: 99\n")
    try:
        text = discord.command("rule", name="flying").text
    finally:
        front_end_base.write("kb.yaml", settings)
    assert text.startswith("Something went wrong") and "kb.yaml" not in text
    bot.wait_for("upgrade judge-kb")
    assert "sails over" in discord.command("rule", name="flying").text


def test_a_rate_limit_is_waited_out(discord, bot):
    limited = (
        429,
        {"message": "You are being rate limited.", "retry_after": 0.01, "global": False},
    )
    reply = discord.command("rule", name="flying", refusals=[limited] * 2)
    assert "sails over" in reply.text and reply.refusals == []
    bot.wait_for("rate limited")


@pytest.mark.parametrize(
    ("refusal", "cause"),
    [
        ((429, {"retry_after": 3600, "global": False}), "Discord limits this bot for 3600 more"),
        ((404, {"message": "Unknown interaction", "code": 10062}), "HTTP 404 Unknown interaction"),
    ],
)
def test_a_reply_that_cannot_be_delivered_is_logged(discord, bot, refusal, cause):
    discord.command("rule", name="flying", refusals=[refusal])
    bot.wait_for(f"a reply was not delivered ({cause}")
    assert "sails over" in discord.command("rule", name="flying").text


def test_a_dropped_connection_is_resumed_and_what_was_asked_meanwhile_is_answered(discord, bot):
    discord.drop()
    assert "sails over" in discord.command("rule", name="flying").text
    assert (len(discord.identities), len(discord.resumes)) == (1, 1)
    bot.wait_for("Connected again.")
