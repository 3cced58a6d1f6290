"""The public API. Work is imported where it is needed, to keep a cold question fast."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from kb.model.languages import require_language
from kb.model.progress import SILENT, Progress
from kb.model.views import (
    EntryInContext,
    EntryView,
    SetView,
)
from kb.store.locating import locate_base

if TYPE_CHECKING:
    from kb.answer.answerer import Answerer
    from kb.answer.reply import Reply
    from kb.catalog.catalog import Catalog
    from kb.search.searching import Results


class KnowledgeBase:
    """A base, open for reading. Entries are the JSON objects of the command line."""

    def __init__(
        self, path: str | PathLike[str] | None = None, progress: Progress = SILENT
    ) -> None:
        self.root = locate_base(Path(path) if path else None, progress)
        self.progress = progress

    def ask(self, question: str, lang: str | None = None, *, explain: bool = False) -> "Reply":
        """Answers in `lang`, by default the language of the question."""
        return self.answerer.ask(question, lang, explain=explain)

    @cached_property
    def answerer(self) -> "Answerer":
        from kb.answer.answerer import Answerer

        return Answerer(self.root, self.progress)

    @property
    def desk(self) -> "Answerer":
        """The name that `answerer` was released under."""
        return self.answerer

    def show(self, reference: str, lang: str = "en") -> EntryInContext:
        """One entry, with its context and links. Raises `NotFoundError`."""
        from kb.catalog.resolving import resolve
        from kb.catalog.views import view_in_context

        with self._catalog(lang) as catalog:
            return view_in_context(catalog, resolve(catalog, reference), lang)

    def search(
        self,
        query: str,
        lang: str = "en",
        *,
        sets: Iterable[str] = (),
        kinds: Iterable[str] = (),
        authorities: Iterable[str] = (),
        limit: int = 20,
    ) -> "Results":
        """The entries that hold all the words, best first. A `limit` of 0 gives them all."""
        from kb.search.searching import search
        from kb.search.shelves import Filters
        from kb.store.base import Base

        require_language(lang)
        filters = Filters(tuple(sets), tuple(kinds), tuple(authorities))
        return search(Base(self.root, self.progress), query, lang, filters, limit)

    def sets(self, lang: str = "en") -> Iterator[SetView]:
        from kb.catalog.listing import sets

        with self._catalog(lang) as catalog:
            yield from sets(catalog, lang)

    def entries(
        self, name: str, lang: str = "en", *, headings: bool = False
    ) -> Iterator[EntryView]:
        """Of a set, an edition, `rulings`, `cards` or `topic:NAME`."""
        from kb.catalog.listing import entries
        from kb.catalog.views import view

        with self._catalog(lang) as catalog:
            for entry in entries(catalog, name, headings=headings):
                yield view(catalog, entry, lang)

    @contextmanager
    def _catalog(self, lang: str) -> Iterator["Catalog"]:
        from kb.catalog.catalog import Catalog
        from kb.store.base import Base

        require_language(lang)
        base = Base(self.root, self.progress)
        try:
            yield Catalog(base)
        finally:
            self.progress.mention_problems(base.error_count)
