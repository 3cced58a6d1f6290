"""Which files make up a base. Light to import: a cold question needs nothing more of the store."""

import os
from pathlib import Path

from kb.model.errors import KbError

SETTINGS_FILE = "kb.yaml"
CARDS_FILE = Path("cards", "cards.sqlite")


def as_saved(path: Path) -> Path:
    """A `.yaml` file of a base, or the `.yml` that was saved in its place."""
    short = path.with_suffix(".yml")
    return short if not path.exists() and short.exists() else path


def settings_file(root: Path) -> Path | None:
    path = as_saved(root / SETTINGS_FILE)
    return path if path.is_file() else None


def require_settings_file(root: Path) -> Path:
    if path := settings_file(root):
        return path
    raise KbError(f"{root} is not a base (it has no {SETTINGS_FILE}); run `kb init {root}`")


def yaml_under(folder: Path) -> list[str]:
    """Every YAML file at any depth, as text: a Path for each of thousands is felt."""
    found = []
    for parent, folders, names in os.walk(folder, followlinks=False):
        folders[:] = [name for name in folders if not name.startswith(".kb-new")]
        found += [f"{parent}/{name}" for name in names if name.lower().endswith((".yaml", ".yml"))]
    return sorted(found)
