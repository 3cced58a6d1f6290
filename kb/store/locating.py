"""Finding the base to use."""

import os
from pathlib import Path

from kb.files.locations import user_base
from kb.model.progress import SILENT, Progress
from kb.store.layout import require_settings_file, settings_file


def locate_base(chosen: Path | None = None, progress: Progress = SILENT) -> Path:
    """The chosen folder, else KB_BASE, else the nearest enclosing base, else the user's own."""
    if named := chosen or os.environ.get("KB_BASE"):
        return require_settings_file(Path(named).expanduser()).parent
    here = Path.cwd()
    for folder in (here, *here.parents):
        if settings_file(folder):
            return folder
    own = user_base()
    if not settings_file(own):
        from kb.store.creating import copy_starter

        progress.notice(f"Creating your base in {own}")
        copy_starter(own)
    return own
