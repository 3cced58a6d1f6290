"""The index, in layers that go stale apart: editing a ruling rebuilds only the last."""

import datetime
from pathlib import Path

from kb.answer.tables import Tables
from kb.files.locations import PACKAGE, bundled, cache_folder, code_signature, signature
from kb.model.progress import Progress
from kb.store.layout import CARDS_FILE, require_settings_file, yaml_under

_CODE = ("answer", "catalog", "editions", "language", "store")


def layer_files(root: Path) -> dict[str, Path]:
    """Where each layer is, or will be, for the base as it is now. In the order to build them."""
    text = bundled("templates") / "text"
    lexicon = signature(
        [
            *yaml_under(PACKAGE / "language"),
            *yaml_under(root / "lexicon"),
            PACKAGE / "answer" / "weights.yaml",
            *(text / name for name in ("answer.yaml", "entry.yaml")),
        ],
        code_signature(*_CODE),
    )
    cards = signature([root / CARDS_FILE], lexicon)
    # An edition comes into effect with no file changing.
    today = datetime.date.today().isoformat()
    future = [folder.name for folder in root.glob("rules/*/2*") if folder.name > today]
    rules = signature(yaml_under(root / "rules"), lexicon, *sorted(future))
    entries = signature([require_settings_file(root), *yaml_under(root / "rulings")], cards, rules)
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
