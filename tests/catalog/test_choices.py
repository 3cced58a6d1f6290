import kb as package
from tests import miniature


def test_a_card_whose_names_start_alike_is_offered_once_in_the_readers_language(tiny):
    cards = [miniature.card("Solar Newt", "Bask.", "Sol du triton")]
    tiny.load(miniature.atomic_cards(cards), name="cards.json")
    base = package.open(tiny.root)
    for typed, lang, title in (
        ("sol", "en", "Solar Newt"),
        ("sol", "fr", "Sol du triton"),
        ("sol d", "en", "Sol du triton"),
    ):
        offered = {"id": "card:Solar Newt", "title": title, "is_exact": False}
        assert base.choices(typed, "card", lang) == [offered]
