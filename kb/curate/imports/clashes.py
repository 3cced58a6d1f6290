"""Numbers of an unofficial set that the official rules also use."""

from pathlib import Path

from kb.model.rules import Edition
from kb.store.base import Base

_MOST_NAMED = 8


def warn_of_clashes(base: Base, edition: Edition, path: Path) -> None:
    official = base.official_rules
    if official is None or edition.authority == "official":
        return
    shared = [n for n in edition.rules if n in official.rules and not official.rules[n].is_chapter]
    if shared:
        named = ", ".join(f"{n} ({official.heading(n)})" for n in shared[:_MOST_NAMED])
        base.progress.notice(
            f"{path}: warning: numbers that {official.ref} also uses ({len(shared):,}):"
            f" {named}{' …' * (len(shared) > _MOST_NAMED)};"
            f" write {edition.ref.set}:{shared[-1]} to mean this set's"
        )
