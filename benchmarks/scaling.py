"""Time and memory with ten times the rulings, and ten editions."""

import re
import shutil
from pathlib import Path

from benchmarks.processes import Cost, kb
from benchmarks.speed import after_edit
from evaluation.full_base import CURRENT_RULES

_TIMES = 10
_EDITS = 3


def compare(folder: Path) -> None:
    """With no cards, which would hide the growth behind a fixed cost."""
    dated = sorted(CURRENT_RULES.parent.glob("MagicCompRules-????-??-??.txt"))
    older = [path for path in dated if path < CURRENT_RULES]
    small = _costs(folder / "small", 1, [CURRENT_RULES])
    large = _costs(folder / "large", _TIMES, [*older[1 - _TIMES :], CURRENT_RULES])
    print("| Work | 1× | 10× | Time ratio | Memory ratio |\n|---|---|---|---|---|")
    for work, one in small.items():
        ten = large[work]
        both = " | ".join(f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB" for cost in (one, ten))
        ratios = f"{ten.seconds / one.seconds:.1f} | {ten.megabytes / one.megabytes:.1f}"
        print(f"| {work} | {both} | {ratios} |")


def _costs(root: Path, copies: int, editions: list[Path]) -> dict[str, Cost]:
    kb(root, "init", root)
    (root / "questions.yaml").unlink()
    for path in list((root / "rulings").glob("*.yaml")):
        for copy in range(1, copies):
            path.with_stem(f"{path.stem}-copy{copy}").write_text(_varied(path, copy), "utf-8")
    costs = {
        "Importing the editions": kb(root, "import", *editions),
        "Indexing": kb(root, "ask", "trample"),
        "Cold question": kb(root, "ask", "does trample work with deathtouch", "--json"),
        "Answer after an edit": min(after_edit(root) for _ in range(_EDITS)),
        "`kb check`": kb(root, "check"),
    }
    shutil.rmtree(root)
    return costs


def _varied(path: Path, copy: int) -> str:
    """New ids, and a word more in each question, so that no work is shared between copies."""
    text = re.sub(r"(?m)^(  - id: .*)", rf"\1-copy{copy}", path.read_text("utf-8"))
    return text.replace("question: >-\n        ", f"question: >-\n        Copy{copy}: ")
