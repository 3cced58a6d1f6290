"""Scryfall: cards and rulings, in bulk files or as the API returns them."""

from collections.abc import Iterable, Iterator
from pathlib import Path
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
from kb.model.errors import KbError


def records(objects: Iterable[dict[str, Any]], path: Path, date: str) -> Iterator[Record]:
    for number, item in enumerate(objects, 1):
        kind = item.get("object")
        if kind == "list":
            yield from records(item["data"], path, date)
        elif kind == "card":
            if item.get("layout") not in NOT_CARDS:
                yield Record(_card(item, date))
        elif kind == "ruling":
            if item.get("source") not in ("wotc", "scryfall"):
                raise _unknown(path, number, item, "source")
            official = item.get("source") == "wotc"
            ruling = CardRuling(
                date_field(item, "published_at"), item["comment"].strip(), official, official
            )
            yield Record(None, (ruling,), required_text(item, "oracle_id"))
        elif kind == "error":
            details = text_field(item, "details", "code")
            raise KbError(f"{path}: this is an error from Scryfall ({details}); download it again")
        else:
            raise _unknown(path, number, item, "object")


def _unknown(path: Path, number: int, item: dict[str, Any], key: str) -> KbError:
    name = f" ({text_field(item, 'name')})" if item.get("name") else ""
    found = f"the unknown {key} '{item[key]}'" if key in item else f"no '{key}'"
    return KbError(
        f"{path}: record {number:,}{name} has {found}, so nothing was imported; "
        "import a file of cards or rulings as Scryfall publishes it"
    )


def _card(item: dict[str, Any], date: str) -> Card:
    sides = list({side["name"]: side for side in item.get("card_faces") or [item]}.values())
    faces = (
        Face(
            name=text_field(side, "name"),
            mana_cost=text_field(side, "mana_cost"),
            type_line=text_field(side, "type_line"),
            text=text_field(side, "oracle_text"),
            stats=stats(side),
        )
        for side in sides
    )
    french = [
        FrenchFace(*(text_field(side, f"printed_{key}") for key in ("name", "type_line", "text")))
        for side in sides
    ]
    return Card(
        name=full_name(required_text(item, "name")),
        faces=tuple(faces),
        french=tuple(french) if item.get("lang") == "fr" and french[0].name else (),
        layout=text_field(item, "layout") or "normal",
        oracle_id=text_field(item, "oracle_id") or text_field(sides[0], "oracle_id"),
        facts=_facts(item, date),
    )


def _facts(item: dict[str, Any], date: str) -> CardFacts:
    printed = text_field(item, "printed_name") if item.get("lang") == "en" else ""
    is_joke = item.get("set_type") == "funny" or "playtest" in (item.get("promo_types") or ())
    return CardFacts(
        date=date,
        legalities=legalities(item),
        color_identity=tuple(item.get("color_identity") or ()),
        game_changer=bool(item.get("game_changer")),
        printings=tuple(filter(None, [text_field(item, "set").upper()])),
        keywords=tuple(item.get("keywords") or ()),
        rank=int(item.get("edhrec_rank") or 0),
        is_playable=bool(legalities(item)) or not is_joke,
        other_names=tuple(filter(None, (text_field(item, "flavor_name"), printed))),
    )
