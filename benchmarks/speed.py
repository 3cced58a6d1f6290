"""kb side by side with stock Whoosh and SQLite FTS5."""

import json
import re
import shutil
from pathlib import Path

from benchmarks.processes import Cost, in_turn, kb, median_seconds, python, questions
from evaluation.full_base import GAME_FILES
from kb.files.locations import cache_folder
from kb.store.base import Base

ENGINES = ("whoosh", "fts5")
_BASELINES = Path(__file__).with_name("baselines.py")
_BUILDS = 3
_COLD_QUESTIONS = 15


def compare(folder: Path, root: Path) -> None:
    """Builds the full base at `root`, and prints the table."""
    # The best of a few turns each: on a shared machine, one long run is mostly luck.
    turns = [_build_all(folder, root) for _ in range(_BUILDS)]
    importing, answers, search, *stock = (min(costs) for costs in zip(*turns, strict=True))
    building = in_turn(importing, answers, search)
    indexing = [cost.seconds for cost in stock]

    # English only: French words would find nothing in the baselines, and flatter their speed.
    asked = [*questions("booth")[::2], *questions("rules")[::2]]
    cold: dict[str, list[Cost]] = {name: [] for name in ("json", "terminal", "help", *ENGINES)}
    for question in asked[:: len(asked) // _COLD_QUESTIONS]:
        cold["json"].append(kb(root, "ask", question, "--json"))
        cold["terminal"].append(kb(root, "ask", question[:400], terminal=True))
        cold["help"].append(python("-m", "kb", "--help"))
        for engine in ENGINES:
            cold[engine].append(_baseline(engine, "ask", folder, [question]))
    stock_cold = [median_seconds(cold[engine]) for engine in ENGINES]
    (folder / "batch.txt").write_text("\n".join(asked), "utf-8")
    batch = kb(root, "ask", "--batch", folder / "batch.txt", "--json").seconds / len(asked)
    stock_batch = [_baseline(e, "ask", folder, asked).seconds / len(asked) for e in ENGINES]

    print("| Work | kb | Stock Whoosh | FTS5 | kb ÷ Whoosh | Target |\n|---|---|---|---|---|---|")
    _row("Cold `kb ask --json`", median_seconds(cold["json"]), stock_cold, 0.5)
    _row("Cold `kb ask` on a terminal", median_seconds(cold["terminal"]), stock_cold, 1.4)
    _row("A question in a batch", batch, stock_batch, 0.08)
    _row("Importing, and building every index", building.seconds, indexing, 4)
    _row("`kb --help`", median_seconds(cold["help"]), stock_cold, 0.4)
    stages = {"import": importing, "answer index": answers, "search index": search}
    for name, cost in stages.items():
        print(f"{name}: {cost.seconds:.1f} s, {cost.megabytes:.0f} MB (target: 500 MB)")
    edits = [after_edit(root) for _ in range(7)]
    print(f"First answer after editing one ruling: {median_seconds(edits):.2f} s")


def _build_all(folder: Path, root: Path) -> list[Cost]:
    for built in (root, cache_folder(root)):
        shutil.rmtree(built, ignore_errors=True)
    (folder / "fts5").unlink(missing_ok=True)
    importing = in_turn(kb(root, "init", root), kb(root, "import", *GAME_FILES))
    ours = [importing, kb(root, "ask", "trample"), kb(root, "search", "trample")]
    texts = _texts(Base(root))
    return ours + [_baseline(engine, "index", folder, texts) for engine in ENGINES]


def after_edit(root: Path) -> Cost:
    path = root / "rulings/dash.yaml"
    edited = re.sub(r"verdict: >-\s+", r"\g<0>So. ", path.read_text("utf-8"), count=1)
    path.write_text(edited, "utf-8")
    return kb(root, "ask", "how does dash work", "--json")


def _texts(base: Base) -> list[str]:
    rules = base.official_rules.rules.values() if base.official_rules else ()
    rulings = (ruling.text for ruling, _ in base.cards.distinct_rulings())
    return [*(" ".join((r.wording().body, *r.wording().examples)) for r in rules), *rulings]


def _baseline(engine: str, action: str, folder: Path, lines: list[str]) -> Cost:
    (folder / "input.json").write_text(json.dumps(lines), "utf-8")
    # -P keeps this folder's site.py from hiding Python's own.
    return python("-P", _BASELINES, engine, action, folder, folder / "input.json")


def _row(work: str, ours: float, baselines: list[float], target: float) -> None:
    times = " | ".join(f"{seconds:.3g} s" for seconds in (ours, *baselines))
    print(f"| {work} | {times} | {ours / baselines[0]:.2f} | ≤ {target} |")
