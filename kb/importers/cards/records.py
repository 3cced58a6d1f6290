"""What the card importers have in common."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kb.files.fields import is_date
from kb.importers.wording import find_date
from kb.model.cards import Card, CardRuling

# These share names with real cards, and would replace them.
NOT_CARDS = frozenset({"art_series", "double_faced_token", "emblem", "token"})


@dataclass(frozen=True)
class Record:
    """A card with its rulings, or rulings alone for the card of that Oracle id."""

    card: Card | None
    rulings: tuple[CardRuling, ...] = ()
    oracle_id: str = ""
    # From a file that lists every card, each with all its rulings.
    is_from_whole_list: bool = False


def text_field(source: Mapping[str, Any], *keys: str) -> str:
    """The first of these fields that is filled."""
    for key in keys:
        if (value := source.get(key)) not in (None, ""):
            return str(value).replace("\N{NO-BREAK SPACE}", " ").strip()
    return ""


def required_text(source: Mapping[str, Any], *keys: str) -> str:
    if text := text_field(source, *keys):
        return text
    raise ValueError(f"it has no {keys[-1]}")


def date_field(source: Mapping[str, Any], key: str) -> str:
    written = text_field(source, key)
    if not written or is_date(written):
        return written
    if date := find_date(written):
        return date
    raise ValueError(f"its date '{written}' is not written as YYYY-MM-DD")


def stats(face: Mapping[str, Any]) -> str:
    if power := text_field(face, "power"):
        return f"{power}/{text_field(face, 'toughness')}"
    return text_field(face, "loyalty", "defense")


def full_name(name: str) -> str:
    """A reversible printing repeats its name: "Stitch in Time // Stitch in Time"."""
    return " // ".join(dict.fromkeys(name.split(" // ")))


def legalities(source: Mapping[str, Any]) -> dict[str, str]:
    states = ((name, state.lower()) for name, state in (source.get("legalities") or {}).items())
    return {name: state for name, state in states if state in ("legal", "banned", "restricted")}
