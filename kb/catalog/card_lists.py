"""The cards of a printed set, and those that a format bans."""

from kb.catalog.catalog import Catalog
from kb.files.suggestions import suggestion
from kb.language.folding import name_key
from kb.model.cards import Card
from kb.model.errors import NotFoundError


def format_named(catalog: Catalog, typed: str) -> str:
    formats = catalog.lexicon.formats
    for name, titles in formats.items():
        if name_key(typed) in map(name_key, (name, *titles)):
            return name
    remedy = suggestion(typed, formats, f"write one of: {', '.join(formats)}")
    raise NotFoundError(f"there is no format '{typed}'; {remedy}")


def banned_cards(catalog: Catalog, typed: str) -> list[Card]:
    """With the restricted ones."""
    name = format_named(catalog, typed)
    cards = _cards(catalog)
    return [card for card in cards if card.facts.legalities.get(name) in ("banned", "restricted")]


def set_cards(catalog: Catalog, code: str) -> list[Card]:
    if cards := [card for card in _cards(catalog) if code.upper() in card.facts.printings]:
        return cards
    raise NotFoundError(f"no imported card is of the set '{code}'; give its code, such as FRF")


def _cards(catalog: Catalog) -> list[Card]:
    if not catalog.base.cards.date:
        raise NotFoundError("this base has no legalities or printings; run `kb sync --force`")
    return list(catalog.base.cards)
