"""The public API. Work is imported where it is needed, to keep a cold question fast."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kb.model.progress import SILENT, Progress
from kb.store.locating import locate_base

if TYPE_CHECKING:
    from kb.catalog.catalog import Catalog

Entry = dict[str, Any]


class KnowledgeBase:
    """A base, open for reading. Entries are the JSON objects of the command line."""

    def __init__(
        self, path: str | PathLike[str] | None = None, progress: Progress = SILENT
    ) -> None:
        self.root = locate_base(Path(path) if path else None, progress)
        self.progress = progress

    def show(self, reference: str, lang: str = "en") -> Entry:
        """One entry, with its context and links. Raises `NotFoundError`."""
        from kb.catalog.resolving import resolve
        from kb.catalog.views import view_in_context

        catalog = self._catalog()
        return view_in_context(catalog, resolve(catalog, reference), lang)

    def sets(self, lang: str = "en") -> Iterator[Entry]:
        from kb.catalog.listing import sets

        return sets(self._catalog(), lang)

    def entries(self, name: str, lang: str = "en", *, headings: bool = False) -> Iterator[Entry]:
        """Of a set, an edition, `rulings`, `cards` or `topic:NAME`."""
        from kb.catalog.listing import entries
        from kb.catalog.views import view

        catalog = self._catalog()
        return (view(catalog, entry, lang) for entry in entries(catalog, name, headings=headings))

    def _catalog(self) -> "Catalog":
        from kb.catalog.catalog import Catalog
        from kb.store.base import Base

        return Catalog(Base(self.root, self.progress))
