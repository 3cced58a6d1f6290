import pytest

from tests import miniature
from tests.conftest import Kb

MORE_RULES = """
702.3. Phasing

702.3a A shy beast fades at dawn.

702.3b A beast that is phased out eats nothing on the battlefield.

702.4. Daybound and Nightbound

702.4a The rooster settles it. Pay {T} and take a +1/+1 counter.

702.5. For Mirrodin!

702.5a Shout, then pay [cost]. The beast gets +2/+2, if you do.

702.6. ∞ (Infinity)

702.6a It can’t be counted. Give it a -1/-1 counter.
"""
GLOSSARY = miniature.GLOSSARY + "\nMana Burn (Obsolete)\nA singed sleeve.\n"
SHARED_RULING = "A gust moves only paper things."
CARDS = (
    miniature.card("Paper Heron", "Flying", "Héron de papier", "Vol", [SHARED_RULING]),
    miniature.card("Paper Moth", "Flying", rulings=[SHARED_RULING, "Lamps attract it."]),
    miniature.card("Mossback Ox", "When Mossback Ox enters, nap.", "Bœuf moussu"),
    miniature.card("Ætherling Kite", "Tie it to a Paper Heron.", "Cerf-volant d’Héliode"),
    miniature.card("To and From", "Pace about."),
)
FAN_SET = "title: {en: Club rules, fr: Règles du club}\nauthority: fan\n"
FAN_RULES = """\
rules:
  - number: '900.1'
    en: {text: A flying beast may carry a teapot., notes: [Saucers are optional.]}
    fr: {text: Une bête volante peut porter une théière.}
"""


def fill(kb):
    kb.write("kb.yaml", "format: 1\n")
    kb.load(miniature.rulebook(body=miniature.BODY + MORE_RULES, glossary=GLOSSARY))
    kb.load(miniature.rulebook("May 6, 2010").replace("sails over", "hovers above"))
    kb.load(miniature.atomic_cards(CARDS), name="cards.json")
    kb.write("rulings/beasts.yaml", miniature.topic())
    kb.write("rules/club/set.yaml", FAN_SET)
    kb.write("rules/club/900.yaml", FAN_RULES)
    return kb


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    """Shared: never write to it."""
    return fill(Kb(tmp_path_factory.mktemp("library") / "base"))


@pytest.fixture
def own_library(tmp_path, monkeypatch):
    monkeypatch.setenv("KB_CACHE", str(tmp_path / "cache"))
    return fill(Kb(tmp_path / "base"))
