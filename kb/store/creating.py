"""Creating a base from the starter content."""

import shutil
from pathlib import Path

from kb.files import atomic
from kb.model.errors import KbError
from kb.model.policy import POLICY_SETS
from kb.store.layout import SETTINGS_FILE, settings_file
from kb.store.settings import FORMAT_VERSION
from kb.store.starter import RECORD_FILE, file_entries, is_record, starter_files, write_record

IGNORED = ("/rules/cr/", "/cards/", "/site/public/", ".kb-*")

_SETTINGS = f"""\
format: {FORMAT_VERSION}
# title: Our rulings
# url: https://example.org/rulings/
# report_url: mailto:judges@example.org
# card_tag: "[carte]{{name}}[/carte]"
"""


def create_base(root: Path) -> None:
    if settings_file(root):
        raise KbError(f"{root} is already a base; `kb update` brings it new starter rulings")
    if root.exists() and not root.is_dir():
        raise KbError(f"{root} is a file; choose a folder")
    for name, starter in starter_files().items():
        if (root / name).exists() and (root / name).read_bytes() != starter.read_bytes():
            raise KbError(f"{root / name} would be overwritten; choose an empty folder")
    if (root / RECORD_FILE).exists() and not is_record(root / RECORD_FILE):
        raise KbError(f"{root / RECORD_FILE} would be overwritten; choose an empty folder")
    copy_starter(root)


def ignore_imports(root: Path, *more: str) -> None:
    """Keeps Wizards' text out of the base's git history."""
    path = root / ".gitignore"
    text = path.read_text("utf-8", "replace") if path.exists() else ""
    if missing := [line for line in (*IGNORED, *more) if line not in text.splitlines()]:
        atomic.write_text(path, "\n".join([*text.splitlines(), *missing, ""]))


def copy_starter(root: Path) -> None:
    for name, starter in starter_files().items():
        with atomic.staged_file(root / name) as staged:
            shutil.copyfile(starter, staged)
    entries = file_entries(starter_files().values())
    write_record(root, {name: entry.digest for name, entry in entries.items()})
    ignore_imports(root, *(f"/rules/{name}/" for name in POLICY_SETS))
    # Last, so that a folder is a base only once it is whole.
    atomic.write_text(root / SETTINGS_FILE, _SETTINGS)
