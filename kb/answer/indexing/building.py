"""Building the layers that are missing, one writer at a time."""

from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock

from kb.answer.indexing.card_tables import card_rows
from kb.answer.indexing.entry_tables import entry_rows
from kb.answer.indexing.lexicon_tables import lexicon_rows
from kb.answer.indexing.rule_tables import rule_rows
from kb.answer.tables import Row, Tables, write_tables
from kb.catalog.catalog import Catalog
from kb.files import atomic
from kb.model.progress import Progress
from kb.store.base import Base

_BUILDERS: dict[str, Callable[[Catalog, Tables], Iterable[Row]]] = {
    "lexicon": lexicon_rows,
    "cards": card_rows,
    "rules": rule_rows,
    "entries": entry_rows,
}


def build_layers(root: Path, files: dict[str, Path], progress: Progress) -> Tables:
    catalog = Catalog(Base(root, progress))
    folder = files["lexicon"].parent
    folder.mkdir(exist_ok=True)
    tables = Tables()
    with FileLock(folder / "lock"):
        atomic.recover(folder)
        for layer, path in files.items():
            if not path.exists():
                with atomic.staged_file(path) as staged:
                    write_tables(staged, _BUILDERS[layer](catalog, tables))
            tables.attach(path)
            for outdated in set(folder.glob(f"{layer}-*.sqlite")) - {path}:
                outdated.unlink(missing_ok=True)
    return tables
