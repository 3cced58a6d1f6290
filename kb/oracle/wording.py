"""A reading in plain words. site/js/abilities.js does the same."""

from collections.abc import Iterable
from typing import NamedTuple

from kb.model.views import AbilityView, CardView
from kb.oracle.marks import Mark, marks


class LayeredLine(NamedTuple):
    layer: Mark
    card: str
    text: str


def shown_marks(ability: AbilityView) -> list[Mark]:
    """That a keyword is one would tell a reader nothing."""
    kind = [ability["kind"]] if ability["kind"] not in (None, "keyword") else []
    others = (
        ability["traits"],
        ability.get("details", ()),
        ability["layers"],
        ability.get("overrides", ()),
    )
    return [marks()[name] for names in (kind, *others) for name in names if name]


def in_layer_order(cards: Iterable[CardView]) -> list[LayeredLine]:
    """Empty unless two cards have continuous effects."""
    lines = [
        LayeredLine(marks()[layer], card["name"], ability["text"])
        for card in cards
        for ability in card["abilities"]
        for layer in ability["layers"]
    ]
    is_shared = len({line.card for line in lines}) > 1
    return sorted(lines, key=lambda line: line.layer.name) if is_shared else []
