"""What a post shows, as fingerprints: taken when it is pinned, and again to compare."""

from collections.abc import Iterable

from kb.catalog.catalog import Catalog
from kb.editions.citations import cite
from kb.language.fingerprints import card_fingerprint, text_fingerprint
from kb.model.cards import Card
from kb.model.languages import available, pick
from kb.model.mentions import find_mentions
from kb.model.references import UNDATED, EditionRef, RuleRef
from kb.model.rules import Edition, Rule, Term
from kb.model.rulings import Ruling, Topic
from kb.publish.forum.subjects import (
    RulingOnCard,
    Subject,
    posted_rules,
    posted_rulings,
    quoted_rules,
    subject_reference,
)
from kb.publish.pins.pin_file import Contents, PostedEntry, PostedRule

WARNINGS = ("needs-review", "superseded", "draft", "fan", "community", "unreviewed")


def contents_of(
    catalog: Catalog, subjects: Iterable[Subject], lang: str, *, short: bool = False
) -> Contents:
    recorder = _Recorder(catalog, lang, short=short)
    for subject in subjects:
        recorder.add(subject)
    rules = tuple(recorder.rules.values())
    # A rule that is posted in full outranks the same rule quoted under a ruling.
    quoted = tuple(rule for ref, rule in recorder.quoted.items() if ref not in recorder.rules)
    current = filter(None, map(catalog.base.current, catalog.base.set_names))
    editions = tuple(edition for edition in current if edition.date != UNDATED)
    return Contents(tuple(recorder.entries.values()), rules + quoted, editions)


def term_reference(term: Term) -> str:
    """With no date, so that it names the same term in the next edition."""
    return f"{EditionRef(term.edition.set)}:glossary:{term.name}"


def mentioned_numbers(text: str) -> list[str]:
    return [
        mention.first if mention.first == mention.last else f"{mention.first}-{mention.last}"
        for mention in find_mentions(text)
    ]


def _fingerprint(*texts: str) -> str:
    """Blind to typography, but not to rule numbers."""
    text = "\n".join(texts)
    return text_fingerprint(f"{text} {'n'.join(mentioned_numbers(text)).replace('.', 'p')}")


class _Recorder:
    def __init__(self, catalog: Catalog, lang: str, *, short: bool) -> None:
        self._catalog = catalog
        self._is_short = short
        self._lang = lang
        self.entries: dict[str, PostedEntry] = {}
        self.rules: dict[RuleRef, PostedRule] = {}
        self.quoted: dict[RuleRef, PostedRule] = {}

    def add(self, subject: Subject) -> None:
        if isinstance(subject, Topic):
            for ruling in posted_rulings(self._catalog, subject):
                self._add_ruling(ruling)
        elif isinstance(subject, Ruling):
            self._add_ruling(subject)
        elif isinstance(subject, Edition):
            self._add_rules(subject.rules.values())
            for term in subject.glossary.values():
                self.add(term)
        elif isinstance(subject, Rule):
            self._add_rules(posted_rules(self._catalog, subject))
        elif isinstance(subject, Card):
            rulings = sorted(ruling.text for ruling in self._catalog.base.cards.rulings(subject))
            ref = self._catalog.reference(subject)
            extras = "" if self._is_short else _fingerprint(*rulings)
            self.entries[ref] = PostedEntry(ref, card_fingerprint(subject), extras)
        elif isinstance(subject, RulingOnCard):
            ref = subject_reference(self._catalog, subject)
            self.entries[ref] = PostedEntry(ref, _fingerprint(subject.ruling.text))
        elif isinstance(subject, Term):
            ref = term_reference(subject)
            self.entries[ref] = PostedEntry(ref, _fingerprint(subject.text))

    def _add_ruling(self, ruling: Ruling) -> None:
        wording = ruling.wording(self._lang)
        history = (pick(former.text, self._lang) for former in ruling.history)
        extras = _fingerprint(wording.explanation, wording.example, *history, *ruling.notes)
        self.entries[ruling.id] = self._ruling(ruling, "" if self._is_short else extras)
        for twin in [] if self._is_short else self._catalog.twins(ruling):
            self.entries.setdefault(twin.id, self._ruling(twin, ""))
        for rule in quoted_rules(self._catalog, ruling):
            posted = self._rule(rule, in_full=False)
            # A short post gives its number alone.
            named = PostedRule(posted.citation)
            self.quoted[posted.citation.rule] = named if self._is_short else posted
        for citation in ruling.cites:
            if citation.rule.edition.set not in self._catalog.base.set_names:
                self.quoted[citation.rule] = PostedRule(citation, unquoted=True)

    def _ruling(self, ruling: Ruling, extras: str) -> PostedEntry:
        wording = ruling.wording(self._lang)
        holds = {
            "needs-review": self._catalog.needs_review(ruling),
            "superseded": bool(ruling.superseded_by),
            "draft": ruling.draft,
            ruling.authority: True,
            "unreviewed": not ruling.reviewed,
        }
        warnings = tuple(name for name in WARNINGS if holds.get(name))
        applies = (ruling.rel, self._catalog.penalty(ruling))
        fingerprint = _fingerprint(wording.question, wording.verdict, *applies)
        return PostedEntry(ruling.id, fingerprint, extras, warnings)

    def _add_rules(self, rules: Iterable[Rule]) -> None:
        for rule in rules:
            posted = self._rule(rule, in_full=True)
            self.rules[posted.citation.rule] = posted

    def _rule(self, rule: Rule, *, in_full: bool) -> PostedRule:
        wording = rule.wording(self._lang)
        asides = [*wording.examples, *wording.notes] if in_full and not self._is_short else []
        is_translation = available(rule.wordings, self._lang) != available(rule.wordings, "en")
        extras = [wording.body, *asides] if is_translation else asides
        return PostedRule(
            cite(self._catalog.edition_of(rule), rule.number),
            text_fingerprint("\n".join(extras)) if extras else "",
            " ".join(mentioned_numbers("\n".join([wording.body, *asides]))),
        )
