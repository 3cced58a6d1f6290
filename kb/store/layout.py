"""Which files make up a base. Light to import: a cold question needs nothing more of the store."""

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
