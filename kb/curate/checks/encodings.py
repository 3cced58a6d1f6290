"""Files of a base whose encoding can only be guessed."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kb.files.decoding import read_text
from kb.files.yaml_tree import yaml_files
from kb.model.errors import FileError
from kb.store.layout import yaml_under


def encoding_notices(root: Path) -> Iterator[str]:
    """Not problems, since the guess is nearly always right."""
    below = (
        Path(path) for name in ("rules", "rulings", "lexicon") for path in yaml_under(root / name)
    )
    for path in (*yaml_files(root), *below):
        # A file that cannot be read is already reported.
        with suppress(FileError):
            if not (decoded := read_text(path)).is_certain:
                remedy = "save it as UTF-8 to be sure of its accents"
                yield f"{path}: read as {decoded.encoding}; {remedy}"
