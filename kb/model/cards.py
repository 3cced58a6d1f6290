"""Cards and their official rulings."""

from dataclasses import dataclass, replace
from typing import NamedTuple


@dataclass(frozen=True)
class Face:
    name: str
    mana_cost: str = ""
    type_line: str = ""
    text: str = ""
    # Power and toughness, loyalty or defense, as printed: "2/2", "4".
    stats: str = ""


@dataclass(frozen=True)
class FrenchFace:
    """As printed on a French card, which may predate the Oracle text."""

    name: str
    type_line: str = ""
    text: str = ""


@dataclass(frozen=True)
class CardRuling:
    date: str
    text: str
    # Scryfall adds notes of its own to Wizards' rulings.
    official: bool = True
    # Known to be Wizards' own: MTGJSON drops the source of what it passes on.
    signed: bool = False


class CardFacts(NamedTuple):
    """Stored as a list: add a field only at the end. All is empty in a store of format 1."""

    # Of the data that these come from.
    date: str = ""
    # By format; one that is left out is `not_legal`.
    legalities: dict[str, str] = {}  # noqa: RUF012
    color_identity: tuple[str, ...] = ()
    game_changer: bool = False
    printings: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    # On EDHREC, where 1 is the most played; 0 when unknown.
    rank: int = 0
    # Not a joke or playtest card.
    is_playable: bool = True
    other_names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Card:
    """`faces` is empty for a card known only from the rulings that cite it."""

    name: str
    faces: tuple[Face, ...] = ()
    french: tuple[FrenchFace, ...] = ()
    layout: str = "normal"
    oracle_id: str = ""
    facts: CardFacts = CardFacts()  # noqa: RUF009

    def over(self, earlier: "Card") -> "Card":
        """With what an earlier record has and this one lacks: a file may be of one printing."""
        new, old = self.facts, earlier.facts
        facts = (new if new.date >= old.date else old)._replace(
            printings=tuple(sorted({*new.printings, *old.printings})),
            other_names=tuple(sorted({*new.other_names, *old.other_names} - {self.name})),
        )
        french, oracle_id = self.french or earlier.french, self.oracle_id or earlier.oracle_id
        return replace(self, french=french, oracle_id=oracle_id, facts=facts)

    @property
    def is_rebalanced(self) -> bool:
        """An Alchemy version, whose text is not the paper card's."""
        return self.name.startswith("A-")

    @property
    def french_name(self) -> str:
        return " // ".join(face.name for face in self.french if face.name)

    @property
    def text(self) -> str:
        return "\n//\n".join(face.text for face in self.faces)
