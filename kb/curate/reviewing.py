"""Reviewing rulings: which ones wait, what has changed under them, and the decisions on them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from kb.catalog.catalog import Catalog
from kb.catalog.views import card_view, ruling_view
from kb.curate.checks.rulings import successors
from kb.curate.citing import read_citation
from kb.curate.drafts import today
from kb.curate.saving import save_rulings, written_ids
from kb.editions.citations import STALE, CitationState, cite, cite_card
from kb.files.suggestions import suggestion
from kb.files.yaml_tree import yaml_files
from kb.language.fingerprints import rule_fingerprint, substance
from kb.language.folding import name_key, slug
from kb.model.errors import KbError, NotFoundError
from kb.model.rules import Rule
from kb.model.rulings import MODEL_AUTHOR, Citation, Ruling, SignOff
from kb.model.views import CitationChange, ReviewView
from kb.store.base import Base
from kb.store.proposal_files import PROPOSALS_FOLDER


def require_ruling(base: Base, ruling_id: str) -> Ruling:
    if ruling := base.rulings.get(ruling_id):
        return ruling
    if ruling_id in written_ids(base):
        raise KbError(f"{ruling_id} cannot be read; correct what `kb check` reports")
    refuse_proposal(base, ruling_id)
    remedy = suggestion(ruling_id, base.rulings, "`kb list rulings` shows the ids")
    raise NotFoundError(f"no ruling is called '{ruling_id}'; {remedy}")


def refuse_proposal(base: Base, name: str) -> None:
    """For a name that is no ruling's."""
    if any(path.stem == name for path in yaml_files(base.root / PROPOSALS_FOLDER)):
        raise NotFoundError(
            f"{name} is still a proposal; approve, edit or reject it"
            f" with `kb review --proposals {name}`"
        )


def waiting(catalog: Catalog) -> list[Ruling]:
    """Those that a change has made stale, then those that nobody has signed off."""
    standing = [ruling for ruling in catalog.base.rulings.values() if not ruling.superseded_by]
    found = [ruling for ruling in standing if is_stale(catalog, ruling) or not ruling.reviewed]
    return sorted(found, key=lambda ruling: not is_stale(catalog, ruling))


def chooser(
    base: Base, topics: Sequence[str], authors: Sequence[str], known: Collection[Ruling]
) -> Callable[[Ruling], bool]:
    """Whether a ruling has one of these topics and one of these authors. None given means any.

    A name that fits none of `known` is warned of, since it would read as nothing to review.
    """
    names = [slug(topic.removeprefix("topic:")) for topic in topics]
    writers = {name_key(author): author for author in authors}
    for name in names:
        if not any(base.is_in_topic(ruling, name) for ruling in known):
            _warn_of_unknown(base, "topic", name, {ruling.topic for ruling in known})
    known_authors = {ruling.author for ruling in known}
    for key in sorted(writers.keys() - set(map(name_key, known_authors))):
        _warn_of_unknown(base, "author", writers[key], known_authors)
    return lambda ruling: (
        (not names or any(base.is_in_topic(ruling, name) for name in names))
        and (not writers or name_key(ruling.author) in writers)
    )


def _warn_of_unknown(base: Base, kind: str, name: str, known: set[str]) -> None:
    if known:
        remedy = suggestion(name, sorted(known), f"leave --{kind} out to see them all")
        base.progress.notice(f"warning: none of them has the {kind} '{name}'; {remedy}")


def is_stale(catalog: Catalog, ruling: Ruling) -> bool:
    return catalog.needs_review(ruling) or bool(doubtful(catalog, ruling))


def doubtful(catalog: Catalog, ruling: Ruling) -> list[CitationState]:
    return [cited for cited in catalog.cited(ruling) if cited.state in (*STALE, "dead")]


def review_view(catalog: Catalog, ruling: Ruling, lang: str) -> ReviewView:
    """The ruling with `changes`, a record for each doubtful citation, and `changed_cards`."""
    cards = catalog.changed_cards(ruling)
    return {
        **ruling_view(catalog, ruling, lang),
        "changes": [_change(catalog, cited, lang) for cited in doubtful(catalog, ruling)],
        "changed_cards": [card_view(catalog.card(card), []) for card in cards],
    }


