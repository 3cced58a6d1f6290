"""A made-up game, small enough to read: rulebooks, cards and rulings for tests."""

import json

from kb.files.yaml_writing import dump_yaml

BODY = """\
1. Basics

100. General

100.1. Two wizards share a table, and each brings a pile of cards.

100.2. A wizard who runs out of cards gives up. See rule 700.1a.

7. Further Rules

700. Endings

700.1. A duel can end in three ways.

700.1a A wizard gives up.

700.1b The candle burns down.
Example: Dandân’s candle is short, so the duel is too.

700.1c Both wizards fall asleep, despite rules 700.1a–b.

702. Keyword Abilities

702.1. Keywords are short names for long ideas.

702.2. Flying

702.2a A beast with flying sails over the beasts that walk.

702.2b A second pair of wings adds nothing.
"""
GLOSSARY = """\
Candle
The clock of a duel. See rule 700.1b.

Zeal
What keeps a wizard awake.
"""


def rulebook(date="January 2, 2020", body=BODY, glossary=GLOSSARY):
    headings = [line for line in body.splitlines() if line.partition(". ")[0].isdigit()]
    contents = "\n".join(headings)
    return (
        f"Miniature Comprehensive Rules\n\nThese rules are effective as of {date}.\n\n"
        f"Contents\n\n{contents}\n\nGlossary\n\nCredits\n\n"
        f"{body}\nGlossary\n\n{glossary}\nCredits\n\nMade up for tests.\n"
    )


def card(name, text="", french="", french_text="", rulings=(), **fields):
    """One face, as MTGJSON writes it."""
    foreign = [{"language": "French", "name": french, "text": french_text}] if french else []
    return {
        "name": name,
        "layout": "normal",
        "type": "Creature — Beast",
        "text": text,
        "identifiers": {"scryfallOracleId": f"id-{name}"},
        "foreignData": foreign,
        "rulings": [{"date": "2020-01-02", "text": ruling} for ruling in rulings],
        **fields,
    }


CARDS = (
    card("Paper Heron", "Flying", "Héron de papier", "Vol", ["Rain does not ground the heron."]),
    card("Mossback Ox", "When Mossback Ox enters the battlefield, nap.", "Bœuf moussu"),
)


def atomic_cards(faces=CARDS):
    data = {}
    for face in faces:
        data.setdefault(face["name"], []).append(face)
    return json.dumps({"meta": {"date": "2020-01-02"}, "data": data}, ensure_ascii=False)


def ruling(ruling_id="heron-over-ox", **fields):
    return {
        "id": ruling_id,
        "en": {"question": "Can an ox stop a heron?", "verdict": "No: the heron sails over."},
        "fr": {"question": "Un bœuf arrête-t-il un héron ?", "verdict": "Non : il le survole."},
        "source": "Club night",
        "date": "2020-01-02",
        "authority": "community",
        "author": "model",
        **fields,
    }


def topic(*rulings):
    return dump_yaml({"title": {"en": "Beasts", "fr": "Bêtes"}, "rulings": rulings or [ruling()]})
