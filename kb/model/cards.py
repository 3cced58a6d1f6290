"""Cards and their official rulings."""

from dataclasses import dataclass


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


@dataclass(frozen=True)
class Card:
    """`faces` is empty for a card known only from the rulings that cite it."""

    name: str
    faces: tuple[Face, ...] = ()
    french: tuple[FrenchFace, ...] = ()
    layout: str = "normal"
    oracle_id: str = ""

    @property
    def french_name(self) -> str:
        return " // ".join(face.name for face in self.french if face.name)

    @property
    def text(self) -> str:
        return "\n//\n".join(face.text for face in self.faces)
