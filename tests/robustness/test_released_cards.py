"""The card store of tests/fixtures/format-1 was written before legalities were imported."""

from kb.files.locations import PACKAGE
from tests.miniature import atomic_cards, card


def test_it_says_once_that_importing_again_adds_legalities(club):
    store = (club.root / "cards/cards.sqlite").read_bytes()
    said = [club("show", "Paper Heron").stderr for _ in range(2)]
    said.append(club("ask", "Does Paper Heron fly?", status=None).stderr)
    assert ["adds legalities" in text for text in said] == [True, False, False]
    assert (club.root / "cards/cards.sqlite").read_bytes() == store


def test_it_claims_no_legality_until_imported_again(club):
    club.write("lexicon/legality.yaml", (PACKAGE / "language/lexicon/legality.yaml").read_bytes())
    question = ("ask", "Is Paper Heron legal in Modern?")
    (reply,) = club.json(*question, status=None)
    assert reply["best"] == [] and "importing them again" in reply["notices"][0]
    club.load(atomic_cards([card("Paper Heron", legalities={"modern": "Legal"})]))
    assert club.json(*question, status=None)[0]["best"][0]["legality"] == "legal"
    assert len(club.json("list", "cards")) == 3
