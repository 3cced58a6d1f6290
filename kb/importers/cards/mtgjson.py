"""MTGJSON: AtomicCards, set files and AllPrintings."""

from collections.abc import Iterable, Iterator
from typing import Any

from kb.importers.cards.records import (
    NOT_CARDS,
    Record,
    date_field,
    full_name,
    legalities,
    required_text,
    stats,
    text_field,
)
from kb.model.cards import Card, CardFacts, CardRuling, Face, FrenchFace


def records(data: Iterable[tuple[str, Any]], date: str) -> Iterator[Record]:
    """`data` is the items of the envelope's "data" object."""
    for key, value in data:
        if isinstance(value, dict) and isinstance(value.get("cards"), list):
            yield from _cards(value["cards"], date, is_atomic=False)
        elif key == "cards" or _is_faces_of(key, value):
            yield from _cards(value, date, is_atomic=key != "cards")


def _is_faces_of(name: str, value: Any) -> bool:
    """A set file also lists tokens, decks and products, under keys that are no card's name."""
    first = value[0] if isinstance(value, list) and value else None
    if not isinstance(first, dict):
        return False
    if first.get("name") == name or text_field(first, "name").split() == name.split():
        return True
    # Skipping it would remove the card from the base.
    if "layout" in first and name != "tokens":
        raise ValueError(f"the card listed as '{name}' has another name, or none")
    return False


def _cards(printings: list[dict[str, Any]], date: str, *, is_atomic: bool) -> Iterator[Record]:
    # Two cards may share a name.
    by_name: dict[tuple[str, str], list[dict[str, Any]]] = {}
    for printing in printings:
        if printing.get("layout") not in NOT_CARDS:
            oracle_id = text_field(printing.get("identifiers") or {}, "scryfallOracleId")
            by_name.setdefault((_name(printing), oracle_id), []).append(printing)
    for (name, oracle_id), found in by_name.items():
        faces: dict[str, Face] = {}
        french: dict[str, FrenchFace] = {}
        for printing in sorted(found, key=lambda printing: text_field(printing, "side")):
            face = _face(printing)
            faces.setdefault(face.name, face)
            if translated := _french(printing, list(faces).index(face.name)):
                french.setdefault(face.name, translated)
        card = Card(
            name=name,
            faces=tuple(faces.values()),
            french=tuple(french.get(face, FrenchFace("")) for face in faces) if french else (),
            layout=text_field(found[0], "layout") or "normal",
            oracle_id=oracle_id,
            facts=_facts(found, name, date),
        )
        rulings = (
            CardRuling(date_field(ruling, "date"), text_field(ruling, "text"))
            for printing in found
            for ruling in printing.get("rulings") or ()
        )
        yield Record(
            card,
            tuple(ruling for ruling in dict.fromkeys(rulings) if ruling.text),
            is_from_whole_list=is_atomic,
        )


def _name(printing: dict[str, Any]) -> str:
    """MTGJSON adds to a meld card's name that of the card it melds into."""
    is_meld = printing.get("layout") == "meld"
    return full_name(required_text(printing, *(("faceName", "name") if is_meld else ("name",))))


def _facts(printings: list[dict[str, Any]], name: str, date: str) -> CardFacts:
    first = printings[0]
    states = legalities(first)
    names = {text_field(p, key) for p in printings for key in ("flavorName", "printedName")}
    return CardFacts(
        date=date,
        legalities=states,
        color_identity=tuple(first.get("colorIdentity") or ()),
        game_changer=bool(first.get("isGameChanger")),
        printings=tuple(first.get("printings") or ()),
        keywords=tuple(sorted({word for p in printings for word in p.get("keywords") or ()})),
        rank=int(first.get("edhrecRank") or 0),
        is_playable=bool(states) or not first.get("isFunny"),
        other_names=tuple(sorted({*names, full_name(text_field(first, "name"))} - {"", name})),
    )


def _face(printing: dict[str, Any]) -> Face:
    return Face(
        name=text_field(printing, "faceName", "name"),
        mana_cost=text_field(printing, "manaCost"),
        type_line=text_field(printing, "type"),
        text=text_field(printing, "text"),
        stats=stats(printing),
    )


def _french(printing: dict[str, Any], side: int) -> FrenchFace | None:
    for foreign in printing.get("foreignData") or ():
        if foreign.get("language") == "French" and (
            name := text_field(foreign, "faceName", "name")
        ):
            names = name.split(" // ")
            name = names[min(side, len(names) - 1)]
            return FrenchFace(name, text_field(foreign, "type"), text_field(foreign, "text"))
    return None
