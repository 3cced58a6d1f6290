"""Rulings as a CSV file that a spreadsheet opens safely and that imports back unchanged."""

import csv
from collections.abc import Sequence
from pathlib import Path

from kb.curate.sheets.rows import row_of
from kb.files import atomic
from kb.importers.sheets.sheet_file import as_text_cell
from kb.model.errors import KbError, NotFoundError
from kb.store.base import Base


def export_rulings(base: Base, topics: Sequence[str], path: Path, delimiter: str = ",") -> int:
    """Of these topics, or of all. Returns how many were written."""
    if path.suffix.lower() != ".csv":
        raise KbError(f"{path}: the export is a CSV file; give a name that ends in .csv")
    named = [base.whole_topic(topic.removeprefix("topic:")) for topic in topics]
    chosen = named or base.topics.values()
    rulings = {(r.topic, r.id): r for topic in chosen for r in topic.rulings}.values()
    rows = [row_of(ruling, base.topics[ruling.topic].title) for ruling in rulings]
    if not rows:
        raise NotFoundError("there is no ruling to export; `kb add` writes one")
    # Excel reads UTF-8 only after a byte order mark.
    with (
        atomic.staged_file(path) as staged,
        staged.open("w", encoding="utf-8-sig", newline="") as file,
    ):
        writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_ALL)
        writer.writerow(rows[0])
        writer.writerows(map(as_text_cell, row.values()) for row in rows)
    return len(rows)
