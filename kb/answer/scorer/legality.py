"""Whether a card may be played in a format: the card data has the answer."""

from kb.answer import records
from kb.answer.reply import LegalityItem
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.reading import Reading
from kb.model.views import CardView

_BANNED, _ALLOWED, _GAME_CHANGER = "banned", "allowed", "game-changer"
# With more words than these beside it, "legal" is about a play, not a deck.
_MOST_OTHER_WORDS = 3
_ANY_FORMAT = "all"


def asks_legality(reading: Reading) -> bool:
    is_short = len(reading.meanings) <= 1 + 2 * len(reading.formats) + _MOST_OTHER_WORDS
    is_named = _BANNED in reading.named or _GAME_CHANGER in reading.named
    is_allowed = _ALLOWED in reading.named and (bool(reading.formats) or len(reading.meanings) == 1)
    return bool(reading.cards) and is_short and (is_named or is_allowed)


def legality_items(knowledge: Knowledge, reading: Reading, lang: str) -> list[LegalityItem]:
    """None for a card whose data has no legalities."""
    formats = reading.formats or ["commander" if _GAME_CHANGER in reading.named else _ANY_FORMAT]
    return [
        _item(knowledge, card["view"], name, lang)
        for card in reading.cards
        for name in formats
        if card["view"]["legalities"]
    ]


def _item(knowledge: Knowledge, card: CardView, name: str, lang: str) -> LegalityItem:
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
    if name == "commander" and states == ["legal"]:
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
