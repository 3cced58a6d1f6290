"""Importing a sheet of the starter's rulings, then one of ten times as many, into one topic."""

import csv
import shutil
import tempfile
from pathlib import Path

from benchmarks.processes import Cost, kb
from evaluation.full_base import CURRENT_RULES

_TIMES = 10


def compare(folder: Path) -> None:
    starter, exported, empty = folder / "starter", folder / "starter.csv", folder / "empty"
    kb(starter, "init", starter)
    kb(starter, "export", "--out", exported)
    with exported.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    empty.mkdir()
    (empty / "kb.yaml").write_text("format: 1\n", "utf-8")
    kb(empty, "import", CURRENT_RULES)
    print("| Rows | Size | Import | Each row | Import again, unchanged |\n|---|---|---|---|---|")
    for copies in (1, _TIMES):
        sheet, root = folder / f"club-{copies}.csv", folder / f"club-{copies}"
        _write(sheet, rows, copies)
        shutil.copytree(empty, root)
        first, again = (kb(root, "import", sheet) for _ in range(2))
        count, size = len(rows) * copies, sheet.stat().st_size / 2**20
        each = f"{1000 * first.seconds / count:.1f} ms"
        print(f"| {count:,} | {size:.1f} MB | {_shown(first)} | {each} | {_shown(again)} |")


def _write(path: Path, rows: list[dict[str, str]], copies: int) -> None:
    """With no ids and no topics, which is the most work. Every question differs."""
    columns = [name for name in rows[0] if name not in ("id", "topic", "twins", "superseded_by")]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns, extrasaction="ignore")
        writer.writeheader()
        for number, row in enumerate(rows * copies):
            writer.writerow(row | {"question_en": f"{number}: {row['question_en']}"})


def _shown(cost: Cost) -> str:
    return f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        compare(Path(name))
