"""The full base: card names in free text, and French over English rules."""

import pytest


@pytest.mark.parametrize(
    ("question", "cards"),
    [
        ("deux Elfes de Llanowar et trois Anges de Serra", ["Llanowar Elves", "Serra Angel"]),
        ("I tap two Mountains", ["Mountain"]),
        ("heliode dieu du soleil attaque", ["Heliod, God of the Sun"]),
        ("He\u0301liode, dieu du Soleil attaque", ["Heliod, God of the Sun"]),
        ("does Ætherize beat Tarmogoyf’s attack", ["Aetherize", "Tarmogoyf"]),
        ("is Grafdigger’s Cage symmetrical", ["Grafdigger's Cage"]),
        ("lightnig bolt on a tarmogoyf", ["Lightning Bolt", "Tarmogoyf"]),
        ("can I cast Fire twice", ["Fire // Ice"]),
        ("can I cast Fire/Ice twice", ["Fire // Ice"]),
        ("Insectile Aberration gets bounced", ["Delver of Secrets // Insectile Aberration"]),
        ("Sorin Markov is out, and I attack Sorin", ["Sorin Markov"]),
        ("what does [[fear]] do on a wall", ["Fear"]),
        ("I cast Clone, then I cast Exile", ["Clone", "Exile"]),
        ("je lance fendre sur sa créature", ["Break Open"]),
        ("I want to exile a creature and clone it", []),
        ("Exile target creature. Does Flying or Lifelink matter?", []),
        ("la bûche va se fendre", []),
        ("comment marche le Refus", []),
        ("I make a Goblin token and a Shapeshifter token", []),
    ],
)
def test_cards_are_found_only_where_the_sentence_uses_them(ask, question, cards):
    assert [card["name"] for card in ask(question).cards] == cards


@pytest.mark.parametrize("name", ["Jace", "Urborg", "Lame de fond"])
def test_a_name_of_several_cards_is_a_choice_and_never_a_sure_answer(ask, name):
    reply = ask(f"je lance {name}")
    assert len(reply.card_choices[0]["names"]) > 1
    assert (reply.cards, reply.status) == ([], "related")


def test_context_chooses_among_cards_and_says_so(ask):
    reply = ask("does Urborg make each land a Swamp in addition to its other types?")
    assert reply.card_choices[0]["chosen"] == "Urborg, Tomb of Yawgmoth"


def test_part_of_a_word_is_no_keyword(ask):
    assert "unearth" not in ask("an unearthly glow").concepts
    assert "morph" not in ask("je remue la soupe").concepts


def test_a_french_question_reaches_the_english_rules(ask, full):
    rules = ask("piétinement et contact mortel").rules
    assert {"702.19b", "702.2c"} <= {rule["number"] for rule in rules[:5]}
    assert (rules[0]["lang"], rules[0]["edition"]) == ("en", "2026-08-07")
    printed = full("ask", "piétinement et contact mortel", status=None).stdout
    assert all(text in printed for text in ("702.19b", "702.2c", "texte en anglais"))


def test_the_cards_text_leads_to_a_rule_that_shares_no_word_with_the_question(ask):
    reply = ask("Giant Growth is on my Runeclaw Bear. They play Clone. How big is theirs?")
    assert "cr:707.2" in [rule["id"] for rule in reply.rules[:5]]
    assert reply.card_rulings[0]["card"] == "Clone"


def test_a_number_is_the_official_rule_or_nothing(ask):
    assert [rule["id"] for rule in ask("rule 702.19").rules[:2]] == ["cr:702.19", "cr:702.19a"]
    assert ask("502.45").status == "none"


def test_a_variant_needs_to_be_named(ask):
    plain = ask("when do I lose the game from poison counters?").rules[:3]
    assert [rule["number"] for rule in plain if rule["number"].startswith("810")] == []
    named = ask("when do we lose from poison counters in Two-Headed Giant?").rules[:5]
    assert any("Two-Headed" in rule["heading"] + rule["text"] for rule in named)
