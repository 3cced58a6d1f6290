"""Building the layers that are missing, one writer at a time.

Layers go stale apart: the lexicon, the cards, the official sets, then the base's own entries.
"""

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

from filelock import FileLock

from kb.answer import records
from kb.answer.index.card_tables import card_rows
from kb.answer.index.entry_tables import entry_rows
from kb.answer.index.lexicon_tables import lexicon_rows
from kb.answer.index.rule_tables import rule_rows
from kb.answer.index.segments import update_segments
from kb.answer.layers import future_editions, program_files
from kb.answer.records import Row
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.tables import Tables, write_tables
from kb.catalog.catalog import Catalog
from kb.files import atomic
from kb.files.locations import PACKAGE, code_signature, signature
from kb.files.memory import no_collection
from kb.language.grammar import load_grammar
from kb.model.progress import Progress
from kb.store.base import Base
from kb.store.layout import yaml_under

_CODE = ("answer/index", "catalog", "editions", "language", "model", "oracle", "store")
# What the builders use of the rest of kb/answer.
_SHARED_CODE = ("records.py", "tables.py", "scorer/knowledge.py", "scorer/phrases.py")


def build_layers(root: Path, top: Path, progress: Progress) -> None:
    folder = top.parent
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"), no_collection(), closing(Tables()) as tables:
        if not top.exists():
            atomic.recover(folder)
            # A call of its own, so that its objects are gone before collection starts again.
            _build(Catalog(Base(root, progress)), top, tables)


def _build(catalog: Catalog, top: Path, tables: Tables) -> None:
    folder, marks = top.parent, _signatures(catalog)
    builders: dict[str, Callable[[Catalog, Tables], Iterable[Row]]] = {
        "lexicon": lexicon_rows,
        "cards": card_rows,
        "rules": rule_rows,
    }
    layers = [folder / f"{layer}-{marks[layer]}.sqlite" for layer in builders]
    for path, build in zip(layers, builders.values(), strict=True):
        if not path.exists():
            write_tables(path, build(catalog, tables))
        tables.attach(path)
    knowledge = Knowledge(tables, load_grammar())
    parts = update_segments(catalog, knowledge, folder, marks["segments"])
    named = records.LAYERS.row("", [path.name for path in layers])
    write_tables(top, chain([named], entry_rows(catalog, knowledge, folder, parts)))
    remove_layers(folder, but={top, *layers, *(folder / segment for segment, _ in parts)})


def _signatures(catalog: Catalog) -> dict[str, str]:
    base, root = catalog.base, catalog.base.root
    code = [PACKAGE / "answer" / name for name in _SHARED_CODE]
    folders = (PACKAGE / "language", PACKAGE / "oracle", root / "lexicon")
    words = [path for folder in folders for path in yaml_under(folder)]
    language = signature([*code, *words], code_signature(*_CODE))
    _, _, labels = program_files()
    sets = {name: yaml_under(root / "rules" / name) for name in base.set_names}
    official = [path for name, paths in sets.items() if base.is_official(name) for path in paths]
    edition_choices = catalog.ability_reader.edition_choices() if base.cards.path.exists() else []
    cards = signature([base.cards.path], language, *map(str, edition_choices))
    rules = signature([*official, labels], language, *future_editions(root))
    return {
        "lexicon": signature(program_files(), language),
        "cards": cards,
        "rules": rules,
        # A ruling says whether what it cites has changed, in any set or on any card.
        "segments": signature(chain(*sets.values()), cards, rules),
    }


def remove_layers(folder: Path, but: Iterable[Path] = ()) -> None:
    for path in set(folder.glob("*.sqlite")).difference(but):
        # Windows refuses while another reader has it open; the next build tries again.
        with suppress(OSError):
            path.unlink()
