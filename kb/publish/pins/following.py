"""What a pin's references have become: the subjects of its replacement post."""

from kb.catalog.catalog import Catalog
from kb.editions.citations import cite
from kb.editions.matching import Matchings
from kb.model import numbers
from kb.model.cards import Card
from kb.model.errors import NotFoundError
from kb.model.references import RuleRef, is_name
from kb.model.rules import Edition, Rule, Term
from kb.model.rulings import Citation, Ruling, Topic
from kb.publish.forum.subjects import (
    Subject,
    distinct,
    posted_rulings,
    resolve_subject,
    subject_reference,
)
from kb.publish.pins.contents import term_reference
from kb.publish.pins.pin_file import Pin


def lasting_reference(catalog: Catalog, subject: Subject) -> str:
    """A reference that still means the same thing after the next import."""
    if isinstance(subject, Rule):
        return str(cite(catalog.edition_of(subject), subject.number).rule)
    if isinstance(subject, Edition):
        return subject.ref.set
    if isinstance(subject, Term):
        return term_reference(subject)
    return subject_reference(catalog, subject)


def subjects_today(
    catalog: Catalog, matchings: Matchings, pin: Pin
) -> tuple[list[Subject], list[str]]:
    """The subjects to post now, and the references that have no sure successor."""
    recorded = {posted.citation.rule: posted.citation for posted in pin.contents.rules}
    found: list[Subject] = []
    lost = []
    for ref in pin.refs:
        known = len(found)
        if rule := RuleRef.parse(ref):
            found += _successors(catalog, matchings, recorded.get(rule, Citation(rule)))
        elif subject := _follow(catalog, ref):
            found.append(subject)
        if len(found) == known:
            lost.append(ref)
    return distinct(catalog, found), lost


def _successors(catalog: Catalog, matchings: Matchings, citation: Citation) -> list[Rule]:
    """Several, for a rule that was split."""
    followed = catalog.citations.follow(citation)
    if followed.rule is None:
        return []
    origin, current = catalog.base.edition(citation.rule.edition), catalog.edition_of(followed.rule)
    if followed.state != "changed" or origin is None or origin is current:
        return [followed.rule]
    targets = matchings.between(origin, current).rules[citation.rule.number].sure
    # Subrules are posted with their rule.
    return [current.rules[n] for n in targets if numbers.parent(n) not in targets]


def _follow(catalog: Catalog, ref: str) -> Subject | None:
    # Looked up as a ruling only: once `fog` is removed, the card Fog must not take its place.
    if is_name(ref) and (ref in catalog.base.rulings or ref not in catalog.base.set_names):
        return _in_force(catalog, catalog.base.rulings.get(ref))
    try:
        subject = resolve_subject(catalog, ref)
    except NotFoundError:
        return None
    is_empty_topic = isinstance(subject, Topic) and not posted_rulings(catalog, subject)
    is_bare_card = isinstance(subject, Card) and not subject.faces
    return None if is_empty_topic or is_bare_card else subject


def _in_force(catalog: Catalog, ruling: Ruling | None) -> Ruling | None:
    seen = set()
    while ruling and ruling.superseded_by:
        if ruling.id in seen:
            return None
        seen.add(ruling.id)
        ruling = catalog.base.rulings.get(ruling.superseded_by)
    return ruling
