"""Two editions of a made-up rulebook, and a fan set in French."""

from kb.files.yaml_writing import dump_yaml
from kb.model.references import EditionRef
from kb.store.base import Base
from tests import miniature

OLD, NEW = "cr@2020-01-02", "cr@2021-06-07"
OLD_BODY = """\
1. Basics

100. General

100.1. Two wizards share a table, and each brings a pile of cards. See rule 702.2a.

100.2. A wizard who runs out of cards gives up at the next dawn.
Example: Merlin draws his last card at dusk, so he plays on until morning.

100.3. The loser sweeps the floor and washes every cup in the tower. The winner writes the \
result in the great ledger beside the door.

100.4. Umbrellas are forbidden indoors.

100.5. When a beast enters the battlefield, its owner rings a bell.

100.6. A referee settles every quarrel about the candle.

7. Further Rules

700. Endings

700.1. A duel ends at dawn.

702. Keyword Abilities

702.1. Keywords are short names for long ideas.

702.2. Flying

702.2a A beast with flying sails over the beasts that walk.
Example: A heron passes an ox.

702.2b Having it twice adds nothing.

702.3. Burrow

702.3a A beast with burrow digs under one wall each turn.

702.3b Having it twice adds nothing.

702.4. Sulk

702.4a A beast with sulk is a beast that stays in its corner during each duel.

702.4b Having it twice adds nothing.
"""
NEW_BODY = """\
1. Basics

100. General

100.1. Two wizards share a table, and each brings a pile of cards. See rule 702.3a.

100.2. A wizard who runs out of cards gives up at the next noon.
Example: Merlin draws his last card at dusk, so he plays on until lunch.

100.3. The loser sweeps the floor and washes every cup in the tower.

100.3a The winner writes the result in the great ledger beside the door.

100.5. When a beast enters, its owner rings a bell.

100.7. Spectators keep quiet.

100.8. A referee settles every quarrel about the dice.

100.9. A referee settles every quarrel about the table.

100.10. Owls carry letters.

7. Further Rules

700. Endings

700.1. A duel ends at dawn.

702. Keyword Abilities

702.1. Keywords are short names for long ideas.

702.2. Prowl

702.2a A beast with prowl is a beast that stays in its shadow during each duel.

702.2b Having it twice adds nothing.

702.3. Flying

702.3a A beast with flying sails over the beasts that walk.
Example: A heron passes an ox.

702.3b Having it twice adds nothing.

702.4. Burrow

702.4a A beast with burrow digs under two walls each turn.

702.4b Having it twice adds nothing.
"""
NEW_GLOSSARY = """\
Candle (Obsolete)
The former clock of a duel. See rule 100.2.

Ledger
Where results are written.
"""


def import_old(kb):
    kb.load(miniature.rulebook(body=OLD_BODY))


def import_new(kb):
    kb.load(miniature.rulebook("June 7, 2021", NEW_BODY, NEW_GLOSSARY))


def write_fan_set(kb, folder, texts, languages=("fr",)):
    """`texts` gives each number its text, or one for each language; section 500 is a title."""
    header = {"title": "Marais", "authority": "fan", "languages": list(languages)}
    kb.write(f"rules/{folder}/set.yaml", dump_yaml(header))
    rules = [{"number": "500", **{lang: {"title": "Brume"} for lang in languages}}]
    for number, text in texts.items():
        versions = zip(languages, [text] if isinstance(text, str) else text, strict=True)
        rules.append({"number": number, **{lang: {"text": words} for lang, words in versions}})
    kb.write(f"rules/{folder}/500.yaml", dump_yaml({"rules": rules}))


def edition(kb, reference):
    return Base(kb.root).require_edition(EditionRef.parse(reference))
