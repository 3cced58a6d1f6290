"""What became of each rule, example and glossary term from one edition to another.

    match = match_editions(base, old, new).rules["701.31a"]
    match.change, match.to    # "edited", ("701.40a",)

Either edition may be the older one. `kb.editions.word_changes` compares two matched texts.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from kb.files import atomic
from kb.files.locations import code_signature, signature
from kb.files.yaml_tree import yaml_files
from kb.model.rules import Edition
from kb.store.base import Base

Change = Literal["same", "moved", "edited", "removed", "unsure"]


@dataclass(frozen=True)
class Match:
    """`same` and `moved` keep their text, but for typography, templating and cited numbers."""

    change: Change
    # Keys in the other edition, the main one first: several for a split, none when `removed`.
    # When `unsure` they are only candidates, and must never be shown as the successor.
    to: tuple[str, ...] = ()

    @property
    def sure(self) -> tuple[str, ...]:
        return () if self.change == "unsure" else self.to


@dataclass(frozen=True)
class Matching:
    """A match for every rule (by number) and glossary term (by name) of the first edition."""

    rules: Mapping[str, Match]
    terms: Mapping[str, Match]


def match_editions(base: Base, old: Edition, new: Edition) -> Matching:
    """Read from the cache when it can be. Keep the result: each call reads it again."""
    if old.ref == new.ref:
        return Matching(
            {number: Match("same", (number,)) for number in old.rules},
            {name: Match("same", (name,)) for name in old.glossary},
        )
    files = [path for e in (old, new) for path in yaml_files(base.edition_folders[e.ref])]
    stamp = signature(files, code_signature("editions", "language", "model"))
    path = base.cache / "matchings" / f"{old.ref}--{new.ref}.json"
    if cached := _read(path, stamp, old, new):
        return cached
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


def _read(path: Path, stamp: str, old: Edition, new: Edition) -> Matching | None:
    try:
        document = json.loads(path.read_bytes())
        if document["signature"] != stamp:
            return None
        return Matching(
            {number: _match(document["rules"][number], new.rules) for number in old.rules},
            {name: _match(document["terms"][name], new.glossary) for name in old.glossary},
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _match(row: list[Change], known: Mapping[str, object]) -> Match:
    change, *to = row
    is_whole = change in get_args(Change) and bool(to) != (change == "removed")
    if not is_whole or any(key not in known for key in to):
        raise ValueError("damaged match")
    return Match(change, tuple(to))
