"""What differs between a post as it was pinned and as it would be posted today."""

from collections.abc import Iterator
from dataclasses import dataclass

from kb.catalog.catalog import Catalog
from kb.editions.citations import CitationState, cite
from kb.editions.matching import Matchings
from kb.editions.word_changes import Piece, word_changes
from kb.language.fingerprints import rule_fingerprint, substance
from kb.model.references import EditionRef
from kb.model.rules import Edition, Rule
from kb.model.rulings import Citation
from kb.publish.forum.subjects import QUOTABLE
from kb.publish.pins.contents import WARNINGS
from kb.publish.pins.pin_file import Contents, PostedEntry, PostedRule


@dataclass(frozen=True)
class Change:
    # Each kind has its sentence in templates/text/pin.yaml.
    kind: str
    ref: str
    # What `ref` has become, or what else the sentence names.
    to: str = ""
    # Word by word, when both texts are at hand.
    words: tuple[Piece, ...] = ()


class Comparison:
    def __init__(
        self, catalog: Catalog, matchings: Matchings, then: Contents, now: Contents, lang: str
    ) -> None:
        self._catalog = catalog
        self._base = catalog.base
        self._matchings = matchings
        self._then, self._now = then, now
        self._lang = lang

    def changes(self) -> list[Change]:
        return list(dict.fromkeys([*self._entry_changes(), *self._rule_changes()]))

    def _entry_changes(self) -> Iterator[Change]:
        now = {entry.ref: entry for entry in self._now.entries}
        for old in self._then.entries:
            if new := now.pop(old.ref, None):
                yield from self._edits(old, new)
            else:
                yield self._dropped_entry(old.ref)
        yield from (Change("added", ref) for ref in now)

    def _dropped_entry(self, ref: str) -> Change:
        if ruling := self._base.rulings.get(ref):
            return Change(
                "superseded" if ruling.superseded_by else "dropped", ref, ruling.superseded_by
            )
        prefix, colon, _ = ref.partition(":")
        is_imported = len(self._base.cards) if prefix == "card" else prefix in self._base.set_names
        if prefix == "card" and "#" in ref and is_imported:
            return Change("card-ruling", ref, ref.partition("#")[0])
        return Change("unchecked" if colon and not is_imported else "removed", ref)

    def _edits(self, old: PostedEntry, new: PostedEntry) -> Iterator[Change]:
        ruling = self._base.rulings.get(old.ref)
        is_card = old.ref.startswith("card:")
        if old.fingerprint != new.fingerprint:
            card_kind = "card-rulings" if "#" in old.ref else "card-text"
            kind = "verdict" if ruling else card_kind if is_card else "definition"
            yield Change(kind, old.ref, words=self._definition_words(old.ref))
        if bool(old.extras) != bool(new.extras):
            # A ruling that was posted in full is now only named as a twin, or the reverse.
            yield Change("added" if new.extras else "dropped", old.ref)
        elif old.extras != new.extras:
            yield Change("card-rulings" if is_card else "explanation", old.ref)
        gained = [name for name in WARNINGS if name in new.warnings and name not in old.warnings]
        yield from (Change(name, old.ref) for name in gained)
        if ruling and "needs-review" in gained:
            for card in self._catalog.changed_cards(ruling):
                yield Change("card-text", f"card:{card.name}")
        # A sign-off alone is not worth editing a post for.
        if set(old.warnings) - {*new.warnings, "unreviewed"} and not gained:
            yield Change("warning-lifted", old.ref)

    def _definition_words(self, ref: str) -> tuple[Piece, ...]:
        set_name, _, name = ref.partition(":glossary:")
        editions = (self._edition_then(set_name), self._base.edition(EditionRef(set_name)))
        terms = [term for e in editions if e for term in e.glossary.values() if term.name == name]
        return _words(terms[0].text, terms[1].text) if len(terms) == 2 else ()

    def _rule_changes(self) -> Iterator[Change]:
        shown = {
            rule.ref: (rule, posted)
            for posted in self._now.rules
            if not posted.unquoted and (rule := self._recorded_rule(posted.citation))
        }
        unexplained = dict(shown)
        for old in self._then.rules:
            followed = self._catalog.citations.follow(old.citation)
            rule = followed.rule
            if rule is None:
                yield from self._disappearance(old, followed)
                continue
            unexplained.pop(rule.ref, None)
            is_reworded = followed.state not in QUOTABLE
            if is_reworded or rule.number != old.citation.rule.number:
                yield self._succession(old.citation, rule, is_reworded=is_reworded)
            if is_reworded or old.unquoted:
                continue
            if rule.ref in shown:
                yield from self._details(old, shown[rule.ref][1], rule)
            else:
                yield Change("dropped", str(old.citation.rule))
        for rule, _ in unexplained.values():
            yield from self._added_rule(rule)

    def _disappearance(self, old: PostedRule, followed: CitationState) -> Iterator[Change]:
        ref = str(old.citation.rule)
        if followed.state in ("unchecked", "dead"):
            if not old.unquoted:
                yield Change("unchecked", ref)
        elif followed.likely:
            yield Change("likely", ref, self._catalog.reference(followed.likely))
        else:
            yield Change("removed" if followed.state == "gone" else "lost", ref)

    def _succession(self, old: Citation, rule: Rule, *, is_reworded: bool) -> Change:
        ref, to = str(old.rule), self._catalog.reference(rule)
        if not is_reworded:
            return Change("moved", ref, to)
        kind = "edited" if rule.number == old.rule.number else "moved-edited"
        before = self._recorded_rule(old)
        if before is None:
            return Change(kind, ref, to)
        texts = (substance(each, self._lang) for each in (before, rule))
        return Change(kind, ref, to, _words(*texts))

    def _details(self, old: PostedRule, new: PostedRule, rule: Rule) -> Iterator[Change]:
        ref = self._catalog.reference(rule)
        if old.extras != new.extras:
            before = self._recorded_rule(old.citation) or rule
            wordings = (each.wording(self._lang) for each in (before, rule))
            texts = (" ".join(wording.examples + wording.notes) for wording in wordings)
            yield Change("examples", ref, words=_words(*texts))
        if old.mentions != new.mentions:
            before_and_after = (
                numbers.replace(" ", ", ") for numbers in (old.mentions, new.mentions)
            )
            yield Change("mentions", ref, " → ".join(text or "∅" for text in before_and_after))

    def _added_rule(self, rule: Rule) -> Iterator[Change]:
        """A rule that the post did not quote, and what it was in the rules of that time."""
        yield Change("added", self._catalog.reference(rule))
        then = self._edition_then(rule.edition.set)
        if then is None or then.ref == rule.edition:
            return
        matches = self._matchings.between(then, self._catalog.edition_of(rule)).rules
        recorded = {posted.citation.rule for posted in self._then.rules}
        for number, match in matches.items():
            if rule.number in match.to and match.change in ("moved", "edited"):
                former = cite(then, number)
                if former.rule not in recorded:
                    yield self._succession(former, rule, is_reworded=match.change == "edited")

    def _edition_then(self, set_name: str) -> Edition | None:
        refs = (ref for ref in self._then.editions if ref.set == set_name)
        return next(map(self._base.edition, refs), None)

    def _recorded_rule(self, citation: Citation) -> Rule | None:
        """The rule as it was recorded, if the base still has that text."""
        edition = self._base.edition(citation.rule.edition)
        rule = edition.rules.get(citation.rule.number) if edition else None
        return rule if rule and rule_fingerprint(rule) == citation.fingerprint else None


def _words(old: str, new: str) -> tuple[Piece, ...]:
    pieces = tuple(word_changes(old, new))
    return pieces if any(piece.kind != "same" for piece in pieces) else ()
