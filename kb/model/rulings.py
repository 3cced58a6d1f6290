"""Rulings of the base: a question, its verdict, and what supports it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from kb.model.errors import Place
from kb.model.languages import pick
from kb.model.references import RuleRef
from kb.model.rules import NOWHERE

MODEL_AUTHOR = "model"
# The fields of a `RulingWording`: those that hold one text, then all of them.
TEXT_FIELDS = ("question", "verdict", "explanation", "example")
WORDING_FIELDS = (*TEXT_FIELDS, "phrasings")

# "No player may respond" and "Non-Auras stay" stand alone.
_YES_OR_NO = re.compile(
    r"\W*(?:(?:yes|oui|non)(?![\w-])"
    r"|no(?: *(?:[,.:;!…—–(]|$)| (?:-|it|you|he|she|they|the|if|unless|but|because)(?!\w)))",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class RulingWording:
    question: str
    verdict: str
    explanation: str = ""
    example: str = ""
    phrasings: tuple[str, ...] = ()

    @property
    def is_yes_or_no(self) -> bool:
        """Such a verdict misleads whoever asks the question the other way round."""
        return _YES_OR_NO.match(self.verdict) is not None


@dataclass(frozen=True)
class Citation:
    """Enough of a rule to find it in any edition without holding its text."""

    rule: RuleRef
    heading: str = ""
    fingerprint: str = ""
    place: Place = field(default=NOWHERE, compare=False)


@dataclass(frozen=True)
class CardCitation:
    name: str
    french: str = ""
    fingerprint: str = ""
    place: Place = field(default=NOWHERE, compare=False)


@dataclass(frozen=True)
class FormerAnswer:
    date: str
    text: Mapping[str, str]


@dataclass(frozen=True)
class SignOff:
    by: str
    date: str


@dataclass(frozen=True)
class Ruling:
    id: str
    topic: str
    wordings: Mapping[str, RulingWording]
    source: Mapping[str, str]
    date: str
    authority: str
    # "model", or a person's name.
    author: str
    # Each one that a question lacks makes the ruling a less likely answer; `a|b` is either.
    concepts: tuple[str, ...] = ()
    twins: tuple[str, ...] = ()
    cards: tuple[CardCitation, ...] = ()
    cites: tuple[Citation, ...] = ()
    history: tuple[FormerAnswer, ...] = ()
    notes: tuple[str, ...] = ()
    reviewed: SignOff | None = None
    superseded_by: str = ""
    # Cut from an article by the importer; never given as a sure answer.
    draft: bool = False
    place: Place = field(default=NOWHERE, compare=False)
    # It is offered only when a question names all of these cards; `A|B` is either.
    about_cards: tuple[str, ...] = ()
    # For policy: the rules enforcement level at which it holds.
    rel: str = ""
    # What its verdict says that the first infraction that it cites gets, before any upgrade.
    penalty: str = ""

    def wording(self, lang: str = "en") -> RulingWording:
        return pick(self.wordings, lang)


@dataclass(frozen=True)
class Topic:
    """The rulings filed under one name, in their written order. Several files may hold them."""

    id: str
    title: Mapping[str, str]
    rulings: tuple[Ruling, ...]
    # Of the file that gives its title.
    place: Place = field(default=NOWHERE, compare=False)
    family: str = ""
    # The ids of rulings that it held before they were filed under other topics.
    moved: tuple[str, ...] = ()

    @property
    def is_former(self) -> bool:
        """Such a topic is in no list, but its name, its pins and its page still work."""
        return bool(self.moved) and not self.rulings


@dataclass(frozen=True)
class Family:
    id: str
    title: Mapping[str, str]
    # The names of the topics that belong to it unless their file says otherwise.
    topics: tuple[str, ...]
