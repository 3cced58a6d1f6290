"""What can be wrong with a ruling that reads well: its links lead nowhere, or have gone stale."""

from collections import Counter
from collections.abc import Collection, Iterator

from kb.catalog.catalog import Catalog
from kb.curate.checks.places import field_place
from kb.curate.saving import completed_card
from kb.editions.citations import STALE, CitationState
from kb.files.suggestions import suggestion
from kb.model.errors import KbError, Problem
from kb.model.rulings import CardCitation, Ruling
from kb.store.base import Base

CITATION_COUNTS = ("current", "moved", "stale", "unchecked", "dead")


def citation_counts(catalog: Catalog) -> dict[str, int]:
    """A superseded ruling is history, so its citations do not count."""
    counts = Counter(
        _standing(cited)
        for ruling in catalog.base.rulings.values()
        if not ruling.superseded_by
        for cited in catalog.cited(ruling)
    )
    return {name: counts[name] for name in CITATION_COUNTS}


def citation_problems(catalog: Catalog, ruling: Ruling) -> Iterator[Problem]:
    for cited in catalog.cited(ruling):
        ref, place = cited.citation.rule, cited.citation.place
        standing = _standing(cited)
        if standing == "dead":
            remedy = "correct the number (`kb search` finds it)"
            if not catalog.base.editions_of(ref.edition.set):
                remedy = f"correct the set's name, or import '{ref.edition.set}'"
            yield Problem(place, f"{ruling.id} cites {ref}, which does not exist", remedy)
        elif standing == "stale":
            successor = cited.rule or cited.likely
            lead = f" (see {catalog.reference(successor)})" if successor else ""
            cause = f"{ruling.id} needs review: {ref} has {cited.state}{lead}"
            yield Problem(place, cause, f"run `kb review {ruling.id}`")
        elif cited.rule and not cited.citation.fingerprint:
            cause = f"{ruling.id} cites {ref} with no fingerprint, so a change may go unnoticed"
            yield Problem(place, cause, f"run `kb review {ruling.id} --confirm`", warning=True)
        elif standing == "moved" and cited.rule and cited.rule.edition == ref.edition:
            cause = f"{ruling.id} cites {ref} with the fingerprint of {cited.rule.number}"
            yield Problem(place, cause, "correct the number, or delete the fingerprint")


def penalty_problems(catalog: Catalog, ruling: Ruling) -> Iterator[Problem]:
    if not ruling.penalty:
        return
    place = field_place(ruling.place, "penalty")
    infraction = catalog.infraction(ruling)
    if infraction and infraction.penalty != ruling.penalty:
        cause = (
            f"{ruling.id} needs review: it says {ruling.penalty}, and "
            f"{catalog.reference(infraction)} gives {infraction.penalty}"
        )
        yield Problem(place, cause, "correct its verdict and its `penalty`")
    elif not infraction and all(cited.rule for cited in catalog.cited(ruling)):
        cause = f"{ruling.id} has a penalty, but cites no infraction"
        yield Problem(place, cause, "cite a section of the IPG, or remove `penalty`")
    if ruling.rel == "regular":
        cause = f"{ruling.id} has a penalty of the IPG, which does not apply at Regular"
        yield Problem(place, cause, "remove `penalty`, or change `rel`")


def card_problems(catalog: Catalog, ruling: Ruling) -> Iterator[Problem]:
    """For a base that has card data."""
    for card in ruling.cards:
        try:
            completed_card(catalog.base, CardCitation(card.name))
        except KbError as error:
            cause, _, remedy = str(error).rpartition("; ")
            yield Problem(card.place, cause, remedy)
    for card in catalog.changed_cards(ruling):
        cause = f"{ruling.id} needs review: the text of {card.name} has changed"
        yield Problem(card.place, cause, f"run `kb review {ruling.id}`")


def link_problems(catalog: Catalog, ruling: Ruling, ids: Collection[str]) -> Iterator[Problem]:
    """`ids` includes those of faulty rulings, whose fault is reported once, where it is."""
    links = [("twins", "twin", twin) for twin in ruling.twins]
    if ruling.superseded_by:
        links.append(("superseded_by", "successor", ruling.superseded_by))
    for field, role, target in links:
        if target == ruling.id:
            cause, remedy = f"{ruling.id} is its own {role}", "name another ruling"
        elif target not in ids:
            cause = f"unknown {role} '{target}'"
            remedy = suggestion(target, ids, "write the id of a ruling, or remove it")
        elif role == "successor" and ruling.id in successors(catalog.base, target):
            cause = f"{ruling.id} and {target} supersede each other"
            remedy = "remove `superseded_by` from the one that stands"
        else:
            continue
        yield Problem(field_place(ruling.place, field), cause, remedy)


def successors(base: Base, ruling_id: str) -> list[str]:
    """This id, then the chain of rulings that supersede it."""
    chain: list[str] = []
    while ruling_id not in chain and (ruling := base.rulings.get(ruling_id)):
        chain.append(ruling_id)
        ruling_id = ruling.superseded_by
    return chain


def _standing(cited: CitationState) -> str:
    return "stale" if cited.state in STALE else cited.state
