"""The matching of two editions, worked out once and kept in the cache.

    match = match_editions(base, old, new).rules["701.31a"]
    match.change, match.to    # "edited", ("701.40a",)

Either edition may be the older one. `kb.editions.word_changes` compares two matched texts.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import get_args

from kb.editions.matches import Change, Match, Matching, example_places
from kb.files import atomic
from kb.files.locations import code_signature, signature
from kb.files.yaml_tree import yaml_files
from kb.model.references import EditionRef
from kb.model.rules import Edition
from kb.store.base import Base


def match_editions(base: Base, old: Edition, new: Edition) -> Matching:
    """Read from the cache when it can be. `Matchings` keeps the result for repeated use."""
    if old.ref == new.ref:
        parts = _keys(old).items()
        return Matching(**{p: {key: Match("same", (key,)) for key in keys} for p, keys in parts})
    files = [path for e in (old, new) for path in yaml_files(base.edition_folders[e.ref])]
    stamp = signature(files, code_signature("editions", "language", "model"))
    path = base.cache / "matchings" / f"{old.ref}--{new.ref}.json"
    if cached := _read(path, stamp, old, new):
        return cached
    # Imported here, since most runs find the matching in the cache.
    from kb.editions.comparing import compare

    base.progress.step(f"Matching {old.ref} with {new.ref}")
    matching = compare(old, new)
    document = {
        part: {key: [match.change, *match.to] for key, match in matches.items()}
        for part, matches in vars(matching).items()
    }
    # A cache that cannot be written only costs time.
    with suppress(OSError):
        atomic.write_text(path, json.dumps({"signature": stamp, **document}))
    return matching


class Matchings:
    """The matchings of a base, each read once."""

    def __init__(self, base: Base) -> None:
        self._base = base
        self._known: dict[tuple[EditionRef, EditionRef], Matching] = {}

    def between(self, old: Edition, new: Edition) -> Matching:
        if (old.ref, new.ref) not in self._known:
            self._known[old.ref, new.ref] = match_editions(self._base, old, new)
        return self._known[old.ref, new.ref]


def _keys(edition: Edition) -> dict[str, Mapping[str, object]]:
    return {"rules": edition.rules, "terms": edition.glossary, "examples": example_places(edition)}


def _read(path: Path, stamp: str, old: Edition, new: Edition) -> Matching | None:
    try:
        document = json.loads(path.read_bytes())
        if document["signature"] != stamp:
            return None
        known = _keys(new)
        return Matching(
            **{
                part: {key: _match(document[part][key], known[part]) for key in keys}
                for part, keys in _keys(old).items()
            }
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _match(row: list[Change], known: Mapping[str, object]) -> Match:
    change, *to = row
    is_whole = change in get_args(Change) and bool(to) != (change == "removed")
    if not is_whole or any(key not in known for key in to):
        raise ValueError("damaged match")
    return Match(change, tuple(to))
