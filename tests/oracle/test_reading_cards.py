"""Made-up cards, in the controlled language of real ones."""

import re

import pytest

from kb.model.cards import Card, Face
from kb.oracle.marks import marks
from kb.oracle.patterns import Patterns
from kb.oracle.reading import AbilityReader
from kb.store.base import Base

READER = AbilityReader()
SIEVE = "{4}, {T}, Sacrifice Pond Thing: Add {G}{G}{U}. Draw two cards."


def lines(text, type_line="Creature — Frog", reader=READER):
    return reader.read(Card("Pond Thing", (Face("Pond Thing", "", type_line, text),)))


@pytest.mark.parametrize(
    ("text", "kind", "traits"),
    [
        ("{T}, Pay 5 life: Add {G}{U}.", "activated", ["mana"]),
        ("{T}: Target Frog's controller adds {G}.", "activated", ["targets"]),
        (
            "{T}: Add {G}. When you next mill, cast it without paying its mana cost.",
            "activated",
            ["mana"],
        ),
        ("−7: Add {G}{G}{U}.", "activated", ["loyalty"]),
        ("Whenever a Frog dies, you may tap target Ox.", "triggered", ["targets", "optional"]),
        (
            "At the beginning of combat, if you control a Frog, scry 7.",
            "triggered",
            ["intervening-if"],
        ),
        ("At the beginning of combat, scry 7 if you control a Frog.", "triggered", []),
        ("Croak — Whenever Pond Thing becomes the target of an Aura, scry 7.", "triggered", []),
        ("If a Frog would die, return it to its owner's hand instead.", "static", ["replacement"]),
        ("Prevent all damage that Oxen would deal to Frogs.", "static", ["prevention"]),
        ("Pond Thing's power is equal to the number of Oxen in exile.", "static", ["defines"]),
        ('Frogs have "{T}: Tap target Ox."', "static", []),
        ("Croak 2 ({T}: Tap target Ox. You may scry 7 instead.)", "keyword", []),
        ("LEVEL 3-9", "", []),
    ],
)
def test_a_line_has_its_kind_and_traits(text, kind, traits):
    (line,) = lines(text)
    assert (line.text, line.kind, line.names("traits")) == (text, kind, traits)


@pytest.mark.parametrize(
    ("text", "layers"),
    [
        ("Frogs get +7/+1 and have reach.", ["6", "7c"]),
        (
            "{7}: Target Ox becomes a green Frog with base power and toughness 1/7.",
            ["4", "5", "7b"],
        ),
        ("{7}: Gain control of target Ox.", ["2"]),
        (
            "{7}: Put a +1/+1 counter on each Frog. Create a 1/7 Ox token with reach.",
            [],
        ),
    ],
)
def test_only_continuous_effects_have_layers(text, layers):
    assert lines(text)[0].names("layers") == layers


@pytest.mark.parametrize(
    ("text", "overrides"),
    [
        ("While you control a Frog, you may play two additional lands.", ["extra-lands"]),
        ("Frog lovers have no maximum hand size.", ["hand-size"]),
        ("You may cast Frog spells as though they had flash.", ["flash"]),
        ("Frog cards in your hand have flash.", ["flash"]),
        ("Whenever you cast a Frog spell that has flash, scry 7.", []),
        ("Frogs have reach, menace, and haste.", ["haste"]),
        ("{7}: Frogs gain vigilance until end of turn.", ["attack-without-tapping"]),
        ("Tapped lands are Islands.", ["land-types"]),
        ("{7}: Untap target land. If that land is an Island, scry 7.", []),
        ("When Pond Thing dies, its owner takes an extra turn.", ["extra-turn"]),
        ("Abilities of Frogs cost {7} more to activate.", ["ability-costs"]),
        ('Frogs have "This Frog can\'t be blocked."', []),
    ],
)
def test_a_line_names_the_everyday_rule_that_it_overrides(text, overrides):
    assert lines(text)[0].names("overrides") == overrides


def test_cost_event_and_limits_are_found():
    activated, triggered = lines(
        "{7}, Discard a Frog: Exile an Ox. Return it at the beginning of the next upkeep. "
        "Activate only as a sorcery.\nWhenever one or more Frogs, Oxen, or Herons die, scry 7."
    )
    assert activated.cost == "{7}, discard a frog"
    assert activated.names("details") == ["no-target", "sorcery-timing", "delayed-trigger"]
    assert triggered.event == "whenever one or more frogs, oxen, or herons die"
    assert triggered.names("details") == ["no-target", "mandatory", "one-or-more"]


def test_modes_belong_to_their_ability_and_a_spell_targets_as_a_whole():
    modal, rider = lines("Choose one —\n• Tap target Ox.\n• Scry 7.\nIt can't block.", "Instant")
    assert (modal.kind, modal.names("traits"), modal.text.count("•")) == ("spell", ["targets"], 2)
    assert "no-target" not in rider.names("details")


@pytest.mark.parametrize(
    ("rule", "traits"), [("It makes mana.", ["mana"]), ("It leaves each library alone.", [])]
)
def test_what_is_a_mana_ability_depends_on_the_edition(rule, traits):
    assert lines(SIEVE, reader=AbilityReader(lambda _: rule))[0].names("traits") == traits


@pytest.mark.parametrize(
    "pattern", [r"a(?:b|cd)?e", r"(?<!x )frogs? (?:hop|\w+)", r"^ab|c\.d", "."]
)
def test_the_shortcut_never_hides_a_match(pattern):
    for line in ("ae", "acde", "x frog hop", "frogs swim", "ab", "b c.d", "zzz"):
        assert bool(Patterns([(pattern, 1)]).found_in(line)) == bool(re.search(pattern, line))


def test_every_mark_names_a_ruling_that_exists(starter):
    assert {mark.ruling for mark in marks().values()} - set(Base(starter.root).rulings) == set()


def test_every_mark_names_rules_that_exist(full):
    named = {number for mark in marks().values() for number in mark.rules}
    assert named - set(Base(full.root).official_rules.rules) == set()
