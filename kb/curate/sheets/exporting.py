"""Rulings as a CSV file that a spreadsheet opens safely and that imports back unchanged."""

import csv
from collections.abc import Sequence
from pathlib import Path

from kb.curate.sheets.rows import row_of
from kb.files import atomic
from kb.files.suggestions import suggestion
from kb.importers.sheets.sheet_file import as_text_cell
from kb.model.errors import KbError, NotFoundError
from kb.store.base import Base


def export_rulings(base: Base, topics: Sequence[str], path: Path, delimiter: str = ",") -> int:
    """Of these topics, or of all. Returns how many were written."""
    if path.suffix.lower() != ".csv":
        raise KbError(f"{path}: the export is a CSV file; give a name that ends in .csv")
    names = dict.fromkeys(topic.removeprefix("topic:") for topic in topics) or base.topics
    for name in names:
        if name not in base.topics:
            remedy = suggestion(name, base.topics, "topics are named as the files of rulings/")
            raise NotFoundError(f"there is no topic '{name}'; {remedy}")
    chosen = [base.topics[name] for name in names]
    rows = [row_of(ruling, topic.title) for topic in chosen for ruling in topic.rulings]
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
