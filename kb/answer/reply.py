"""What a question gets."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict

from kb.model.views import (
    AbilityFields,
    CardRulingView,
    CardView,
    EntryView,
    RuleView,
    RulingView,
    TermView,
)

Status = Literal["answer", "ambiguous", "related", "none"]


class CardChoice(TypedDict):
    """A short name that fits several cards."""

    typed: str
    names: list[str]
    chosen: str | None


class CardRulingItem(CardRulingView):
    kind: Literal["card_ruling"]


class LineItem(AbilityFields):
    kind: Literal["ability"]
    ability_kind: str | None
    card: str


class LegalityItem(TypedDict):
    kind: Literal["legality"]
    card: str
    format: str
    legality: str
    # Of the card data.
    date: str
    text: str


BestItem = RulingView | RuleView | TermView | CardRulingItem | LineItem | LegalityItem


class Reasons(TypedDict):
    id: str
    score: float
    # What each signal adds to the score, largest first.
    signals: dict[str, float]


class Explanation(TypedDict):
    asked_in: str
    # The concepts of each card.
    cards: dict[str, list[str]]
    concepts: list[str]
    corrections: dict[str, str]
    translations: dict[str, list[str]]
    confidence: dict[str, float]
    confidence_needed: float
    doubts: list[str]
    answers: list[Reasons]
    rules: list[Reasons]
    card_rulings: list[Reasons]


@dataclass(frozen=True)
class Reply:
    """Each list is best first. Entries are the JSON objects of the command line."""

    question: str
    lang: str
    status: Status
    # Rulings of the base and fan rules, whatever the status.
    answers: list[RulingView | RuleView] = field(default_factory=list)
    # The Comprehensive Rules only.
    rules: list[RuleView] = field(default_factory=list)
    cards: list[CardView] = field(default_factory=list)
    card_rulings: list[CardRulingView] = field(default_factory=list)
    # When ambiguous, how many of the first answers fit.
    tied: int = 0
    card_choices: list[CardChoice] = field(default_factory=list)
    # What the reader must know before the results.
    notices: list[str] = field(default_factory=list)
    # The entry itself, when the whole question is its number, id or name.
    jump: RulingView | RuleView | CardView | None = None
    concepts: list[str] = field(default_factory=list)
    # Why each result ranks where it does; only when asked for.
    explanation: Explanation | None = None
    # Sections of tournament policy.
    policy: list[RuleView] = field(default_factory=list)
    # The first screen: at most three items of any kind, then the cards' relevant lines.
    best: list[BestItem] = field(default_factory=list)
    card_lines: list[LineItem] = field(default_factory=list)
    # What the reader is told of how sure the reply is.
    heading: str = ""
    # What keyword search found, for quoted words or for want of anything better.
    hits: list[EntryView] = field(default_factory=list)
    # On policy: the rules enforcement level that the reply is for, and what to know of it.
    rel: str = ""
    level_notes: list[str] = field(default_factory=list)

    @property
    def is_legality(self) -> bool:
        return any(item["kind"] == "legality" for item in self.best)

    def to_json(self) -> dict[str, Any]:
        optional = ("explanation", "hits")
        return {key: value for key, value in vars(self).items() if value or key not in optional}
