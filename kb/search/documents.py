"""What is indexed of each kind of entry, and how much each part of it counts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict

from kb.catalog.catalog import Catalog, Entry, heading_names
from kb.catalog.policy import section_of
from kb.catalog.views import view
from kb.model.cards import Card, CardRuling
from kb.model.languages import LANGUAGES
from kb.model.policy import short_title
from kb.model.rules import FAN_ROLE, POLICY_ROLE, Edition, Rule, Term
from kb.model.rulings import Ruling
from kb.model.views import EntryView
from kb.store.card_store import CardStore

RULINGS = "rulings"
CARDS = "cards"

# What one use of a word counts for, by where it is.
_TITLE, _CONTEXT, _BODY, _ASIDE = 4.0, 1.5, 1.0, 0.4
# How fully a name stands for an entry.
_OWN_NAME, _PART_NAME, _HEADING_ABOVE = 1.0, 0.8, 0.3
# At equal words, the rules and the base's rulings come before the cards.
_UNOFFICIAL_RULE, _UNSETTLED_RULING, _CARD, _CARD_RULING = 0.8, 0.6, 0.7, 0.55
# A ruling shared more widely is about a mechanic, and the names of its cards would be noise.
_MOST_NAMED_CARDS = 4


class Stored(TypedDict, total=False):
    """All that is needed to show a hit without reading the YAML."""

    # By language. A card has names instead, and a card ruling its fields.
    views: dict[str, EntryView]
    cards: list[str]
    ruling: tuple[str, str, bool, bool]
    # Its words in order, to check phrases against.
    words: str


class Passage(NamedTuple):
    lang: str
    text: str
    weight: float


@dataclass
class Document:
    kind: str
    set: str
    authority: str
    stored: Stored
    rank: float = 1.0
    passages: list[Passage] = field(default_factory=list)
    names: dict[str, float] = field(default_factory=dict)

    def add(self, lang: str, weight: float, *texts: str) -> None:
        self.passages += (Passage(lang, text, weight) for text in texts if text)

    def name(self, weight: float, *names: str) -> None:
        for name in filter(None, names):
            self.names[name] = max(weight, self.names.get(name, 0))


def base_documents(catalog: Catalog) -> Iterator[Document]:
    """The rulings, and the fan sets."""
    for ruling in catalog.base.rulings.values():
        yield _ruling(catalog, ruling)
    for edition in catalog.base.sets_with_role(FAN_ROLE):
        yield from edition_documents(catalog, edition)


def edition_documents(catalog: Catalog, edition: Edition) -> Iterator[Document]:
    for rule in edition.rules.values():
        yield _rule(catalog, edition, rule)
    for term in edition.glossary.values():
        yield _term(catalog, edition, term)


def card_documents(cards: CardStore) -> Iterator[Document]:
    """Every card, then each distinct card ruling once."""
    french_names = {}
    for card in cards:
        french_names[card.name] = card.french_name
        yield _card(card)
    for ruling, names in cards.distinct_rulings():
        yield _card_ruling(ruling, names, french_names)


def _views(catalog: Catalog, entry: Entry) -> Stored:
    return {"views": {lang: view(catalog, entry, lang) for lang in LANGUAGES}}


def _ruling(catalog: Catalog, ruling: Ruling) -> Document:
    rank = _UNSETTLED_RULING if ruling.draft or ruling.superseded_by else 1.0
    document = Document("ruling", RULINGS, ruling.authority, _views(catalog, ruling), rank)
    document.name(_OWN_NAME, ruling.id)
    for lang, wording in ruling.wordings.items():
        document.add(lang, _CONTEXT, wording.question, wording.verdict)
        document.add(lang, _ASIDE, wording.explanation, wording.example, *wording.phrasings)
    document.add("en", _BODY, ruling.id, *(card.name for card in ruling.cards))
    document.add("fr", _BODY, *(card.french for card in ruling.cards))
    cited = (state.rule.number for state in catalog.cited(ruling) if state.rule)
    document.add("en", _ASIDE, *cited)
    return document


def _in_edition(catalog: Catalog, edition: Edition, kind: str, entry: Entry) -> Document:
    rank = 1.0 if edition.authority == "official" else _UNOFFICIAL_RULE
    return Document(kind, edition.ref.set, edition.authority, _views(catalog, entry), rank)


def _rule(catalog: Catalog, edition: Edition, rule: Rule) -> Document:
    document = _in_edition(catalog, edition, "rule", rule)
    above = [ancestor.number for ancestor in edition.ancestors(rule.number) if ancestor.number[1:]]
    # A chapter's lone digit is more often a quantity.
    document.name(_OWN_NAME, catalog.reference(rule), rule.number if rule.number[1:] else "")
    document.name(_HEADING_ABOVE, *above)
    document.add("en", _TITLE, rule.number)
    if edition.role == POLICY_ROLE:
        _add_policy_names(catalog, document, rule)
    document.add("en", _BODY, *above)
    for lang, wording in rule.wordings.items():
        heading = edition.heading(rule.number, lang)
        is_titled = wording.title and not rule.part
        document.name(_OWN_NAME if is_titled else _HEADING_ABOVE, *heading_names(heading))
        document.add(lang, _TITLE if is_titled else _CONTEXT, heading)
        document.add(lang, _BODY, wording.text)
        document.add(lang, _ASIDE, *wording.examples, *wording.notes, *wording.phrasings)
    return document


def _add_policy_names(catalog: Catalog, document: Document, rule: Rule) -> None:
    """ "GRV remedy" finds that part."""
    section = section_of(catalog.edition_of(rule), rule)
    names = [short for short, named in catalog.policy.abbreviations.items() if named is section]
    document.name(
        _HEADING_ABOVE if rule.part else _OWN_NAME, *names, short_title(section.wording().title)
    )
    document.add("en", _CONTEXT, *names, rule.edition.set, rule.part, rule.penalty)


def _term(catalog: Catalog, edition: Edition, term: Term) -> Document:
    document = _in_edition(catalog, edition, "glossary", term)
    document.name(_PART_NAME, *heading_names(term.name))
    document.add(edition.languages[0], _TITLE, term.name)
    document.add(edition.languages[0], _BODY, term.text)
    return document


def _card(card: Card) -> Document:
    document = Document("card", CARDS, "official", {"cards": [card.name]}, _CARD)
    document.name(_OWN_NAME, card.name, card.french_name)
    for face in card.faces:
        document.name(_PART_NAME, *_short_names(face.name))
        document.add("en", _TITLE, face.name)
        document.add("en", _BODY, f"{face.type_line} {face.stats}", face.text)
    for printed in card.french:
        document.name(_PART_NAME, *_short_names(printed.name))
        document.add("fr", _TITLE, printed.name)
        # Not its text, which may be outdated: French words reach Oracle text by the lexicon.
        document.add("fr", _BODY, printed.type_line)
    return document


def _short_names(face_name: str) -> tuple[str, str]:
    """A legend also goes by what comes before its comma."""
    return face_name, face_name.partition(",")[0]


def _card_ruling(ruling: CardRuling, names: list[str], french: Mapping[str, str]) -> Document:
    authority = "official" if ruling.official else "community"
    stored: Stored = {
        "cards": names,
        "ruling": (ruling.date, ruling.text, ruling.official, ruling.signed),
    }
    document = Document("card", CARDS, authority, stored, _CARD_RULING)
    document.add("en", _BODY, ruling.text)
    if len(names) <= _MOST_NAMED_CARDS:
        document.add("en", _ASIDE, *names)
        document.add("fr", _ASIDE, *(french[name] for name in names))
    return document
