"""Which card a question names, and what is said of its legality."""

import pytest

import kb
from tests.conftest import Kb
from tests.miniature import atomic_cards, card

LEGAL = {"modern": "Legal", "commander": "Legal"}
CARDS = [
    card(
        "Lantern Novice", "Vigilance", "Novice à la lanterne", legalities=LEGAL, printings=["PND"]
    ),
    card("A-Lantern Novice", "Reach"),
    card(
        "Mire Vault",
        "{T}: Add {C}{C}{C}{C}.",
        "Caveau du bourbier",
        legalities={"commander": "Banned", "vintage": "Restricted", "duel": "Legal"},
        printings=["PND"],
        keywords=["Croak"],
        colorIdentity=["G"],
    ),
    card("Quillmaster Adept", edhrecRank=40, legalities=LEGAL, isGameChanger=True),
    card("Fenmoor, Sunken Hall", edhrecRank=9),
    card("Fenmoor, Drained", edhrecRank=12),
    card("Lightning Bolt"),
    card("Mudshift"),
    card("Cloudshift", edhrecRank=70),
    card("Exploration"),
    card("Negate"),
    card("Arena"),
    card("Insight"),
    card("Flash", legalities={"commander": "Banned"}),
    card("Damage"),
    card("Tussle", french="Combat"),
    card("Cleave Asunder", french="Fendre"),
    card("Cursed Ladle", edhrecRank=50),
    card("Izzet Ladle", edhrecRank=60),
]
NAMED = {
    "When does a Lantern Novice trigger?": ["Lantern Novice"],
    "il a Lantern Novice en jeu": ["Lantern Novice"],
    "When does A-Lantern Novice trigger?": ["A-Lantern Novice"],
    "deux Novices à la lanterne attaquent": ["Lantern Novice"],
    "what happens with mudshift on the stack": ["Mudshift"],
    "how does cloudshift work with auras": ["Cloudshift"],
    "Can I counter Mudshfit?": ["Mudshift"],
    "Does Lantern Novise tap to attack?": ["Lantern Novice"],
    "does Quillmaster target": ["Quillmaster Adept"],
    "Does the Quillmaster ETB target?": ["Quillmaster Adept"],
    "can I bolt a planeswalker": ["Lightning Bolt"],
    "i cast insight, who draws": ["Insight"],
    "Does Insight trigger on a copy?": ["Insight"],
    "is flash banned in commander": ["Flash"],
    "does flash work in commander": [],
    "can I do this on Arena": [],
    "does hexproof negate the effect": [],
    "puis-je fendre une pile de cartes en deux": [],
    "i need some insight on the stack": [],
    "thanks for the explanation of the stack": [],
    "Is there First Strike Damage for a blocker?": [],
    "Can I respond during Combat or not?": [],
    "my creature has a Cursed Role on it": [],
    "my Izzet friend has priority": [],
}
LEGALITY = {
    "Is Mire Vault banned in Commander?": "Mire Vault: banned in Commander",
    "can I play mire vault in duel commander": "Mire Vault: legal in Duel Commander",
    "Is Mire Vault legal in Modern?": "Mire Vault: not legal in Modern",
    "Le Caveau du bourbier est-il banni en EDH ?": "Mire Vault : bannie en Commander",
    "Quillmaster game changer?": "Quillmaster Adept: legal in Commander · a Game Changer",
}


@pytest.fixture(scope="module")
def pond(tmp_path_factory):
    base = Kb(tmp_path_factory.mktemp("pond") / "base")
    base.write("kb.yaml", "format: 1\n")
    base.load(atomic_cards(CARDS), name="cards.json")
    return base


@pytest.fixture(scope="module")
def ask(pond):
    return kb.open(pond.root).ask


@pytest.mark.parametrize(("question", "names"), NAMED.items())
def test_a_sentence_names_its_cards_and_no_other(ask, question, names):
    reply = ask(question)
    assert [one["name"] for one in reply.cards] == names
    assert names or not reply.card_choices


def test_a_short_name_is_a_choice_with_the_most_played_first(ask):
    (choice,) = ask("does Fenmoor untap").card_choices
    assert choice["names"] == ["Fenmoor, Sunken Hall", "Fenmoor, Drained"]


def test_an_unknown_card_is_named_with_the_date_of_the_data(ask):
    (notice,) = [one for one in ask("how does [[Gravel Archers]] work").notices if "Gravel" in one]
    assert "2020-01-02" in notice


def test_show_uses_the_same_names(pond):
    assert pond.json("show", "bolt")[0]["name"] == "Lightning Bolt"
    assert pond.json("show", "Quillmaster")[0]["name"] == "Quillmaster Adept"
    assert "card:Mudshift" in pond("show", "Mudshfit", status=None).stderr
    assert "Alchemy" in pond("show", "A-Lantern Novice").stdout


@pytest.mark.parametrize(("question", "start"), LEGALITY.items())
def test_legality_is_one_dated_line(ask, question, start):
    (item,) = ask(question).best
    assert item["text"].startswith(f"{start} (") and "2020-01-02" in item["text"]


@pytest.mark.parametrize(
    "question",
    ["Is Mire Vault a legal target for Mudshift?", "Is Lantern Novice legal as commander?"],
)
def test_legal_said_of_something_else_is_no_question_on_formats(ask, question):
    assert "legality" not in [item["kind"] for item in ask(question).best]


@pytest.mark.parametrize(
    "question",
    ["which cards are banned in EDH?", "quelles cartes sont bannies en Commander ?", "edh banlist"],
)
def test_a_question_on_a_ban_list_names_the_command_that_lists_it(pond, question):
    command = pond("ask", question, status=1).stdout.split("`")[1]
    assert command == "kb list banned:commander"
    assert "Mire Vault" in pond(*command.split()[1:]).stdout


@pytest.mark.parametrize(
    "question", ["I played a banned card in EDH", "is Gravel Archers banned in EDH", "EDH cards"]
)
def test_other_questions_on_a_format_are_not_sent_to_the_list(ask, question):
    assert "kb list" not in ask(question).heading


def test_a_card_shows_its_reading_and_legalities(pond):
    english, french = (pond("show", "Mire Vault", "--lang", lang).stdout for lang in ("en", "fr"))
    assert "Activated · mana ability" in english and "not given by Wizards" in " ".join(
        english.split()
    )
    assert "banned in Commander · restricted in Vintage" in english
    assert "Activée · capacité de mana" in french and "bannie en Commander" in french


def test_lists_give_a_formats_banned_cards_and_a_sets_keywords(pond):
    assert [one["name"] for one in pond.json("list", "banned:EDH")] == ["Flash", "Mire Vault"]
    assert [one["name"] for one in pond.json("list", "set:pnd")] == ["Lantern Novice", "Mire Vault"]
    assert "Croak" in pond("list", "set:PND").stdout.splitlines()[0]
    assert "commander" in pond("list", "banned:comander", status=None).stderr
