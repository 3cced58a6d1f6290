"""Taking one ruling out of a base, with every link to it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from kb.curate.proposing import Folder
from kb.curate.reviewing import require_ruling
from kb.curate.saving import save_rulings
from kb.files.transaction import Transaction, transaction
from kb.files.yaml_editing import editing
from kb.model.rulings import Ruling
from kb.publish.pins.pin_file import read_pins
from kb.store.base import Base
from kb.store.layout import as_saved
from kb.store.proposal_files import REJECTED_FOLDER, Proposal


def remove_ruling(base: Base, ruling_id: str) -> str:
    """Call it inside `base.writing()`. A copy stays among the rejected proposals."""
    gone = require_ruling(base, ruling_id)
    linked = [r for r in base.rulings.values() if gone.id in (*r.twins, r.superseded_by)]
    notes = [*_successions(gone, linked), *_pins(base, gone)]
    with transaction(base.root) as files:
        save_rulings(base, [_unlinked(ruling, gone) for ruling in linked], within=files)
        with editing(gone.place.path, "rulings", within=files) as entries:
            entries.remove(gone.id)
        if count := _drop_expectations(base, gone, files):
            notes.append(f"{count} expected answer(s) that named it left questions.yaml.")
        title = base.topics[gone.topic].title
        copy = Folder(base.root / REJECTED_FOLDER, files).put(Proposal(Path(), gone, title))
    kept = copy.path.relative_to(base.root).as_posix()
    return "\n".join([f"Removed {gone.id}; a copy is in {kept}", *notes])


def _unlinked(ruling: Ruling, gone: Ruling) -> Ruling:
    successor = gone.superseded_by if ruling.superseded_by == gone.id else ruling.superseded_by
    twins = tuple(twin for twin in ruling.twins if twin != gone.id)
    return replace(ruling, twins=twins, superseded_by=successor)


def _successions(gone: Ruling, linked: list[Ruling]) -> Iterator[str]:
    state = f"now superseded by {gone.superseded_by}" if gone.superseded_by else "in force again"
    return (
        f"{r.id}, which it superseded, is {state}." for r in linked if r.superseded_by == gone.id
    )


def _pins(base: Base, gone: Ruling) -> Iterator[str]:
    for pin in read_pins(base, []):
        if any(entry.ref == gone.id for entry in pin.contents.entries):
            yield f"It is posted at {pin.url}; run `kb pin check {pin.id}`."


def _drop_expectations(base: Base, gone: Ruling, files: Transaction) -> int:
    path = as_saved(base.root / "questions.yaml")
    with editing(path, "questions", key="expect", within=files) as entries:
        count = 0
        while entries.get(gone.id):
            entries.remove(gone.id)
            count += 1
    return count
