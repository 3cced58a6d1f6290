"""What an import means for a base, and the command that deals with each thing."""

import datetime
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from kb.catalog.catalog import Catalog
from kb.catalog.changes import diff
from kb.curate.proposing import proposal_count
from kb.files.locations import signature
from kb.model.errors import KbError
from kb.model.references import UNDATED, EditionRef
from kb.publish.pins.checking import check_pins
from kb.publish.pins.pin_file import read_pins
from kb.store.base import Base

_KEYWORDS_NAMED = 12


class Snapshot(NamedTuple):
    editions: frozenset[EditionRef]
    # Of the files of the rules and cards.
    sources: str
    stale_rulings: frozenset[str]
    stale_pins: frozenset[str]
    proposals: int


def snapshot(base: Base) -> Snapshot:
    return _snapshot(Catalog(base.reopened()))


def consequences(base: Base, before: Snapshot, *, always: bool = False) -> Iterator[str]:
    """Unless `always`, it says that nothing went stale only if rules or cards have changed."""
    catalog = Catalog(base.reopened())
    after = _snapshot(catalog)
    for ref in sorted(after.editions - before.editions):
        yield from _news(catalog, ref)
    is_at_stake = after.sources != before.sources and bool(catalog.base.topic_files)
    if always or is_at_stake or after.stale_rulings - before.stale_rulings:
        old, new = before.stale_rulings, after.stale_rulings
        yield _count("Rulings that need review", old, new, "kb review")
    if after.stale_pins:
        yield _count("Pins that need updating", before.stale_pins, after.stale_pins, "kb pin check")
    if after.proposals > before.proposals:
        yield f"Proposals waiting: {after.proposals:,}; run `kb review --proposals`"


def _snapshot(catalog: Catalog) -> Snapshot:
    base = catalog.base
    rulings: list[str] = []
    pins: list[str] = []
    # What cannot be read may be the very thing that is being imported again.
    with suppress(KbError):
        rulings = catalog.ids_to_review()
        checked = check_pins(catalog, read_pins(base, []))
        pins = [one.pin.id for one in checked if one.state == "stale"]
    return Snapshot(
        frozenset(base.edition_folders),
        signature([base.cards.path, *base.edition_folders.values()]),
        frozenset(rulings),
        frozenset(pins),
        proposal_count(base),
    )


def _count(what: str, before: frozenset[str], after: frozenset[str], command: str) -> str:
    newly = f" ({len(after & before):,} already did)" if after & before else ""
    return f"{what}: {len(after):,}{newly}" + (f"; run `{command}`" if after else "")


def _news(catalog: Catalog, ref: EditionRef) -> Iterator[str]:
    """Of an edition that is current or to come. An older one brings nothing new."""
    base = catalog.base
    is_ahead = ref.date != UNDATED and ref.date > datetime.date.today().isoformat()
    if ref != base.current(ref.set) and not is_ahead:
        return
    old, new = base.edition_before(ref), base.edition(ref)
    if not (old and new):
        return
    changes = list(diff(catalog, old, new, "en"))
    counts = Counter(change["significance"] for change in changes)
    keywords = list({c["heading"]: 0 for c in changes if c["significance"] == "keyword"})
    named = ", ".join(keywords[:_KEYWORDS_NAMED]) + " …" * (len(keywords) > _KEYWORDS_NAMED)
    yield (
        f"Since {old.ref}: "
        + (f"{len(keywords)} new keyword(s) ({named}), " if keywords else "")
        + f"{counts['new']:,} new rule(s), {counts['meaning']:,} changed or removed"
        + (f"; in effect from {ref.date}" if is_ahead else "")
    )
    yield f"  Read them: `kb diff {old.ref} {ref} --digest`"
    yield f"  Announce them: `kb post changes:{ref} --format FORMAT`"
