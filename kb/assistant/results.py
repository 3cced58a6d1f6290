"""What the tools return. These types are their published schemas; empty keys are left out."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field

# Pydantic cannot read typing's own before Python 3.12.
from typing_extensions import TypedDict

from kb.answer.reply import Status
from kb.model.views import QuotationVerdict

Kind = Literal["ruling", "rule", "glossary", "card", "card_ruling", "ability", "legality"]


class Entry(TypedDict):
    id: Annotated[str, Field(description="The reference to cite, and to pass to other tools.")]
    kind: Kind
    authority: Annotated[str, Field(description="official, community or fan")]
    edition: Annotated[str | None, Field(description="The date of this text, when it has one.")]
    standing: Annotated[str, Field(description="Whose word this is. Give it with the text.")]
    notices: Annotated[list[str], Field(description="Warnings. Give each with the text.")]
    title: NotRequired[str]
    situation: NotRequired[Annotated[str, Field(description="The case that a ruling decides.")]]
    text: str
    is_cut: NotRequired[Annotated[bool, Field(description="`show` has the rest of the text.")]]
    policy_line: NotRequired[str]
    explanation: NotRequired[str]
    examples: NotRequired[list[str]]
    cites: NotRequired[list[str]]
    twins: NotRequired[Annotated[list[str], Field(description="Near cases that end otherwise.")]]
    legalities: NotRequired[dict[str, str]]
    excerpt: NotRequired[Annotated[str, Field(description="Where the words searched for are.")]]


class Answer(TypedDict):
    status: Status
    heading: str
    lang: str
    notices: list[str]
    rel: NotRequired[str]
    level_notes: NotRequired[list[str]]
    best: list[Entry]
    cards: list[Entry]
    further_reading: list[Entry]
    left_out: NotRequired[Annotated[list[str], Field(description="References with no room here.")]]


class Shown(TypedDict):
    entry: Entry
    context: list[Entry]
    see_also: list[str]
    page: int
    pages: int


class Found(TypedDict):
    entries: list[Entry]
    has_more: bool
    notices: list[str]
    suggestion: NotRequired[str]


class Traced(TypedDict):
    change: Annotated[str, Field(description="same, moved, edited, removed or unsure")]
    notices: list[str]
    old: Entry
    today: Annotated[list[Entry], Field(description="When unsure, these are only candidates.")]


class Passage(Entry):
    part: str


class Checked(TypedDict):
    is_there: bool
    verdict: QuotationVerdict
    summary: str
    notices: list[str]
    found: Annotated[list[Passage], Field(description="The sentences that hold the words.")]
    nearest: NotRequired[Annotated[Passage, Field(description="What the reference says instead.")]]
