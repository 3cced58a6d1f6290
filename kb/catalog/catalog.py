"""Everything in a base, by reference, with links resolved once in both directions."""

from collections import defaultdict
from functools import cached_property

from kb.catalog.abilities import ability_reader
from kb.catalog.policy import PolicyNames, section_of
from kb.editions.citations import STALE, Citations, CitationState
from kb.editions.finding import has_heading
from kb.editions.significance import keyword_headings
from kb.language.fingerprints import plain_oracle
from kb.language.folding import name_key
from kb.language.vocabulary import Lexicon, lexicon_files, read_lexicon
from kb.model.cards import Card, FrenchFace
from kb.model.errors import Place
from kb.model.mentions import find_mentions
from kb.model.policy import GUIDE_SET
from kb.model.references import EditionRef, RuleRef
from kb.model.rules import POLICY_ROLE, Edition, Rule, Term
from kb.model.rulings import CardCitation, Ruling
from kb.oracle.reading import AbilityReader
from kb.store.base import Base
from kb.store.ruling_files import read_topic

Entry = Ruling | Rule | Term | Card


class Catalog:
    def __init__(self, base: Base) -> None:
        self.base = base
        self.citations = Citations(base)
        self.policy = PolicyNames(base)
        self._states: dict[tuple[str, Place], list[CitationState]] = {}
        self._changed_cards: dict[CardCitation, bool] = {}
        self._mentioners: dict[EditionRef, dict[str, list[Rule | Term]]] = {}
        self._current = {base.current(name) for name in base.set_names}

    @cached_property
    def lexicon(self) -> Lexicon:
        return read_lexicon(lexicon_files(self.base.root), self.base.problems)

    @cached_property
    def ability_reader(self) -> AbilityReader:
        return ability_reader(self.base)

    def lexicon_number(self, number: str) -> str:
        """Today's number for one in the lexicon; empty when it cannot be followed."""
        anchor = self.lexicon.anchors.get(number)
        if anchor is None:
            return number
        followed = self.citations.follow(anchor)
        rule = followed.rule or followed.likely
        return rule.number if rule else ""

    def reference(self, entry: Entry) -> str:
        """How users name an entry. The current edition of a set needs no date."""
        if isinstance(entry, Ruling):
            return entry.id
        if isinstance(entry, Card):
            return f"card:{entry.name}"
        is_current = entry.edition in self._current
        if isinstance(entry, Rule):
            return f"{entry.edition.set}:{entry.number}" if is_current else str(entry.ref)
        if is_current and entry.edition.set == self.base.rules_set:
            return f"glossary:{entry.name}"
        return f"{entry.edition}:glossary:{entry.name}"

    def edition_of(self, entry: Rule | Term) -> Edition:
        return self.base.require_edition(entry.edition)

    def cited(self, ruling: Ruling) -> list[CitationState]:
        """Where each of a ruling's citations stands today."""
        key = ruling.id, ruling.place
        if key not in self._states:
            self._states[key] = [self.citations.follow(cited) for cited in ruling.cites]
        return self._states[key]

    def changed_cards(self, ruling: Ruling) -> list[CardCitation]:
        for card in ruling.cards:
            if card not in self._changed_cards:
                self._changed_cards[card] = self.citations.card_changed(card)
        return [card for card in ruling.cards if self._changed_cards[card]]

    def needs_review(self, ruling: Ruling) -> bool:
        if ruling.superseded_by:
            return False
        stale_rule = any(cited.state in STALE for cited in self.cited(ruling))
        return stale_rule or bool(self.changed_cards(ruling)) or self.penalty_differs(ruling)

    def ids_to_review(self) -> list[str]:
        """Reads a file at a time and keeps nothing, so that a large base takes little memory."""
        is_stale: dict[str, bool] = {}
        for path in self.base.topic_files:
            topic = read_topic(path, [])
            for ruling in topic.rulings if topic else ():
                is_stale.setdefault(ruling.id, self.needs_review(ruling))
            self._states.clear()
        return [name for name in is_stale if is_stale[name]]

    def infraction(self, ruling: Ruling) -> Rule | None:
        """The first that it cites, whole or by a part, as the current edition has it."""
        for cited in self.cited(ruling):
            rule = cited.rule or cited.likely
            edition = rule and self.edition_of(rule)
            if (
                rule
                and edition
                and (cited.rule or has_heading(edition, rule, cited.citation.heading))
            ):
                if (section := section_of(edition, rule)).penalty:
                    return section
            elif cited.citation.rule.edition.set == GUIDE_SET:
                # It may have been the infraction, and the next one would be the wrong one.
                break
        return None

    def penalty(self, ruling: Ruling) -> str:
        """For a ruling that states one: the imported document's, or else its own."""
        infraction = self.infraction(ruling) if ruling.penalty else None
        return infraction.penalty if infraction else ruling.penalty

    def penalty_differs(self, ruling: Ruling) -> bool:
        return self.penalty(ruling) != ruling.penalty

    def twins(self, ruling: Ruling) -> list[Ruling]:
        """Whichever of the two declares the link."""
        ids = dict.fromkeys([*ruling.twins, *self._twinned_by.get(ruling.id, ())])
        found = (self.base.rulings.get(twin) for twin in ids if twin != ruling.id)
        return [twin for twin in found if twin and not twin.superseded_by]

    def rulings_citing(self, rule: Rule) -> list[Ruling]:
        return self._citing.get(rule.ref, [])

    def rulings_on(self, card: Card) -> list[Ruling]:
        return self._on_card.get(card.name, [])

    def card(self, citation: CardCitation) -> Card:
        """The imported card or, failing that, the little that the citation says of it."""
        if found := self.base.cards.named(citation.name):
            return found[0]
        return Card(citation.name, french=(FrenchFace(citation.french),) if citation.french else ())

    @cached_property
    def cited_cards(self) -> dict[str, Card]:
        """By the name that rulings give them."""
        cards: dict[str, Card] = {}
        for ruling in self.base.rulings.values():
            for citation in ruling.cards:
                if citation.name not in cards or not cards[citation.name].french:
                    cards[citation.name] = self.card(citation)
        return cards

    def mentions(self, entry: Rule | Term) -> list[Rule]:
        """The rules of its own edition that a text refers to; for policy, of any document."""
        edition = self.edition_of(entry)
        if edition.role == POLICY_ROLE:
            named = (m.section for t in texts_of(entry) for m in self.policy.mentions(t, edition))
            return list({rule.ref: rule for rule in named if rule is not entry}.values())
        found = {
            rule.number: rule
            for text in texts_of(entry)
            for mention in find_mentions(text)
            for rule in edition.mentioned(mention)
            if rule is not entry
        }
        return list(found.values())

    def mentioned_by(self, rule: Rule) -> list[Rule | Term]:
        if rule.edition not in self._mentioners:
            edition = self.edition_of(rule)
            backlinks = self._mentioners[rule.edition] = {}
            sources: list[Rule | Term] = [*edition.rules.values(), *edition.glossary.values()]
            if edition.role == POLICY_ROLE:
                others = (
                    e for e in self.base.sets_with_role(POLICY_ROLE) if e.ref.set != edition.ref.set
                )
                sources += [section for other in others for section in other.rules.values()]
            for source in sources:
                for target in self.mentions(source):
                    if target.edition == rule.edition:
                        backlinks.setdefault(target.number, []).append(source)
        return self._mentioners[rule.edition].get(rule.number, [])

    @cached_property
    def keywords(self) -> dict[str, Rule]:
        """The titled rule of each keyword of the current rules, by `name_key` of its names."""
        edition = self.base.official_rules
        if edition is None:
            return {}
        return {
            name_key(name): rule
            for rule in keyword_headings(edition)
            for name in heading_names(rule.wording().title)
        }

    def keyword_rules(self, card: Card) -> list[Rule]:
        """The rules for the keywords in a card's Oracle text."""
        words = name_key(" ".join(map(plain_oracle, card.faces))).split()
        phrases = (
            " ".join(words[start : start + size])
            for start in range(len(words))
            for size in range(1, 6)
        )
        found = (self.keywords.get(phrase) for phrase in phrases)
        return list({rule.number: rule for rule in found if rule}.values())

    @cached_property
    def _twinned_by(self) -> dict[str, list[str]]:
        backlinks = defaultdict(list)
        for ruling in self.base.rulings.values():
            for twin in ruling.twins:
                backlinks[twin].append(ruling.id)
        return backlinks

    @cached_property
    def _citing(self) -> dict[RuleRef, list[Ruling]]:
        backlinks = defaultdict(list)
        for ruling in self.base.rulings.values():
            for ref in {cited.rule.ref for cited in self.cited(ruling) if cited.rule}:
                backlinks[ref].append(ruling)
        return backlinks

    @cached_property
    def _on_card(self) -> dict[str, list[Ruling]]:
        backlinks = defaultdict(list)
        for ruling in self.base.rulings.values():
            for name in {self.cited_cards[citation.name].name for citation in ruling.cards}:
                backlinks[name].append(ruling)
        return backlinks


def texts_of(entry: Rule | Term) -> list[str]:
    """Every text of a rule that may refer to other rules."""
    if isinstance(entry, Term):
        return [entry.text]
    return [
        text for wording in entry.wordings.values() for text in (wording.text, *wording.examples)
    ]


def heading_names(title: str) -> list[str]:
    """ "Daybound and Nightbound" goes by either word; "Mana Burn (Obsolete)" by "Mana Burn"."""
    plain, _, aside = title.partition(" (")
    names = [title, plain, *plain.split(" and "), *plain.split(", ")]
    if aside and not aside.startswith("Obsolete"):
        names.append(aside)
    return [name for name in dict.fromkeys(names) if name]
