"""Every ability word of the current rules is explained when a player asks what it means."""

import pytest

from kb.store.base import Base

# No card in the data bears these, so only the ruling on all ability words speaks of them.
GENERAL = {"celebration", "descend 4", "descend 8", "fathomless descent", "paradox"}


def leading(reply):
    return reply.answers[0]["id"] if reply.answers else None


def test_each_ability_word_leads_to_its_ruling(full, ask):
    text = Base(full.root).official_rules.rules["207.2c"].wording().text
    listed = text.replace("’", "'").rsplit(" are ", 1)[1].rstrip(".")
    words = [word.removeprefix("and ") for word in listed.split(", ")]
    assert len(words) == 61
    # Join Forces is also a card's name, and a question that holds it is read as about the card.
    words.remove("join forces")
    endings = {w: "has-no-rule" if w in GENERAL else w.replace("'", "") for w in words}
    expected = {w: "ability-word-" + ending.replace(" ", "-") for w, ending in endings.items()}
    assert {w: leading(ask(f"what does {w} mean in the rules text?")) for w in words} == expected


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("ça veut dire quoi l'art des métaux ?", "metalcraft"),
        ("comment fonctionne le saccage", "raid"),
        ("que signifie union des forces", "join-forces"),
        ("que signifie toucheterre", "landfall"),
    ],
)
def test_an_ability_word_is_known_by_its_french_name(ask, question, word):
    assert leading(ask(question)) == f"ability-word-{word}"


@pytest.mark.parametrize(
    "question",
    ["does landfall trigger when I fetch a land", "does a board sweep kill my own creatures"],
)
def test_a_definition_does_not_lead_for_another_question(ask, question):
    assert not leading(ask(question)).startswith("ability-word-")
