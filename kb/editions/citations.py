"""Whether what a ruling cites still says what it said."""

from dataclasses import dataclass
from typing import Literal

from kb.language.fingerprints import card_fingerprint, rule_fingerprint
from kb.model.cards import Card
from kb.model.references import OFFICIAL_SET, UNDATED, EditionRef, RuleRef
from kb.model.rules import Edition, Rule
from kb.model.rulings import CardCitation, Citation
from kb.store.base import Base

State = Literal["current", "moved", "changed", "gone", "changed or gone", "unchecked", "dead"]
STALE = ("changed", "gone", "changed or gone")


@dataclass(frozen=True)
class CitationState:
    citation: Citation
    state: State
    # The rule in the current edition, when it is known for sure.
    rule: Rule | None = None
    # Otherwise its likeliest successor, which is never shown as valid.
    likely: Rule | None = None


def cite(edition: Edition, number: str) -> Citation:
    ref = EditionRef(edition.ref.set) if edition.ref.date == UNDATED else edition.ref
    fingerprint = rule_fingerprint(edition.rules[number])
    return Citation(RuleRef(ref, number), edition.heading(number), fingerprint)


def cite_card(card: Card) -> CardCitation:
    return CardCitation(card.name, card.french_name, card_fingerprint(card) if card.faces else "")


class Citations:
    def __init__(self, base: Base) -> None:
        self._base = base
        self._by_fingerprint: dict[EditionRef, dict[str, list[Rule]]] = {}

    def follow(self, citation: Citation) -> CitationState:
        cited = citation.rule
        current = self._base.edition(EditionRef(cited.edition.set))
        if current is None:
            is_official = cited.edition.set == OFFICIAL_SET
            return CitationState(citation, "unchecked" if is_official else "dead")
        same_number = current.rules.get(cited.number)
        is_same_edition = cited.edition.date in ("", current.ref.date)
        if is_same_edition and same_number is None and not citation.fingerprint:
            return CitationState(citation, "dead")
        if not citation.fingerprint:
            if is_same_edition:
                return CitationState(citation, "current", same_number)
            return CitationState(citation, "unchecked")
        if same_number and rule_fingerprint(same_number) == citation.fingerprint:
            return CitationState(citation, "current", same_number)
        copies = self._with_fingerprint(current, citation.fingerprint)
        if len(copies) == 1:
            return CitationState(citation, "moved", copies[0])
        return CitationState(citation, "changed or gone")

    def card_changed(self, citation: CardCitation) -> bool:
        card = self._base.cards.get(citation.name) if citation.fingerprint else None
        return card is not None and card_fingerprint(card) != citation.fingerprint

    def _with_fingerprint(self, edition: Edition, fingerprint: str) -> list[Rule]:
        if edition.ref not in self._by_fingerprint:
            index = self._by_fingerprint[edition.ref] = {}
            for rule in edition.rules.values():
                index.setdefault(rule_fingerprint(rule), []).append(rule)
        return self._by_fingerprint[edition.ref].get(fingerprint, [])