def confirmed(
    catalog: Catalog, ruling: Ruling, instead: Sequence[Citation] | None = None
) -> Ruling:
    """Citing today's rules and cards. `instead` replaces all its doubtful citations."""
    if catalog.penalty_differs(ruling):
        due = catalog.penalty(ruling)
        raise KbError(
            f"{ruling.id} says {ruling.penalty}, and the IPG gives {due}; correct it first with"
            f" `kb add --edit {ruling.id} --verdict TEXT --penalty {due}`"
        )
    cites: list[Citation] = []
    in_doubt = doubtful(catalog, ruling)
    for cited in catalog.cited(ruling):
        if cited in in_doubt and instead is not None:
            cites += instead
        elif cited.state == "unchecked" or _is_ahead(cited):
            cites.append(cited.citation)
        elif rule := cited.rule or cited.likely:
            cites.append(cite(catalog.edition_of(rule), rule.number))
        else:
            raise KbError(
                f"{ruling.id}: {cited.citation.rule} has no known successor;"
                f" name the rule to cite with `kb review {ruling.id} --confirm --cite REF`"
            )
    cites += instead or ()
    cards = [
        cite_card(card) if (card := catalog.card(named)).faces else named for named in ruling.cards
    ]
    return replace(ruling, cites=tuple(dict.fromkeys(cites)), cards=tuple(cards))


def signed_off(ruling: Ruling, reviewer: str) -> Ruling:
    if reviewer.strip().lower() in ("", MODEL_AUTHOR):
        raise KbError("a sign-off needs a person's name; give it with --by, or set KB_AUTHOR")
    return replace(ruling, reviewed=SignOff(reviewer.strip(), today()), draft=False)


def superseded(catalog: Catalog, ruling: Ruling, successor: str) -> Ruling:
    require_ruling(catalog.base, successor)
    if ruling.id in successors(catalog.base, successor):
        raise KbError(f"{successor} leads back to {ruling.id}; choose a ruling that stands")
    return replace(ruling, superseded_by=successor)


def decided(
    catalog: Catalog,
    ruling: Ruling,
    confirm: bool,
    cites: Sequence[str],
    successor: str | None,
    reviewer: str | None,
) -> Ruling:
    """Several decisions at once, as options give them."""
    if confirm:
        instead = [read_citation(catalog.base, typed) for typed in cites]
        ruling = confirmed(catalog, ruling, instead or None)
    elif reviewer is not None and successor is None and is_stale(catalog, ruling):
        raise KbError(
            f"{ruling.id} is stale; see `kb review {ruling.id} --list`, then add --confirm"
        )
    if successor is not None:
        ruling = superseded(catalog, ruling, successor)
    return ruling if reviewer is None else signed_off(ruling, reviewer)


def record(base: Base, rulings: Sequence[Ruling], seen: Mapping[str, Ruling]) -> Base:
    """Saves at once, unless someone changed them since they were `seen`. Returns the new base."""
    with base.writing() as fresh:
        for ruling in rulings:
            if fresh.rulings.get(ruling.id) != seen.get(ruling.id):
                raise KbError(f"{ruling.id} was changed by someone else meanwhile; start again")
        save_rulings(fresh, rulings)
    return base.reopened()


def _is_ahead(cited: CitationState) -> bool:
    """Whether it cites a newer edition than the base's current one."""
    return cited.rule is not None and cited.citation.rule.edition > cited.rule.edition


def _change(catalog: Catalog, cited: CitationState, lang: str) -> CitationChange:
    old, new = _as_cited(catalog.base, cited.citation), cited.rule or cited.likely
    return {
        "from": str(cited.citation.rule),
        "heading": cited.citation.heading,
        "state": cited.state,
        "to": catalog.reference(new) if new else None,
        "old_text": substance(old, lang) if old else None,
        "new_text": substance(new, lang) if new else None,
    }


def _as_cited(base: Base, citation: Citation) -> Rule | None:
    """The rule as its citer read it, if that edition is imported."""
    edition = base.edition(citation.rule.edition)
    rule = edition.rules.get(citation.rule.number) if edition else None
    return rule if rule and citation.fingerprint in ("", rule_fingerprint(rule)) else None
