"""What a long-lived reader keeps of a base for as long as its files are unchanged."""

from functools import lru_cache
from pathlib import Path

from kb.catalog.catalog import Catalog
from kb.catalog.choices import Choices
from kb.catalog.context import view_in_context
from kb.catalog.resolving import resolve
from kb.model.copying import copied
from kb.model.errors import NotFoundError
from kb.model.progress import Progress
from kb.model.views import EntryView
from kb.store.base import Base
from kb.store.watching import Watcher

_REMEMBERED_REFERENCES = 1000


class LoadedBase:
    """For one thread at a time."""

    def __init__(self, root: Path, progress: Progress) -> None:
        self.watcher = Watcher(root)
        self.catalog = Catalog(Base(root, progress))
        self.choices = Choices(self.catalog)
        self._remembered = lru_cache(_REMEMBERED_REFERENCES)(self._entry_or_error)
        self._problems_mentioned = 0

    def show(self, reference: str, lang: str) -> EntryView:
        found = self._remembered(" ".join(reference.split()), lang)
        if isinstance(found, NotFoundError):
            raise type(found)(*found.args)
        return copied(found)

    def mention_new_problems(self) -> None:
        base = self.catalog.base
        if base.error_count > self._problems_mentioned:
            self._problems_mentioned = base.error_count
            base.progress.mention_problems(base.error_count)

    def _entry_or_error(self, reference: str, lang: str) -> EntryView | NotFoundError:
        """A miss is remembered too: suggesting a spelling costs more than finding an entry."""
        try:
            return view_in_context(self.catalog, resolve(self.catalog, reference), lang)
        except NotFoundError as error:
            return error.with_traceback(None)
