"""One card is one card, whatever names the files give it, and two are two."""

import json

import pytest

from kb.store.base import Base
from tests.miniature import atomic_cards, card


def with_id(oracle_id, name, *arguments, **fields):
    return card(name, *arguments, identifiers={"scryfallOracleId": oracle_id}, **fields)


def texts(entry):
    return [ruling["text"] for ruling in entry["rulings"]]


def test_a_meld_card_goes_by_its_own_name(empty):
    front = card("Left Oar // Whole Boat", layout="meld", faceName="Left Oar", side="a")
    empty.load(atomic_cards([front, card("Whole Boat", layout="meld", side="b")]))
    assert [one["name"] for one in empty.json("list", "cards")] == ["Left Oar", "Whole Boat"]


@pytest.mark.parametrize("order", [1, -1])
def test_two_cards_of_one_name_stay_two_with_the_playable_one_first(empty, order):
    joke = with_id("joke", "Puddle", "Splash.", rulings=["Bring a towel."], isFunny=True)
    real = with_id(
        "real", "Puddle", "Scry 7.", rulings=["Look first."], legalities={"modern": "Legal"}
    )
    for _ in range(2):
        empty.load(atomic_cards([joke, real][::order]))
        (shown,) = empty.json("show", "Puddle")
        assert texts(shown) == ["Look first."]
        (other,) = shown["namesakes"]
        assert texts(empty.json("show", f"card:{other}")[0]) == ["Bring a towel."]


@pytest.mark.parametrize("field", ["flavorName", "printedName"])
def test_a_card_is_found_by_another_printed_name(empty, field):
    empty.load(json.dumps({"data": {"cards": [card("Mossback Ox", **{field: "Old Clover"})]}}))
    assert empty.json("show", "Old Clover")[0]["name"] == "Mossback Ox"


@pytest.mark.parametrize("order", [1, -1])
def test_one_card_listed_under_two_names_keeps_both(empty, order):
    main = with_id("ox", "Mossback Ox", rulings=["It naps."], legalities={"modern": "Legal"})
    assert (
        "1 cards" in empty.load(atomic_cards([main, with_id("ox", "Old Clover")][::order])).stdout
    )
    (shown,) = empty.json("show", "Old Clover")
    assert (shown["name"], texts(shown)) == ("Mossback Ox", ["It naps."])


def test_a_complete_file_removes_what_it_lacks_and_a_set_file_does_not(empty):
    idol = card("Clay Idol", rulings=["No longer true."])
    empty.load(atomic_cards([idol, with_id("x", "Working Title"), card("A-Clay Idol")]))
    empty.load(json.dumps({"data": {"cards": [card("Clay Idol")]}}))
    assert len(empty.json("list", "cards")) == 3
    empty.load(atomic_cards([card("Clay Idol"), with_id("x", "True Title")]))
    assert [one["name"] for one in empty.json("list", "cards")] == ["Clay Idol", "True Title"]
    assert texts(empty.json("show", "Clay Idol")[0]) == []


def test_a_ruling_from_mtgjson_is_not_signed_and_an_empty_one_is_dropped(empty):
    empty.load(atomic_cards([card("Clay Idol", rulings=["Our club bans it.", ""])]))
    store = Base(empty.root).cards
    assert [ruling.signed for ruling in store.rulings(store.get("Clay Idol"))] == [False]
    assert "Wizards of the Coast" not in empty("show", "Clay Idol").stdout
