"""Building the layers that are missing, one writer at a time."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock

from kb.answer.index.card_tables import card_rows
from kb.answer.index.entry_tables import entry_rows
from kb.answer.index.lexicon_tables import lexicon_rows
from kb.answer.index.rule_tables import rule_rows
from kb.answer.records import Row
from kb.answer.tables import Tables, write_tables
from kb.catalog.catalog import Catalog
from kb.files import atomic
from kb.model.progress import Progress
from kb.store.base import Base


def build_layers(root: Path, files: dict[str, Path], progress: Progress) -> Tables:
    catalog = Catalog(Base(root, progress))
    folder = files["lexicon"].parent
    folder.mkdir(exist_ok=True)
    tables, earlier = Tables(), Tables()
    builders: dict[str, Callable[[Catalog, Tables], Iterable[Row]]] = {
        "lexicon": lexicon_rows,
        "cards": card_rows,
        "rules": rule_rows,
        "entries": partial(entry_rows, earlier=earlier),
    }
    with FileLock(folder / "lock"), _no_collection():
        atomic.recover(folder)
        # What was worked out for an entry holds for as long as the lexicon does.
        if not files["lexicon"].exists():
            _remove(folder.glob("entries-*.sqlite"))
        for path in folder.glob("entries-*.sqlite"):
            earlier.attach(path)
        for layer, path in files.items():
            if not path.exists():
                with atomic.staged_file(path) as staged:
                    write_tables(staged, builders[layer](catalog, tables))
            tables.attach(path)
            _remove(set(folder.glob(f"{layer}-*.sqlite")) - {path})
    return tables


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        # Windows refuses while a reader has it open; the next build tries again.
        with suppress(OSError):
            path.unlink()


@contextmanager
def _no_collection() -> Iterator[None]:
    """Indexing makes millions of small objects and no cycles: looking for some wastes a quarter."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
