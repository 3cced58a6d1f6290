"""What a post can be about: an entry, a whole topic or a whole rule set."""

from collections.abc import Iterable
from dataclasses import dataclass

from kb.catalog.catalog import Catalog, Entry
from kb.catalog.changes import named_edition
from kb.catalog.resolving import candidates, resolve
from kb.language.fingerprints import text_fingerprint
from kb.language.folding import name_key
from kb.model.cards import Card, CardRuling
from kb.model.errors import NotFoundError
from kb.model.references import EditionRef
from kb.model.rules import Edition, Rule
from kb.model.rulings import Ruling, Topic


@dataclass(frozen=True)
class RulingOnCard:
    card: Card
    ruling: CardRuling


@dataclass(frozen=True)
class EditionChanges:
    old: Edition
    new: Edition


Subject = Entry | Topic | Edition | RulingOnCard | EditionChanges
CHANGES_PREFIX = "changes:"
TOPIC_PREFIX = "topic:"
QUOTABLE = ("current", "moved")


def resolve_subjects(catalog: Catalog, texts: Iterable[str]) -> list[Subject]:
    return distinct(catalog, (resolve_subject(catalog, text) for text in texts))


def distinct(catalog: Catalog, subjects: Iterable[Subject]) -> list[Subject]:
    return list({subject_reference(catalog, subject): subject for subject in subjects}.values())


def resolve_subject(catalog: Catalog, text: str) -> Subject:
    base = catalog.base
    name = text.strip().lower()
    if name.startswith(TOPIC_PREFIX):
        return base.whole_topic(name.removeprefix(TOPIC_PREFIX).strip())
    if name.startswith(CHANGES_PREFIX) and "changes" not in base.set_names:
        return _edition_changes(catalog, name.removeprefix(CHANGES_PREFIX))
    if "#" in name[1:] and not candidates(catalog, text):
        return _ruling_on_card(catalog, *map(str.strip, text.split("#", 1)))
    edition = EditionRef.parse(name)
    is_set = edition and (edition.set in base.set_names or base.is_official(edition.set))
    if edition and is_set and name not in base.rulings:
        return base.require_edition(edition)
    # A ruling has no other name than its id, so it wins over a topic.
    if name not in base.topics or name in base.rulings:
        return resolve(catalog, text)
    if rivals := candidates(catalog, name):
        choices = "\n  ".join([TOPIC_PREFIX + name, *map(catalog.reference, rivals)])
        raise NotFoundError(f"'{text}' could mean several things; choose one:\n  {choices}")
    return base.whole_topic(name)


def _edition_changes(catalog: Catalog, text: str) -> EditionChanges:
    """OLD..NEW, or NEW alone for what it changed from the imported edition before it."""
    *old, new = (named_edition(catalog.base, name.strip()) for name in text.split("..", 1))
    if old:
        return EditionChanges(old[0], new)
    if earlier := catalog.base.edition_before(new.ref):
        return EditionChanges(earlier, new)
    raise NotFoundError(f"no edition before {new.ref} is imported; `kb import` one to compare")


def _ruling_on_card(catalog: Catalog, name: str, which: str) -> RulingOnCard:
    """By its fingerprint, its number in `kb show`, or words that it alone holds."""
    card = resolve(catalog, f"card:{name.removeprefix('card:')}")
    rulings = catalog.base.cards.rulings(card) if isinstance(card, Card) else []
    if not isinstance(card, Card) or not rulings:
        raise NotFoundError(f"{name} has no ruling in the card data; `kb sync` updates it")
    numbered = dict(enumerate(rulings, 1))
    found = [n for n, ruling in numbered.items() if text_fingerprint(ruling.text) == which][:1]
    if which.isdecimal():
        found = found or [n for n in numbered if str(n) == which]
    elif words := name_key(which):
        found = found or [n for n, ruling in numbered.items() if words in name_key(ruling.text)]
    if len(found) == 1:
        return RulingOnCard(card, numbered[found[0]])
    listed = "".join(f"\n  card:{card.name}#{n}  {numbered[n].text}" for n in found or numbered)
    raise NotFoundError(f"'#{which}' is not one ruling of {card.name}; choose one:{listed}")


def subject_reference(catalog: Catalog, subject: Subject) -> str:
    if isinstance(subject, EditionChanges):
        return f"{CHANGES_PREFIX}{subject.old.ref}..{subject.new.ref}"
    if isinstance(subject, RulingOnCard):
        # Its number would change with the card data.
        return f"{catalog.reference(subject.card)}#{text_fingerprint(subject.ruling.text)}"
    if isinstance(subject, Topic):
        return TOPIC_PREFIX + subject.id
    if isinstance(subject, Edition):
        is_current = subject.ref == catalog.base.current(subject.ref.set)
        return subject.ref.set if is_current else str(subject.ref)
    return catalog.reference(subject)


def quoted_rules(catalog: Catalog, ruling: Ruling) -> list[Rule]:
    """The cited rules that still say what the ruling relies on. No other is ever quoted."""
    valid = (cited.rule for cited in catalog.cited(ruling) if cited.state in QUOTABLE)
    return list({rule.ref: rule for rule in valid if rule}.values())


def posted_rules(catalog: Catalog, rule: Rule) -> list[Rule]:
    """A rule is posted with its subrules: a title alone says nothing."""
    return [rule, *catalog.edition_of(rule).descendants(rule.number)]


def posted_rulings(catalog: Catalog, topic: Topic) -> list[Ruling]:
    """Those still in force, in their written order, except that twins follow each other."""
    waiting = {ruling.id: ruling for ruling in topic.rulings if not ruling.superseded_by}
    ordered = []
    while waiting:
        ruling = waiting.pop(next(iter(waiting)))
        twins = [waiting.pop(twin.id) for twin in catalog.twins(ruling) if twin.id in waiting]
        ordered += [ruling, *twins]
    return ordered
