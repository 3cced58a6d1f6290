"""On the full base: what must never be given as sure, and what must lead."""

import pytest

from kb.language.vocabulary import lexicon_files, read_lexicon


@pytest.mark.parametrize(
    ("question", "card"),
    [
        ("I have Upwelling. Is unspent mana lost between phases?", "Upwelling"),
        ("Vedalken Orrery is out: sorceries during their turn?", "Vedalken Orrery"),
        ("Thought Vessel on my side, nine cards at cleanup, do I discard?", "Thought Vessel"),
        ("j'ai [[Exploration]], je suis limité à un terrain par tour ?", "Exploration"),
    ],
)
def test_a_card_that_overrides_the_rule_leads(ask, question, card):
    reply = ask(question)
    assert reply.status == "related"
    assert (reply.best[0]["kind"], reply.best[0]["card"]) == ("ability", card)


def test_a_card_that_only_stands_by_does_not_hide_the_ruling(ask):
    reply = ask("Grizzly Bears is summoning sick. May it block?")
    assert (reply.status, reply.best[0]["id"]) == ("answer", "summoning-sick-can-block")


def test_an_interaction_is_offered_only_when_all_its_cards_are_named(ask):
    both = ask("Blood Moon and Urborg, Tomb of Yawgmoth are out: is my Plains a Swamp?")
    assert both.best[0]["id"] == "blood-moon-and-urborg"
    one = ask("Urborg, Tomb of Yawgmoth is out: is my Plains a Swamp?")
    assert "blood-moon-and-urborg" not in [entry["id"] for entry in one.answers]


@pytest.mark.parametrize(
    ("question", "never"),
    [
        ("I discard Fiery Temper with madness while Grafdigger's Cage is out", "keyword-madness"),
        ("ninjutsu of Ninja of the Deep Hours against Torpor Orb", "keyword-ninjutsu"),
        ("can I counter a land's triggered ability?", "land-is-not-a-spell"),
        ("does it kill a 3/3? [[Lightning Bolt]]", "shrink-plus-damage-kills"),
    ],
)
def test_a_definition_or_a_near_ruling_is_not_sure(ask, full, question, never):
    assert full.json("show", never)[0]["id"] == never
    reply = ask(question)
    assert (reply.status, reply.answers[0]["id"]) != ("answer", never)


@pytest.mark.parametrize(
    ("question", "concept"),
    [
        *(("protection", "protection"), ("flying", "flying"), ("vol", "flying")),
        *(("reach", "reach"), ("how does landfall work", "landfall"), ("teamwork", "teamwork")),
        *(("how does raid work", "raid"), ("comment marche le raid", "raid")),
        ("comment marche power-up", "power-up"),
        *(("portée", "reach"), ("escape", "escape"), ("Entraînement", "training")),
        ("delve", "delve"),
    ],
)
def test_a_keyword_gets_its_own_ruling_in_the_meaning_of_its_language(ask, question, concept):
    reply = ask(question)
    assert reply.status == "answer"
    assert concept in reply.best[0]["id"]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("steps of casting a spell", "casting"),
        ("liste des actions basées sur l'état", "state-based"),
    ],
)
def test_a_list_is_given_when_asked_for(ask, question, expected):
    assert expected in ask(question).best[0]["id"]


@pytest.mark.parametrize(
    "question", ["how long to boil an egg", "what is the weather in Paris", "best tacos in town?"]
)
def test_another_subject_gets_nothing(ask, question):
    reply = ask(question)
    assert (reply.status, reply.best) == ("none", [])


def test_every_name_of_a_format_is_read_as_typed(ask, full):
    for name, titles in read_lexicon(lexicon_files(full.root), []).formats.items():
        for title in titles:
            best = ask(f"Is Gush banned in {title}?").best
            assert (title, [item.get("format") for item in best]) == (title, [name])
