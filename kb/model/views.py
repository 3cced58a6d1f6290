"""The JSON that the commands print and the API hands out, in one language.

The keys are released: add to them, never remove or rename one.
"""

from typing import Literal, NotRequired, TypedDict


class RulingSummary(TypedDict):
    id: str
    question: str
    verdict: str
    notices: list[str]


class RuleSummary(TypedDict):
    """What is known of a rule even without its edition."""

    id: str
    kind: Literal["rule"]
    authority: str
    text: str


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


class SetView(TypedDict):
    id: str
    kind: Literal["set"]
    authority: str
    text: str
    count: int
    # Of an edition only.
    current: NotRequired[bool]


class WordChange(TypedDict):
    kind: Literal["same", "removed", "added"]
    text: str


# `from` cannot be written in a class.
_Origin = TypedDict("_Origin", {"from": str | None})


class ChangeView(_Origin):
    """A line of `kb diff`. What was added comes `from` nothing."""

    to: list[str]
    change: Literal["same", "moved", "edited", "added", "removed", "unsure"]
    kind: Literal["rule", "example", "glossary"]
    authority: str
    heading: str
    lang: str
    text: str
    words: list[WordChange]
    notices: list[str]


class TraceView(ChangeView):
    entries: list[RuleView | TermView]
    edition_unsure: bool


class Excerpt(TypedDict):
    part: str
    text: str


class Matches(TypedDict):
    """Why a search found an entry."""

    matches: list[str]
    excerpt: Excerpt | None


class MatchedRuling(CardRulingView):
    shared_by: int


class RulingHit(RulingView, Matches):
    pass


class RuleHit(RuleView, Matches):
    pass


class TermHit(TermView, Matches):
    pass


class CardHit(CardView, Matches):
    matched_ruling: NotRequired[MatchedRuling]


Hit = RulingHit | RuleHit | TermHit | CardHit


class CitationChange(_Origin):
    heading: str
    state: str
    to: str | None
    old_text: str | None
    new_text: str | None


class ReviewView(RulingView):
    changes: list[CitationChange]
    changed_cards: list[CardView]


class PinChange(TypedDict):
    kind: str
    ref: str
    to: str | None
    text: str
    words: list[WordChange]


class PinView(TypedDict):
    id: str
    url: str
    format: str
    lang: str
    date: str
    refs: list[str]
    refs_today: list[str]
    lost: list[str]
    state: Literal["current", "stale", "unchecked"]
    state_text: str
    changes: list[PinChange]


class PinReport(PinView):
    # The replacement post.
    parts: list[str]
