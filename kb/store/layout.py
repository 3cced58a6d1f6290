"""Which files make up a base. Light to import: a cold question needs nothing more of the store."""

from pathlib import Path

from kb.model.errors import KbError

SETTINGS_FILE = "kb.yaml"
CARDS_FILE = Path("cards", "cards.sqlite")


def settings_file(root: Path) -> Path | None:
    return next((path for path in (root / SETTINGS_FILE, root / "kb.yml") if path.is_file()), None)


def require_settings_file(root: Path) -> Path:
    if path := settings_file(root):
        return path
    raise KbError(f"{root} is not a base (it has no {SETTINGS_FILE}); run `kb init {root}`")
