"""The JSON that scripts, pages and posts are given. Keys may be added, never removed or renamed."""

from typing import Literal, NotRequired, TypedDict


class Excerpt(TypedDict):
    part: str
    text: str


class _Entry(TypedDict):
    id: str
    authority: str
    text: str
    # In a search hit: the words found, and another passage that holds some.
    matches: NotRequired[list[str]]
    excerpt: NotRequired[Excerpt | None]


class RulingSummary(TypedDict):
    id: str
    question: str
    verdict: str
    notices: list[str]
    policy_line: NotRequired[str]


class EditionFields(TypedDict):
    set: str
    set_title: str
    role: str
    edition: str | None
    source: str
    standing: str
    notices: list[str]


class RuleView(_Entry, EditionFields):
    kind: Literal["rule"]
    lang: str
    number: str
    examples: list[str]
    is_heading: bool
    heading: str
    notes: list[str]
    # Of policy, where `text` opens with the title. Only an infraction has a penalty.
    title: NotRequired[str]
    rel: NotRequired[str]
    penalty: NotRequired[str]
    policy_line: NotRequired[str]
    # In context, as `kb show` gives it.
    mentions: NotRequired[list[str]]
    mentioned_by: NotRequired[list[str]]
    parents: NotRequired[list["RuleView"]]
    subrules: NotRequired[list["RuleView"]]
    cited_by: NotRequired[list[RulingSummary]]
    # In a reply's `best`: its deciding sentences.
    passage: NotRequired[str]


class TermView(_Entry, EditionFields):
    kind: Literal["glossary"]
    lang: str
    term: str
    mentions: NotRequired[list[str]]


class CitationView(TypedDict):
    id: str
    recorded: str
    heading: str
    state: str
    likely: str | None


class CitedCard(TypedDict):
    name: str
    fr: str


class DatedText(TypedDict):
    date: str
    text: str


class SignOffView(TypedDict):
    by: str
    date: str


class RulingView(_Entry):
    kind: Literal["ruling"]
    lang: str
    question: str
    verdict: str
    is_yes_or_no: bool
    explanation: str
    example: str
    topic: str
    cites: list[str]
    citations: list[CitationView]
    cards: list[CitedCard]
    twins: list[RulingSummary]
    history: list[DatedText]
    notes: list[str]
    source: str
    date: str
    author: str
    reviewed: SignOffView | None
    needs_review: bool
    superseded_by: str | None
    draft: bool
    # Of a ruling on policy. The penalty is the imported IPG's when there is one.
    rel: NotRequired[str]
    penalty: NotRequired[str]
    policy_line: NotRequired[str]
    standing: str
    notices: list[str]
    rules: NotRequired[list[RuleView]]
    # In a reply's `best`: a named card overrides it.
    normal_case: NotRequired[bool]


class PrintedFaceView(TypedDict):
    name: str
    type_line: str
    text: str


class FaceView(PrintedFaceView):
    mana_cost: str
    stats: str


class CardRulingView(DatedText):
    card: str
    authority: str
    source: str
    # In a search hit: how many cards have it.
    shared_by: NotRequired[int]


class AbilityFields(TypedDict):
    """One line of Oracle text, as the program reads it. The names are those of kb/oracle."""

    text: str
    traits: list[str]
    layers: list[str]
    # The position of its face, when it is not the first.
    face: NotRequired[int]
    cost: NotRequired[str]
    # In lower case, with ~ for the card.
    event: NotRequired[str]
    details: NotRequired[list[str]]
    overrides: NotRequired[list[str]]


class AbilityView(AbilityFields):
    kind: str | None


class CardView(_Entry):
    kind: Literal["card"]
    name: str
    french_name: str
    faces: list[FaceView]
    french_printed: list[PrintedFaceView]
    rulings: list[CardRulingView]
    abilities: list[AbilityView]
    # All empty when the cards were imported by the first release.
    color_identity: list[str]
    legalities: dict[str, str]
    game_changer: bool
    printings: list[str]
    keyword_names: list[str]
    data_date: str
    rebalanced: bool
    # In context: other cards of the same name.
    namesakes: NotRequired[list[str]]
    base_rulings: NotRequired[list[RulingSummary]]
    keywords: NotRequired[list[RuleView]]
    matched_ruling: NotRequired[CardRulingView]


EntryView = RulingView | RuleView | TermView | CardView


class SetView(_Entry):
    kind: Literal["set"]
    count: int
    current: NotRequired[bool]


class TopicView(_Entry):
    kind: Literal["topic"]
    count: int
    family: str
    family_title: str


class ChoiceView(TypedDict):
    """An entry to choose from a list."""

    id: str
    title: str
    # It has the very name or number that was typed.
    is_exact: bool


class WordChange(TypedDict):
    kind: Literal["same", "removed", "added"]
    text: str


_Origin = TypedDict("_Origin", {"from": str | None})


class ChangeView(_Origin):
    """A line of `kb diff`."""

    to: list[str]
    change: str
    kind: str
    authority: str
    heading: str
    lang: str
    text: str
    words: list[WordChange]
    notices: list[str]
    # In a diff: one of kb.editions.significance.SIGNIFICANCES.
    significance: NotRequired[str]


class TraceView(ChangeView):
    entries: list[RuleView | TermView]
    edition_unsure: bool


QuotationVerdict = Literal[
    "exact", "abridged", "printed", "outdated", "elsewhere", "other_edition", "different", "absent"
]


class QuotedPassage(TypedDict):
    entry: EntryView
    part: str
    # Whole sentences, as the entry has them.
    text: str


class QuotationView(TypedDict):
    reference: str
    is_there: bool
    verdict: QuotationVerdict
    summary: str
    notices: list[str]
    # Where the words are.
    found: list[QuotedPassage]
    # When they are not at the reference: what it says that is most like them.
    nearest: QuotedPassage | None


class CitationChange(_Origin):
    """A citation that needs review."""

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
    state: str
    state_text: str
    changes: list[PinChange]
    # In a report: the messages of the replacement post.
    parts: NotRequired[list[str]]
