"""Finding and opening the index of a base. All that a cold question needs of the index."""

import datetime
from pathlib import Path

from kb.answer import records
from kb.answer.tables import Tables
from kb.files.locations import PACKAGE, bundled, cache_folder, code_signature, signature
from kb.model.progress import Progress
from kb.store.layout import CARDS_FILE, require_settings_file, yaml_under
from kb.store.locking import finish_commit

_CODE = ("answer", "catalog", "editions", "language", "model", "oracle", "store")


def program_files() -> list[Path]:
    """Those that shape a reply, and no table of terms."""
    text = bundled("templates") / "text"
    return [PACKAGE / "answer" / "weights.yaml", text / "answer.yaml", text / "entry.yaml"]


def future_editions(root: Path) -> list[str]:
    """An edition comes into effect with no file changing."""
    today = datetime.date.today().isoformat()
    return sorted(folder.name for folder in root.glob("rules/*/2*") if folder.name > today)


def index_file(root: Path) -> Path:
    """Where the top layer is, or will be, for the base as it is now. It names the others."""
    finish_commit(root)
    folders = [PACKAGE / "language", PACKAGE / "oracle"]
    folders += [root / name for name in ("lexicon", "rules", "rulings")]
    files = [require_settings_file(root), root / CARDS_FILE, *program_files()]
    mark = signature(
        [*files, *(path for folder in folders for path in yaml_under(folder))],
        code_signature(*_CODE),
        *future_editions(root),
    )
    return cache_folder(root) / "answers" / f"entries-{mark}.sqlite"


def open_tables(root: Path, top: Path, progress: Progress) -> Tables:
    if not top.exists():
        from kb.answer.index.building import build_layers

        build_layers(root, top, progress)
    tables = Tables(top)
    for name in tables.require(records.LAYERS):
        tables.attach(top.with_name(name))
    if layout := tables.get(records.ENTRY_LAYOUT):
        from kb.answer.index.merging import MergedSegments

        tables.derive(MergedSegments(top.parent, layout))
    return tables
