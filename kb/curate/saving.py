"""Saving rulings into their topic files, with what can be looked up filled in."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from kb.editions.citations import cite, cite_card
from kb.files.decoding import read_text
from kb.files.suggestions import suggestion
from kb.files.transaction import Transaction, transaction
from kb.files.yaml_editing import Entries, editing
from kb.language.folding import name_key
from kb.model.errors import FileError, KbError
from kb.model.progress import SILENT
from kb.model.references import device_name_fault, is_name
from kb.model.rulings import CardCitation, Citation, Ruling
from kb.store.base import Base
from kb.store.ruling_files import reading_faults, ruling_fields
from kb.store.topic_files import TopicFiles

# More than this many take long enough to show progress.
_SAVED_AT_ONCE = 200


def save_rulings(
    base: Base,
    rulings: Iterable[Ruling],
    titles: Mapping[str, Mapping[str, str]] | None = None,
    *,
    within: Transaction | None = None,
) -> list[Ruling]:
    """Adds each ruling to its topic, or replaces the one with its id. Returns them as saved.

    Call it inside `base.writing()`. All are saved, or none. `titles` are for new topics.
    """
    saved = [completed(base, _filed(base, ruling)) for ruling in rulings]
    homes = TopicFiles(base, titles or {})
    arriving: dict[Path, list[Ruling]] = defaultdict(list)
    leaving: dict[Path, set[str]] = defaultdict(set)
    for ruling in saved:
        if faults := faults_of(base, ruling):
            raise KbError(f"{ruling.id}: {faults[0]}")
        old = base.rulings.get(ruling.id)
        path = old.place.path if old and old.topic == ruling.topic else homes.file_for(ruling)
        arriving[path].append(ruling)
        if old and old.place.path != path:
            leaving[old.place.path].add(ruling.id)
    is_long = len(saved) > _SAVED_AT_ONCE
    progress = base.progress if is_long else SILENT
    progress.step("Saving the rulings", len(saved))
    with nullcontext(within) if within else transaction(base.root) as files:
        for path in {**arriving, **leaving}:
            with editing(path, "rulings", header=homes.headers.get(path), within=files) as entries:
                for ruling in arriving[path]:
                    _put(entries, ruling, base.rulings.get(ruling.id))
                for ruling_id in leaving[path]:
                    entries.remove(ruling_id)
            progress.advance(len(arriving[path]))
    return saved


def faults_of(base: Base, ruling: Ruling) -> list[str]:
    """What reading it back would report, as "cause; remedy". Faults that it already had aside."""
    old = base.rulings.get(ruling.id)
    faults = reading_faults(ruling)
    if faults and old:
        faults = [fault for fault in faults if fault not in reading_faults(old)]
    new_names = [] if old else [ruling.id]
    new_names += [] if ruling.topic in base.topics else [ruling.topic]
    return faults + list(filter(None, map(device_name_fault, new_names)))


def completed(base: Base, ruling: Ruling) -> Ruling:
    """With editions, headings, full card names and fingerprints. Those already there are kept.

    Raises `KbError` for a rule or a card that the base knows not to exist.
    """
    for kind, name in (("an id", ruling.id), ("a topic", ruling.topic)):
        if not is_name(name):
            raise KbError(f"'{name}' cannot be {kind}; use a-z, 0-9 and hyphens")
    cites = dict.fromkeys(completed_citation(base, citation) for citation in ruling.cites)
    cards = dict.fromkeys(completed_card(base, card) for card in ruling.cards)
    return replace(ruling, cites=tuple(cites), cards=tuple(cards))


def completed_citation(base: Base, citation: Citation) -> Citation:
    if citation.fingerprint:
        return citation
    ref = citation.rule
    edition = base.edition(ref.edition)
    if edition is None and base.is_official(ref.edition.set):
        return citation
    if edition is None or ref.number not in edition.rules:
        raise KbError(f"there is no rule {ref}; find its number with `kb search`")
    return cite(edition, ref.number)


def completed_card(base: Base, citation: CardCitation) -> CardCitation:
    if citation.fingerprint:
        return citation
    found = base.cards.named(citation.name)
    if len(found) == 1:
        return cite_card(found[0])
    if found:
        names = " or ".join(f"'{card.name}'" for card in found)
        raise KbError(f"'{citation.name}' names several cards; write {names}")
    if len(base.cards):
        raise KbError(f"unknown card '{citation.name}'; {card_remedy(base, citation.name)}")
    # Without card data, other rulings still know the English name of a French one.
    return base.cited_cards.get(name_key(citation.name), citation)


def written_ids(base: Base) -> set[str]:
    """The ids of the rulings, and what look like ids in topic files that did not load whole."""
    ids = set(base.rulings)
    faulty = {problem.place.path for problem in base.problems if not problem.warning}
    for path in faulty.intersection(base.topic_files):
        with suppress(FileError):
            ids.update(re.findall(r"\bid: *['\"]?([\w-]+)", read_text(path).text))
    return ids


def card_remedy(base: Base, name: str) -> str:
    names = [known for known, *_ in base.cards.names()]
    return suggestion(name, names, "write its full name, or run `kb sync`", fold=name_key)


def _filed(base: Base, ruling: Ruling) -> Ruling:
    """Naming the topic that a ruling has moved out of does not move it back."""
    old = base.rulings.get(ruling.id)
    return (
        replace(ruling, topic=old.topic) if old and base.is_in_topic(old, ruling.topic) else ruling
    )


def _put(entries: Entries, ruling: Ruling, old: Ruling | None) -> None:
    fields, typed = ruling_fields(ruling), entries.get(ruling.id)
    if typed is None:
        entries.append(fields)
        return
    # A field that means what it did stays as its writer typed it, shorthand and all.
    before = ruling_fields(old) if old else {}
    changed = {name: value for name, value in fields.items() if value != before.get(name)}
    dropped = {name: None for name in before if name not in fields}
    entries.replace(ruling.id, {**typed, **dropped, **changed})
