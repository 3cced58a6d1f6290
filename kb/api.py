"""The public API. Work is imported where it is needed, to keep a cold question fast."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from kb.model.languages import require_language
from kb.model.progress import SILENT, Progress
from kb.model.views import ChangeView, EntryView, SetView, TopicView, TraceView
from kb.store.locating import locate_base

if TYPE_CHECKING:
    from kb.answer.answerer import Answerer
    from kb.answer.reply import Reply
    from kb.catalog.catalog import Catalog
    from kb.search.searching import Results


class KnowledgeBase:
    """A base, open for reading. It sees later edits, and threads may share it.

    Entries are the JSON objects of the command line. Each is the caller's own, to change freely.
    """

    def __init__(
        self, path: str | PathLike[str] | None = None, progress: Progress = SILENT
    ) -> None:
        self.root = locate_base(Path(path) if path else None, progress)
        self.progress = progress
        self._lock = threading.RLock()
        self._kept: tuple[str, Catalog] | None = None

    def ask(
        self, question: str, lang: str | None = None, *, explain: bool = False, fallback: str = "en"
    ) -> "Reply":
        """Answers in `lang`, else in the language of the question, else in `fallback`."""
        return self.answerer.ask(question, lang, explain=explain, fallback=fallback)

    @cached_property
    def answerer(self) -> "Answerer":
        from kb.answer.answerer import Answerer

        return Answerer(self.root, self.progress)

    @property
    def desk(self) -> "Answerer":
        """The name that `answerer` was released under."""
        return self.answerer

    def show(self, reference: str, lang: str = "en") -> EntryView:
        """One entry, with its context and links. Raises `NotFoundError`."""
        from kb.catalog.context import view_in_context
        from kb.catalog.resolving import resolve

        with self._reading(lang) as catalog:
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
        from kb.search.indexes import Filters
        from kb.search.searching import search
        from kb.store.base import Base

        require_language(lang)
        filters = Filters(tuple(sets), tuple(kinds), tuple(authorities))
        return search(Base(self.root, self.progress), query, lang, filters, limit)

    def sets(self, lang: str = "en") -> Iterator[SetView]:
        from kb.catalog.listing import sets

        with self._reading(lang) as catalog:
            found = list(sets(catalog, lang))
        yield from found

    def topics(self, lang: str = "en") -> Iterator[TopicView]:
        """Family by family."""
        from kb.catalog.listing import topics

        with self._reading(lang) as catalog:
            found = list(topics(catalog, lang))
        yield from found

    def entries(
        self, name: str, lang: str = "en", *, headings: bool = False
    ) -> Iterator[EntryView]:
        """Of a set, an edition, `rulings`, `cards` or `topic:NAME`."""
        from kb.catalog.listing import entries
        from kb.catalog.views import view

        with self._reading(lang) as catalog:
            found = list(entries(catalog, name, headings=headings))
        for entry in found:
            with self._lock:
                shown = view(catalog, entry, lang)
            yield shown

    def post(
        self,
        references: str | Iterable[str],
        format: str,
        lang: str = "en",
        *,
        limit: int | None = None,
    ) -> list[str]:
        """The messages to paste on a forum. `limit` replaces the forum's usual length."""
        from kb.publish.forum.posts import Poster
        from kb.publish.forum.subjects import resolve_subjects

        with self._reading(lang) as catalog:
            wanted = [references] if isinstance(references, str) else references
            return Poster(catalog).parts(resolve_subjects(catalog, wanted), format, lang, limit)

    def trace(self, reference: str, lang: str = "en", *, date: str = "") -> TraceView:
        """Where a rule is today. A number with no edition is read as it stood on `date`."""
        from kb.catalog.changes import Tracer

        with self._reading(lang) as catalog:
            return Tracer(catalog, date, lang).trace(reference)

    def diff(self, old: str, new: str, lang: str = "en") -> list[ChangeView]:
        """What was added, removed, moved and edited between two editions."""
        from kb.catalog.changes import diff, named_edition

        with self._reading(lang) as catalog:
            editions = named_edition(catalog.base, old), named_edition(catalog.base, new)
            return list(diff(catalog, *editions, lang))

    @contextmanager
    def _reading(self, lang: str) -> Iterator["Catalog"]:
        """The same catalog for as long as the base's files stay the same."""
        from kb.catalog.catalog import Catalog
        from kb.store.base import Base
        from kb.store.layout import content_signature

        require_language(lang)
        with self._lock:
            signature = content_signature(self.root)
            if self._kept is None or self._kept[0] != signature:
                self._kept = signature, Catalog(Base(self.root, self.progress))
            catalog = self._kept[1]
            try:
                yield catalog
            finally:
                self.progress.mention_problems(catalog.base.error_count)
