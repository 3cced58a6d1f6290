"""Whether what a ruling cites still says what it said."""

from dataclasses import dataclass
from typing import Literal

from kb.editions.finding import RuleFinder, has_heading
from kb.editions.matches import Change
from kb.editions.matching import Matchings
from kb.language.fingerprints import card_fingerprint, rule_fingerprint
from kb.model.cards import Card
from kb.model.references import UNDATED, EditionRef, RuleRef
from kb.model.rules import Edition, Rule
from kb.model.rulings import CardCitation, Citation
from kb.store.base import Base

State = Literal["current", "moved", "changed", "gone", "changed or gone", "unchecked", "dead"]
STALE = ("changed", "gone", "changed or gone")
_STATE_OF_CHANGE: dict[Change, State] = {
    "same": "current",
    "moved": "moved",
    "edited": "changed",
    "removed": "gone",
}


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
        self.matchings = Matchings(base)
        self._finders: dict[EditionRef, RuleFinder] = {}

    def follow(self, citation: Citation) -> CitationState:
        cited = citation.rule
        current = self._base.edition(EditionRef(cited.edition.set))
        if current is None:
            is_official = self._base.is_official(cited.edition.set)
            return CitationState(citation, "unchecked" if is_official else "dead")
        # `cite` leaves the date out only for an undated edition.
        date = cited.edition.date or (UNDATED if citation.fingerprint else current.ref.date)
        origin = self._base.edition(EditionRef(cited.edition.set, date))
        rule = origin.rules.get(cited.number) if origin else None
        # An undated set is edited in place, so its fingerprints may outlive their numbers.
        if origin and not rule and not (date == UNDATED and citation.fingerprint):
            return CitationState(citation, "dead")
        if origin and rule and _is_as_cited(citation, origin, rule):
            found = self._through_matching(citation, origin, current)
        else:
            found = self._through_fingerprint(citation, current, is_imported=origin is not None)
        # An edition older than the cited one cannot tell that a rule has changed since.
        is_ahead = date != UNDATED and (current.ref.date == UNDATED or date > current.ref.date)
        if is_ahead and found.state in STALE:
            likely = found.rule or (found.likely if origin else self._sound(citation, current))
            return CitationState(citation, "unchecked", likely=likely)
        return found

    def card_changed(self, citation: CardCitation) -> bool:
        card = self._base.cards.get(citation.name) if citation.fingerprint else None
        return card is not None and card_fingerprint(card) != citation.fingerprint

    def _through_matching(
        self, citation: Citation, origin: Edition, current: Edition
    ) -> CitationState:
        number = citation.rule.number
        if origin is current:
            return CitationState(citation, "current", current.rules[number])
        match = self.matchings.between(origin, current).rules[number]
        first = current.rules[match.to[0]] if match.to else None
        if match.change == "unsure":
            return CitationState(citation, "changed or gone", likely=first)
        return CitationState(citation, _STATE_OF_CHANGE[match.change], first)

    def _through_fingerprint(
        self, citation: Citation, current: Edition, *, is_imported: bool
    ) -> CitationState:
        finder = self._finder(current)
        if not citation.fingerprint and not is_imported:
            return CitationState(citation, "unchecked", likely=self._sound(citation, current))
        if copy := finder.copy(citation):
            is_in_place = copy.number == citation.rule.number
            return CitationState(citation, "current" if is_in_place else "moved", copy)
        return CitationState(citation, "changed or gone", likely=finder.likeliest(citation))

    def _sound(self, citation: Citation, current: Edition) -> Rule | None:
        return self._finder(current).sound_guess(citation)

    def _finder(self, edition: Edition) -> RuleFinder:
        return self._finders.setdefault(edition.ref, RuleFinder(edition))


def _is_as_cited(citation: Citation, edition: Edition, rule: Rule) -> bool:
    """Whether the number still means, in its own edition, what the citation recorded."""
    if citation.fingerprint and citation.fingerprint != rule_fingerprint(rule):
        return False
    # A dated number is exact; only a set edited in place can slide another rule under it.
    is_dated = citation.rule.edition.date not in ("", UNDATED)
    return is_dated or not citation.heading or has_heading(edition, rule, citation.heading)
