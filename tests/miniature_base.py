"""A small base with one of everything that a front end must label."""

from tests import miniature, miniature_policy

SITE = "https://example.org/kb/"
OLD_BODY = miniature.BODY.replace("702.2", "702.3").replace("adds nothing", "doubles its speed")
COUNTER = "700.2. A napping beast can’t block. It gets a −1/−1 counter unless you pay {G}."
LONG_LIST = "\n\n".join(
    f"703.{number}. Hat number {number} is {'very ' * 60}tall." for number in range(1, 61)
)
BODY = miniature.BODY.replace("702. Keyword", f"{COUNTER}\n\n702. Keyword")
BODY += f"\n703. Hats\n\n{LONG_LIST}\n"
CARDS = (
    miniature.card(
        "Paper Heron",
        "Flying (It sails over.)\nPaper Heron folds at dusk.",
        "Héron de papier",
        "Le Héron de papier se plie au crépuscule.",
        ["Rain does not ground the heron."],
    ),
    miniature.CARDS[1],
    # Named like a keyword, and too long for Discord's identifiers.
    miniature.card("Flying", "Nap twice."),
    miniature.card(f"The {'Very ' * 25}Long Eel", "Swim."),
)
SHOUT = "@everyone <@123456789012345678> <#42> @here **must** hush."


def wordings(question, verdict, french_question, french_verdict):
    return {
        "en": {"question": question, "verdict": verdict},
        "fr": {"question": french_question, "verdict": french_verdict},
    }


RULINGS = (
    miniature.ruling(
        cites=["cr@2020-01-02:702.2a"],
        cards=["Paper Heron"],
        twins=["ox-on-stilts"],
        history=[{"date": "2019-01-02", "en": "The ox used to stop it by mooing."}],
    ),
    miniature.ruling(
        "ox-on-stilts",
        **wordings(
            "What do stilts change?",
            "Stilts reach anything aloft.",
            "Que changent les échasses ?",
            "Les échasses atteignent ce qui plane.",
        ),
    ),
    miniature.ruling(
        "shouting", **wordings("Who hushes a shouting gallery?", SHOUT, "Qui crie ?", SHOUT)
    ),
)


def fill(kb):
    kb.write("kb.yaml", f"format: 1\nurl: {SITE}\n")
    kb.load(miniature.rulebook("January 2, 2019", OLD_BODY))
    kb.load(miniature.rulebook(body=BODY))
    kb.load(miniature.atomic_cards(CARDS), name="cards.json")
    fan_rules = (
        "502.1 Pataugeage\n\n502.1a Un héron patauge dans le marais.\n\n502.1b Un bœuf aussi.\n"
    )
    kb.load(fan_rules, "--set", "marsh")
    miniature_policy.load_all(kb)
    kb.write("rulings/beasts.yaml", miniature.topic(*RULINGS))
    return kb
