"""What an edition changed, sorted for an announcement."""

from collections import Counter
from typing import Any

from kb.catalog.catalog import Catalog
from kb.catalog.changes import change_name, diff, edition_notices
from kb.editions.word_changes import Piece, around_changes
from kb.model.languages import pick
from kb.model.views import ChangeView
from kb.publish.forum.shortening import shortened
from kb.publish.forum.subjects import EditionChanges

_QUOTED_CHARACTERS = 300


def announcement(catalog: Catalog, subject: EditionChanges, lang: str) -> dict[str, Any]:
    """The values of changes.j2."""
    changes = list(diff(catalog, subject.old, subject.new, lang))
    groups: dict[str, list[dict[str, Any]]] = {"keyword": [], "meaning": [], "new": []}
    for change in changes:
        groups.get(change["significance"], []).append(_item(change))
    counts = Counter(change["significance"] for change in changes)
    return {
        "title": pick(subject.new.title, lang),
        "old": subject.old.ref.date,
        "new": subject.new.ref.date,
        "notices": edition_notices(changes),
        "keywords": _with_definitions(groups["keyword"]),
        "changed": groups["meaning"],
        "added": groups["new"],
        "minor": counts["minor"],
        "cosmetic": counts["cosmetic"],
    }


def _item(change: ChangeView) -> dict[str, Any]:
    pieces = around_changes([Piece(**piece) for piece in change["words"]])
    return {
        "name": change_name(change),
        "heading": change["heading"],
        "change": change["change"],
        "text": shortened(change["text"], _QUOTED_CHARACTERS),
        "words": [piece.view() for piece in pieces],
    }


def _with_definitions(items: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each keyword's title, with the text of its first subrule."""
    keywords: dict[str, dict[str, Any]] = {}
    for item in items:
        keyword = keywords.setdefault(item["heading"], item | {"text": ""})
        if not keyword["text"] and item["text"] != item["heading"]:
            keyword["text"] = item["text"]
    return list(keywords.values())
