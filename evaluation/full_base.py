"""The base that the ranking is fitted and measured on: the bundled content and the real data."""

import shutil
from pathlib import Path

from kb.curate.imports.importing import import_files
from kb.curate.imports.options import ImportOptions
from kb.model.errors import KbError
from kb.model.progress import Progress
from kb.store.base import Base
from kb.store.creating import copy_starter
from kb.store.starter import starter_files

PROJECT = Path(__file__).resolve().parents[1]
SHARED = PROJECT.parent / "shared"
CURRENT_RULES = SHARED / "data/rules/MagicCompRules-2026-08-07.txt"
POLICY_FILES = (
    SHARED / "data/policy/IPG-2024-09-23.pdf",
    SHARED / "data/policy/MTR-2025-04-21.pdf",
    SHARED / "data/policy/JAR-2020-09-25.pdf",
)
GAME_FILES = (
    SHARED / "data/rules/MagicCompRules-2015-01-23.txt",
    CURRENT_RULES,
    SHARED / "data/cards/AtomicCards.json.xz",
)
FILES = (*GAME_FILES, *POLICY_FILES)
_FOLDER = PROJECT / ".kb-evaluation"


def full_base(progress: Progress) -> Path:
    """Kept between runs, in a git-ignored folder, and given the bundled content as it is now."""
    if missing := [path for path in FILES if not path.is_file()]:
        raise KbError(f"{missing[0]} is missing; docs/ranking.md lists the files that are needed")
    imported = _FOLDER / "imported"
    listed = "\n".join(path.name for path in FILES)
    if not imported.exists() or imported.read_text("utf-8") != listed:
        shutil.rmtree(_FOLDER, ignore_errors=True)
        copy_starter(_FOLDER)
        list(import_files(Base(_FOLDER, progress), FILES, ImportOptions()))
        imported.write_text(listed, "utf-8")
    bundled = {_FOLDER / name: path for name, path in starter_files().items()}
    for path in set(_FOLDER.glob("rulings/**/*.yaml")) - bundled.keys():
        path.unlink()
    for path, source in bundled.items():
        if not path.exists() or path.read_bytes() != source.read_bytes():
            path.parent.mkdir(exist_ok=True)
            shutil.copyfile(source, path)
    return _FOLDER
