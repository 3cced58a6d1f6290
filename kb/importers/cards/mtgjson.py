"""MTGJSON: AtomicCards, set files and AllPrintings."""

from collections.abc import Iterable, Iterator
from typing import Any

from kb.importers.cards.records import NOT_CARDS, Record, full_name, stats, text_field
from kb.model.cards import Card, CardRuling, Face, FrenchFace


def records(data: Iterable[tuple[str, Any]]) -> Iterator[Record]:
    """`data` is the items of the envelope's "data" object."""
    for key, value in data:
        if isinstance(value, dict) and isinstance(value.get("cards"), list):
            yield from _cards(value["cards"])
        elif key == "cards" or _is_faces_of(key, value):
            yield from _cards(value)


def _is_faces_of(name: str, value: Any) -> bool:
    """A set file also lists tokens, decks and products, under keys that are no card's name."""
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, dict) and first.get("name") == name


def _cards(printings: list[dict[str, Any]]) -> Iterator[Record]:
    by_name: dict[str, list[dict[str, Any]]] = {}
    for printing in printings:
        if printing.get("layout") not in NOT_CARDS:
            by_name.setdefault(full_name(printing["name"]), []).append(printing)
    for name, found in by_name.items():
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
            oracle_id=text_field(found[0].get("identifiers") or {}, "scryfallOracleId"),
        )
        rulings = (
            CardRuling(text_field(ruling, "date"), text_field(ruling, "text"))
            for printing in found
            for ruling in printing.get("rulings") or ()
        )
        yield Record(card, tuple(ruling for ruling in dict.fromkeys(rulings) if ruling.text))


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
