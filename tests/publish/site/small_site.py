"""A base with one of everything that the site shows, and its site, built once a run."""

from filelock import FileLock

from kb.files.yaml_writing import dump_yaml
from tests import miniature
from tests.conftest import Kb

URL = "https://example.org/judges/"
HOSTILE = '<script>alert("x")</script> "><img src=x onerror=alert(1)> [a](javascript:alert(1))'
OLD_BODY = miniature.BODY.replace("702.2", "702.3").replace("sails over", "hops over")
# Their anchors are words that a script might look for.
GLOSSARY = f"Card\nA stiff paper.\n\nOffline\nAsleep.\n\nResults\nWho won.\n\n{miniature.GLOSSARY}"
CARDS = (
    *miniature.CARDS,
    miniature.card(
        "Tin Lantern",
        "{T}, {W/U}: Light a candle. {LEVEL}",
        "Lanterne d’étain",
        "{T} : Allumez une bougie.",
        ["The lantern lights one candle at a time."],
        manaCost="{2}{G/P}",
    ),
    miniature.card("Brisa, Kite Maker", "Kites you control rise."),
    miniature.card("Brisa, Storm Widow", "Kites fall.", "Brisa, veuve des orages", manaCost="{3}"),
    miniature.card(
        "Gilded Drum", "Creatures you control get +1/+1.", legalities={"modern": "Banned"}
    ),
    miniature.card("Dull Fog", "All creatures lose all abilities.", type="Enchantment"),
)


def _wording(question, verdict, *phrasings):
    return {"question": question, "verdict": verdict, "phrasings": phrasings}


RULINGS = (
    miniature.ruling(
        cites=["cr@2020-01-02:702.2a"],
        cards=["Paper Heron"],
        history=[{"date": "2010-01-02", "en": "It only hopped.", "fr": "Il sautait."}],
        reviewed={"by": "the club", "date": "2021-03-04"},
    ),
    miniature.ruling(
        "kite-blinked",
        en=_wording(
            "A manifested kite is exiled and returned. Does it fly?",
            "Yes: it comes back with its string.",
            "I blink a manifested kite",
        ),
        fr=_wording(
            "Un cerf-volant manifesté est exilé puis renvoyé. Vole-t-il ?",
            "Oui : il revient avec sa ficelle.",
            "je blink un cerf-volant manifesté",
        ),
        concepts=["face-down", "blink"],
        twins=["kite-turned-up"],
        cites=["cr@2020-01-02:700.1c"],
    ),
    miniature.ruling(
        "kite-turned-up",
        en=_wording(
            "A manifested kite is turned face up. Does it fly?",
            "No: it has no string, and falls.",
            "I turn a manifested kite face up",
        ),
        fr=_wording(
            "Un cerf-volant manifesté est retourné face visible. Vole-t-il ?",
            "Non : sans ficelle, il tombe.",
            "je retourne face visible un cerf-volant manifesté",
        ),
        concepts=["face-down", "turn-face-up"],
    ),
    miniature.ruling(
        "old-hop",
        en=_wording("Does a frog hop over a pond?", "It did once."),
        fr=_wording("Une grenouille saute-t-elle une mare ?", "Autrefois."),
        cites=["cr@2010-01-02:702.3a"],
    ),
    miniature.ruling(
        "hostile",
        en=_wording(f"Is the zebra safe? {HOSTILE}", f"Quite. {HOSTILE}") | {"example": "x" * 200},
        fr=_wording(f"Le zèbre est-il sûr ? {HOSTILE}", f"Oui. {HOSTILE}"),
        cards=[HOSTILE],
        source=HOSTILE,
    ),
)
FAN_RULES = [
    {"number": "900", "en": {"title": "Moonlight"}, "fr": {"title": "Clair de lune"}},
    {
        "number": "900.1",
        "en": {"text": "Under the moon, pay {W} to hum a tune."},
        "fr": {"text": "Sous la lune, payez {W} pour fredonner."},
    },
]


def fill(kb):
    kb.write("kb.yaml", "format: 1\ntitle: Club rulings\nreport_url: mailto:club@example.org\n")
    kb.load(miniature.rulebook("January 2, 2010", OLD_BODY))
    kb.load(miniature.rulebook(glossary=GLOSSARY))
    kb.load(miniature.atomic_cards(CARDS), name="cards.json")
    kb.write("rulings/beasts.yaml", miniature.topic(*RULINGS))
    kb.write("rules/moon/set.yaml", "title: Moon Games\nauthority: fan\n")
    kb.write("rules/moon/900.yaml", dump_yaml({"rules": FAN_RULES}))
    thread = "https://forum.example.org/t/1"
    kb("pin", "add", "heron-over-ox", "--url", thread, "--format", "reddit")


def built(run_folder):
    """The base, whose site is in its site/public. Never write to either."""
    kb = Kb(run_folder / "small" / "base")
    with FileLock(run_folder / "small.lock"):
        if not (kb.root / "site/public").exists():
            fill(kb)
            kb("build", "--url", URL)
    return kb
