"""Bases store these hashes: if one changes, every citation in every base looks stale."""

from dataclasses import replace

import pytest

from kb.language.fingerprints import card_fingerprint, text_fingerprint
from kb.model.cards import Card, Face

OX = Face(
    "Mossback Ox", "{1}{G}", "Creature — Ox", "When Mossback Ox enters the battlefield, nap.", "2/2"
)


def of_card(**changes):
    return card_fingerprint(Card(OX.name, (replace(OX, **changes),)))


@pytest.mark.parametrize(
    ("text", "fingerprint"),
    [
        ("A beast with flying sails over the beasts that walk.", "47b6e5ce69"),
        ("A wizard who runs out of cards gives up. See rule 700.1a.", "fa9e98c8e2"),
        ("Dandân’s œuf gets +1/+1 — or −X/−X — when it enters the battlefield.", "7214fca532"),
    ],
)
def test_the_fingerprint_of_a_text_never_changes(text, fingerprint):
    assert text_fingerprint(text) == fingerprint


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("The wizard’s “hat”—a cone™.", 'the wizard\'s "hat" -- a  cone(TM)'),
        ("See rules 700.1a–b.", "See rules 701.3c-d."),
        ("It enters the battlefield under his or her hat.", "It enters under their hat."),
        ("Its converted mana cost is odd.", "Its mana value is odd."),
    ],
)
def test_typography_templating_and_cited_numbers_are_no_change(one, other):
    assert text_fingerprint(one) == text_fingerprint(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("It can nap.", "It can’t nap."),
        ("+1/+1", "-1/-1"),
        ("2 naps", "3 naps"),
        ("ox hits cow", "cow hits ox"),
    ],
)
def test_a_negation_a_sign_a_number_or_word_order_is_a_change(one, other):
    assert text_fingerprint(one) != text_fingerprint(other)


def test_a_card_keeps_its_fingerprint_through_templating_and_reminder_text():
    assert of_card() == "e748ba611c"
    assert of_card(text="When this creature enters, nap. (Close your eyes.)") == of_card()


@pytest.mark.parametrize(
    "change",
    [{"text": "Nap."}, {"mana_cost": "{2}{G}"}, {"type_line": "Creature — Cow"}, {"stats": "2/3"}],
)
def test_an_erratum_changes_the_fingerprint_of_a_card(change):
    assert of_card(**change) != of_card()
