"""What happens to the rulings that a file brings: a warning of takeovers, or a wait for review."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from kb.curate.proposing import propose, unseen
from kb.curate.takeovers import warn_of_takeovers
from kb.model.rulings import Ruling
from kb.store.base import Base


def warn_before_adding(base: Base, rulings: Sequence[Ruling]) -> None:
    if warn_of_takeovers(base, rulings):
        base.progress.notice(
            "Both now stand. `kb remove ID` takes one out, and `kb review OLD --supersede NEW`"
            " replaces the older; `kb import --propose` would have held them for review."
        )


def import_proposals(
    base: Base, path: Path, rulings: Sequence[Ruling], titles: Mapping[str, Mapping[str, str]]
) -> str:
    new, known = unseen(base, rulings)
    warn_of_takeovers(base, new)
    propose(base, new, titles)
    counts = {
        "of them changes to rulings": sum(ruling.id in base.rulings for ruling in new),
        "already waiting": known["waiting"],
        "rejected before": known["rejected"],
    }
    others = "".join(f", {count:,} {what}" for what, count in counts.items() if count)
    return f"{path.name}: {len(new):,} rulings proposed{others}"
