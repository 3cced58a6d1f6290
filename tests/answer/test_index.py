"""The index follows the base by itself."""

from kb.answer.index.oracle_concepts import OracleReader
from kb.answer.index.translation import learn_translations
from kb.language.vocabulary import Concept, Lexicon
from kb.model.cards import Card, Face, FrenchFace
from kb.model.rules import NOWHERE
from kb.oracle.reading import AbilityReader
from tests import miniature

QUESTION = "Can an ox stop a heron?"


def first(kb, question=QUESTION):
    (reply,) = kb.json("ask", question, status=None)
    return reply["status"], reply["answers"][0] if reply["answers"] else None


def test_an_edit_is_answered_at_once_and_a_faulty_entry_is_left_out(tiny):
    status, ruling = first(tiny)
    assert (status, ruling["cites"]) == ("answer", ["cr:702.2a"])

    reworded = miniature.ruling(en={"question": QUESTION, "verdict": "Only on stilts."})
    tiny.write("rulings/beasts.yaml", miniature.topic(reworded))
    assert first(tiny)[1]["text"] == "Only on stilts."

    tiny.write("rulings/beasts.yaml", miniature.topic(miniature.ruling(draft=True)))
    assert first(tiny)[0] == "related"

    tiny.write("rulings/beasts.yaml", miniature.topic(miniature.ruling(authority="")))
    assert first(tiny) == ("none", None)
    assert "kb check" in tiny("ask", QUESTION, status=1).stderr


def test_a_superseded_ruling_gives_way_to_its_successor(empty):
    old = miniature.ruling("old", superseded_by="new")
    empty.write("rulings/beasts.yaml", miniature.topic(old, miniature.ruling("new")))
    (reply,) = empty.json("ask", QUESTION)
    assert [answer["id"] for answer in reply["answers"]] == ["new"]


def test_a_base_adds_its_own_slang(tiny):
    tiny.write("lexicon/club.yaml", "slang:\n  moocow: {en: ox, fr: bœuf}\n  origami: heron\n")
    assert first(tiny, "can my moocow stop an origami")[1]["id"] == "heron-over-ox"


def test_an_imported_set_is_offered_only_when_asked_for(tiny):
    post = "1. Moonwalk\n\n1.1 A beast that hops skips the queue.\n\n1.2 Hops cost a candle.\n"
    tiny.load(post, "--set", "lunar")
    assert first(tiny, "what does a hop cost?")[1] is None
    status, rule = first(tiny, "what does a hop cost with moonwalk?")
    assert (status, rule["id"], rule["authority"]) == ("related", "lunar:1.2", "fan")


def test_oracle_patterns_see_past_reminder_text_and_the_cards_own_name():
    patterns = {"naps": r"when ~ enters, (nap|doze)s?\b", "flies": "flying|soaring", "ox": "— ox"}
    reader = OracleReader(Lexicon({k: Concept(NOWHERE, oracle=[v]) for k, v in patterns.items()}))
    text = "When Old Ned enters the battlefield, doze. (No flying.)"
    card = Card("Old Ned", (Face("Old Ned", type_line="Creature — Ox", text=text),))
    assert (reader.effects(*AbilityReader().read(card)), reader.kinds(card)) == (["naps"], ["ox"])


def test_french_is_learned_from_parallel_texts():
    beasts = {"wolf": "loup", "owl": "hibou", "fox": "renard"}
    actions = {"Feed": "Nourrissez", "Wash": "Lavez", "Hide": "Cachez"}
    cards = [
        Card(
            "?",
            (Face("?", text=f"{action} a {beast}."),),
            (FrenchFace("?", text=f"{fr} un {bete}."),),
        )
        for beast, bete in beasts.items()
        for action, fr in actions.items()
    ]
    learned = learn_translations(cards)
    assert (learned["loup"][0][0], learned["lav"][0][0]) == ("wolf", "wash")
