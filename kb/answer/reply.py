"""What a question gets."""

from dataclasses import dataclass, field
from typing import Any, Literal

from kb.model.views import CardRulingView, CardView, EntryView, RuleView, RulingView

Status = Literal["answer", "ambiguous", "related", "none"]
Entry = dict[str, Any]


@dataclass(frozen=True)
class Reply:
    """Each list is best first. Entries are the JSON objects of the command line."""

    question: str
    lang: str
    status: Status
    # Rulings of the base and fan rules, whatever the status.
    answers: list[RulingView | RuleView] = field(default_factory=list)
    # Official rules only.
    rules: list[RuleView] = field(default_factory=list)
    cards: list[CardView] = field(default_factory=list)
    card_rulings: list[CardRulingView] = field(default_factory=list)
    # When ambiguous, how many of the first answers fit.
    tied: int = 0
    # Short names that fit several cards: {"typed", "names", "chosen"}.
    card_choices: list[Entry] = field(default_factory=list)
    # What the reader must know before the results.
    notices: list[str] = field(default_factory=list)
    # The entry itself, when the whole question is its number, id or name.
    jump: EntryView | None = None
    concepts: list[str] = field(default_factory=list)
    # Why each result ranks where it does; only when asked for.
    explanation: Entry | None = None

    def to_json(self) -> Entry:
        return {key: value for key, value in vars(self).items() if key != "explanation" or value}
