"""The changes of one page, sorted for reading: by how much they matter, then folded by section."""

from collections.abc import Callable

from kb.editions.significance import SIGNIFICANCES
from kb.publish.site.site import Values

# In the order shown. `elsewhere` holds the rules that left for another chapter.
_LABELS = {kind: f"editions.group_{kind}" for kind in SIGNIFICANCES} | {
    kind: f"changes.kind_{kind}" for kind in ("cosmetic", "moved", "elsewhere")
}
# So few changes read better unfolded.
_MOST_UNFOLDED = 20


def grouped_changes(changes: list[Values]) -> list[Values]:
    by_kind = _by(changes, lambda change: change["kind"])
    keys = ("section", "heading") if len(changes) > _MOST_UNFOLDED else ()
    return [
        {"kind": kind, "label": label, **_folded(by_kind[kind], keys)}
        for kind, label in _LABELS.items()
        if kind in by_kind
    ]


def _folded(changes: list[Values], keys: tuple[str, ...]) -> Values:
    """A fold for each value of the first key. One that is still long is folded by the next."""
    folds = []
    for title, members in _by(changes, lambda change: change[keys[0]]).items() if keys else ():
        further = keys[1:] if len(members) > _MOST_UNFOLDED else ()
        if len({change[key] for change in members for key in further}) < 2:
            further = ()
        folds.append({"title": title or members[0]["section"], **_folded(members, further)})
    return {"count": len(changes), "folds": folds, "changes": [] if folds else changes}


def _by(changes: list[Values], key: Callable[[Values], str]) -> dict[str, list[Values]]:
    groups: dict[str, list[Values]] = {}
    for change in changes:
        groups.setdefault(key(change), []).append(change)
    return groups
