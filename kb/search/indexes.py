"""The indexes of a base: what each holds, what outdates it, and which ones a search needs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from kb.catalog.catalog import Catalog
from kb.catalog.policy import POLICY_FILE
from kb.files.locations import bundled, code_signature, signature
from kb.files.yaml_tree import yaml_files
from kb.language.grammar import GRAMMAR_FILE
from kb.model.errors import KbError
from kb.model.references import EditionRef
from kb.search.caching import fresh_folder
from kb.search.documents import (
    CARDS,
    RULINGS,
    Document,
    base_documents,
    card_documents,
    edition_documents,
)
from kb.search.index import Index, write_index
from kb.store.base import Base

_PROBLEMS_FILE = "problems"
_VIEW_CODE = ("catalog", "editions", "model", "store")


@dataclass(frozen=True)
class Filters:
    """Any of the sets, and any of the kinds, and any of the authorities. Empty means all."""

    sets: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    authorities: tuple[str, ...] = ()

    def admit(self, set_name: str, kind: str, authority: str) -> bool:
        facets = ((set_name, self.sets), (kind, self.kinds), (authority, self.authorities))
        return all(value in wanted for value, wanted in facets if wanted)


@dataclass(frozen=True)
class OpenIndex:
    """An open index, and the part of it to search."""

    index: Index
    filters: Filters
    holds_cards: bool
    # Faults in the YAML that it was made from.
    problems: int


@dataclass(frozen=True)
class _Source:
    name: str
    label: str
    signature: str
    documents: Callable[[], Iterable[Document]]
    # The YAML whose faults could hide some of its entries.
    files: Sequence[Path] = ()


def open_indexes(base: Base, filters: Filters, stack: ExitStack) -> list[OpenIndex]:
    """Builds only the indexes that the filters leave in play."""
    sources = list(_sources(base, filters))
    return [_open(base, source, replace(filters, sets=sets), stack) for source, sets in sources]


def _sources(base: Base, filters: Filters) -> Iterator[tuple[_Source, tuple[str, ...]]]:
    """Each with the sets to keep in it, when it holds several."""
    names = [name.strip().lower() for name in filters.sets]
    everything = [RULINGS, *base.set_names, CARDS]
    editions = {
        _edition(base, name) for name in names or everything if name not in (RULINGS, CARDS)
    }
    small = {
        ref for ref in editions if not base.is_official(ref.set) and ref == base.current(ref.set)
    }
    kinds = set(filters.kinds or ("ruling", "rule", "glossary", "card"))
    if (small or RULINGS in (names or everything)) and kinds != {"card"}:
        kept = [*(ref.set for ref in small), *(name for name in names if name == RULINGS)]
        yield _base_source(base), tuple(kept) if names else ()
    if kinds & {"rule", "glossary"}:
        for ref in sorted(editions - small, reverse=True):
            yield _edition_source(base, ref), ()
    has_cards = base.cards.path.is_file() and set(filters.authorities) != {"fan"}
    if has_cards and "card" in kinds and CARDS in (names or everything):
        yield _card_source(base), ()


def _edition(base: Base, name: str) -> EditionRef:
    ref = EditionRef.parse(name)
    if ref is None:
        raise KbError(f"'{name}' is not a set or an edition; `kb list` shows them")
    dated = ref if ref.date else base.current(ref.set)
    return dated if dated and dated in base.edition_folders else base.require_edition(ref).ref


def _base_source(base: Base) -> _Source:
    files = {ref: yaml_files(folder) for ref, folder in base.edition_folders.items()}
    current = [ref for ref in files if ref == base.current(ref.set)]
    fan_sets = (path for ref in current if not base.is_official(ref.set) for path in files[ref])
    # Whether a ruling needs review, which its view says, depends on every edition and the cards.
    inputs = [*base.topic_files, *chain(*files.values()), base.cards.path]
    return _Source(
        "base",
        "the rulings and fan sets",
        _view_signature(inputs, *(f"{ref} {ref.is_future}" for ref in current)),
        lambda: base_documents(Catalog(base)),
        [*base.topic_files, *fan_sets],
    )


def _edition_source(base: Base, ref: EditionRef) -> _Source:
    def documents() -> Iterable[Document]:
        edition = base.edition(ref)
        return edition_documents(Catalog(base), edition) if edition else []

    # References to the current edition carry no date.
    state = f"{ref == base.current(ref.set)} {ref.is_future}"
    files = yaml_files(base.edition_folders[ref])
    return _Source(f"rules-{ref}", str(ref), _view_signature(files, state), documents, files)


def _card_source(base: Base) -> _Source:
    def documents() -> Iterator[Document]:
        total = len(base.cards) + base.cards.count_distinct_rulings()
        base.progress.step("Reading the cards and their rulings", total)
        for document in card_documents(base.cards):
            yield document
            base.progress.advance()
        base.progress.step("Writing the index")

    return _Source(CARDS, "the cards", terms_signature([base.cards.path]), documents)


def terms_signature(files: Iterable[Path], *extra: str) -> str:
    """Of these files, and of all that turns their text into terms."""
    return signature([*files, GRAMMAR_FILE], code_signature("search", "language"), *extra)


def _view_signature(files: Iterable[Path], *extra: str) -> str:
    labels = bundled("templates") / "text" / "entry.yaml"
    return terms_signature([*files, labels, POLICY_FILE], code_signature(*_VIEW_CODE), *extra)


def _open(base: Base, source: _Source, filters: Filters, stack: ExitStack) -> OpenIndex:
    def build(folder: Path) -> None:
        base.progress.step(f"Indexing {source.label}")
        write_index(folder, source.documents())
        faults = [p for p in base.problems if not p.warning and p.place.path in source.files]
        (folder / _PROBLEMS_FILE).write_text(str(len(faults)), "utf-8")

    with fresh_folder(base, source.name, source.signature, build) as folder:
        index = stack.enter_context(closing(Index(folder)))
        problems = int((folder / _PROBLEMS_FILE).read_text("utf-8"))
    return OpenIndex(index, filters, source.name == CARDS, problems)
