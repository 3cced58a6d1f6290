"""Whether a card may be played in a format: the card data has the answer."""

from kb.answer import records
from kb.answer.reply import LegalityItem
from kb.answer.scorer.confidence import CANDIDATES
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.reading import Reading
from kb.model.views import CardView

# Among a reading's formats, for "as my commander".
AS_COMMANDER = "as_commander"
# With more words than these beside it, "ban" is about a play, not a deck.
_MOST_OTHER_WORDS = 2
_ANY_FORMAT = "all"


def asks_legality(knowledge: Knowledge, reading: Reading) -> bool:
    parts = _parts(knowledge, reading)
    if not (reading.cards or reading.card_choices or reading.unknown_cards):
        return False
    if "bans" in parts or _asks_game_changer(parts, reading):
        return parts.count("") <= _MOST_OTHER_WORDS
    if "" in parts or AS_COMMANDER in reading.formats:
        return False
    if not reading.formats:
        return "allows" in parts and len(reading.cards) < 2
    # "Is Ponder in Standard?" asks, but "Is Atraxa a commander?" does not.
    return "allows" in parts or "plays" in parts or "commander" not in reading.formats


def legality_items(knowledge: Knowledge, reading: Reading, lang: str) -> list[LegalityItem]:
    """None for a card whose data has no legalities."""
    asks_mark = _asks_game_changer(_parts(knowledge, reading), reading)
    formats = [name for name in reading.formats if name != AS_COMMANDER]
    if not formats or len(formats) * len(reading.cards) > CANDIDATES:
        formats = ["commander" if asks_mark else _ANY_FORMAT]
    return [
        _item(knowledge, card["view"], name, lang, asks_mark)
        for card in reading.cards
        for name in formats
        if card["view"]["legalities"]
    ]


def _parts(knowledge: Knowledge, reading: Reading) -> list[str]:
    """Of each word that matters; empty for one that has none. Longer phrases hide concepts."""
    known = knowledge.tables.require(records.SETUP)["legality_words"]
    return [known.get(meanings[0], "") for meanings in reading.meanings]


def _asks_game_changer(parts: list[str], reading: Reading) -> bool:
    """Alone, "changer" is a French verb."""
    return "game_changer" in parts and "gamechanger" in reading.wording


def _item(
    knowledge: Knowledge, card: CardView, name: str, lang: str, asks_mark: bool
) -> LegalityItem:
    titles = knowledge.tables.require(records.SETUP)["formats"]
    asked = [one for one in titles if one in card["legalities"]] if name == _ANY_FORMAT else [name]
    by_state = {
        state: [titles[one] for one in asked if card["legalities"].get(one, "not_legal") == state]
        for state in ("banned", "restricted", "legal")
    }
    states = [state for state, listed in by_state.items() if listed]
    shown = {state: by_state[state] for state in states} or {
        "not_legal": [titles[n] for n in asked]
    }
    parts = [
        knowledge.labels[state][lang].replace("{formats}", ", ".join(listed))
        for state, listed in shown.items()
    ]
    if asks_mark or (name == "commander" and card["game_changer"]):
        parts.append(
            knowledge.labels["game_changer" if card["game_changer"] else "no_game_changer"][lang]
        )
    sentence = knowledge.labels["legality"][lang].replace("{date}", card["data_date"])
    return {
        "kind": "legality",
        "card": card["name"],
        "format": name,
        "legality": next(iter(shown)),
        "date": card["data_date"],
        "text": sentence.replace("{states}", " · ".join(parts)).replace("{name}", card["name"]),
    }
