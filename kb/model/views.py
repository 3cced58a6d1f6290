"""The JSON that the commands print and the API hands out, in one language.

The keys are released: add to them, never remove or rename one.
"""

from typing import Literal, TypedDict


class RulingSummary(TypedDict):
    id: str
    question: str
    verdict: str
    notices: list[str]


class CitationView(TypedDict):
    # In current numbering; as recorded where it cannot be traced.
    id: str
    recorded: str
    heading: str
    state: str
    likely: str | None


class CitedCardView(TypedDict):
    name: str
    fr: str


class FormerAnswerView(TypedDict):
    date: str
    text: str


class SignOffView(TypedDict):
    by: str
    date: str


class RulingView(TypedDict):
    id: str
    kind: Literal["ruling"]
    authority: str
    lang: str
    text: str
    question: str
    verdict: str
    is_yes_or_no: bool
    explanation: str
    example: str
    topic: str
    cites: list[str]
    citations: list[CitationView]
    cards: list[CitedCardView]
    twins: list[RulingSummary]
    history: list[FormerAnswerView]
    notes: list[str]
    source: str
    date: str
    author: str
    reviewed: SignOffView | None
    needs_review: bool
    superseded_by: str | None
    draft: bool
    standing: str
    notices: list[str]


class EditionFields(TypedDict):
    """What a rule or a glossary term says of the edition that holds it."""

    set: str
    set_title: str
    edition: str | None
    source: str
    standing: str
    notices: list[str]


class RuleView(EditionFields):
    id: str
    kind: Literal["rule"]
    authority: str
    lang: str
    number: str
    text: str
    examples: list[str]
    is_heading: bool
    heading: str
    notes: list[str]


class TermView(EditionFields):
    id: str
    kind: Literal["glossary"]
    authority: str
    lang: str
    term: str
    text: str


class FaceView(TypedDict):
    name: str
    mana_cost: str
    type_line: str
    text: str
    stats: str


class FrenchFaceView(TypedDict):
    name: str
    type_line: str
    text: str


class CardRulingView(TypedDict):
    card: str
    date: str
    text: str
    authority: str
    source: str


class CardView(TypedDict):
    id: str
    kind: Literal["card"]
    authority: str
    name: str
    text: str
    french_name: str
    faces: list[FaceView]
    french_printed: list[FrenchFaceView]
    rulings: list[CardRulingView]


EntryView = RulingView | RuleView | TermView | CardView


class RulingInContext(RulingView):
    rules: list[RuleView]


class RuleInContext(RuleView):
    mentions: list[str]
    parents: list[RuleView]
    subrules: list[RuleView]
    mentioned_by: list[str]
    cited_by: list[RulingSummary]


class TermInContext(TermView):
    mentions: list[str]


class KeywordView(RuleView):
    subrules: list[RuleView]


class CardInContext(CardView):
    base_rulings: list[RulingSummary]
    keywords: list[KeywordView]


EntryInContext = RulingInContext | RuleInContext | TermInContext | CardInContext
