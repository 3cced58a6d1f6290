"""The index, in layers that go stale apart: editing a ruling rebuilds only the last."""

import datetime
import os
from pathlib import Path

from kb.answer.tables import Tables
from kb.files.locations import PACKAGE, bundled, cache_folder, code_signature, signature
from kb.model.progress import Progress
from kb.model.references import OFFICIAL_SET
from kb.store.layout import CARDS_FILE, require_settings_file

_CODE = ("answer", "catalog", "editions", "language", "store")


def layer_files(root: Path) -> dict[str, Path]:
    """Where each layer is, or will be, for the base as it is now. In the order to build them."""
    text = bundled("templates") / "text"
    lexicon = signature(
        [
            *_yaml_under(PACKAGE / "language"),
            *_yaml_under(root / "lexicon"),
            PACKAGE / "answer" / "weights.yaml",
            *(text / name for name in ("answer.yaml", "entry.yaml")),
        ],
        code_signature(*_CODE),
    )
    cards = signature([root / CARDS_FILE], lexicon)
    # An edition comes into effect with no file changing.
    today = datetime.date.today().isoformat()
    future = [folder.name for folder in root.glob("rules/*/2*") if folder.name > today]
    rules = signature(_yaml_under(root / "rules" / OFFICIAL_SET), lexicon, *sorted(future))
    own = [*_yaml_under(root / "rulings"), *_yaml_under(root / "rules", but=OFFICIAL_SET)]
    entries = signature([require_settings_file(root), *own], cards, rules)
    folder = cache_folder(root) / "answers"
    layers = {"lexicon": lexicon, "cards": cards, "rules": rules, "entries": entries}
    return {name: folder / f"{name}-{mark}.sqlite" for name, mark in layers.items()}


def open_tables(root: Path, files: dict[str, Path], progress: Progress) -> Tables:
    if not all(path.exists() for path in files.values()):
        from kb.answer.index.building import build_layers

        return build_layers(root, files, progress)
    tables = Tables()
    for path in files.values():
        tables.attach(path)
    return tables


def _yaml_under(folder: Path, but: str = "") -> list[str]:
    found = []
    for parent, folders, names in os.walk(folder, followlinks=False):
        folders[:] = [name for name in folders if name != but and not name.startswith(".kb-new")]
        found += [f"{parent}/{name}" for name in names if name.lower().endswith((".yaml", ".yml"))]
    return sorted(found)
