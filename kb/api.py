"""The public API. Work is imported where it is needed, to keep a cold question fast."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from kb.model.errors import UnknownNameError
from kb.model.languages import require_language
from kb.model.progress import SILENT, Progress
from kb.store.locating import locate_base

if TYPE_CHECKING:
    from kb.answer.answerer import Answerer
    from kb.answer.reply import Reply
    from kb.catalog.loaded import LoadedBase
    from kb.model.views import (
        ChangeView,
        ChoiceView,
        EntryView,
        QuotationView,
        SetView,
        TopicView,
        TraceView,
    )
    from kb.search.searching import Results


class KnowledgeBase:
    """A base, open for reading from any thread. It sees later edits by itself.

    Results are the JSON objects of the command line, and are the caller's own to change.
    """

    def __init__(
        self, path: str | PathLike[str] | None = None, progress: Progress = SILENT
    ) -> None:
        self.root = locate_base(Path(path) if path else None, progress)
        self.progress = progress
        self._loaded: LoadedBase | None = None
        self._lock = threading.RLock()

    def ask(
        self,
        question: str,
        lang: str | None = None,
        *,
        explain: bool = False,
        fallback: str = "en",
        search: bool = True,
        rel: str = "",
    ) -> "Reply":
        """Answers in `lang`, else in the question's language, else in `fallback`.

        Quoted words go to keyword search; with `search`, so do words that get no reply.
        `rel` is the rules enforcement level, unless the question names one.
        """
        from kb.answer import old_numbers, word_hits

        ask = partial(self.answerer.ask, explain=explain, fallback=fallback, rel=rel)
        reply = ask(question, lang)
        if old_numbers.may_hold_one(reply):
            with self._reading(reply.lang) as loaded:
                return old_numbers.followed(reply, loaded.catalog, ask)
        if pointer := self.answerer.ban_list_pointer(reply):
            return pointer
        if query := word_hits.phrase_query(reply) or (search and word_hits.last_resort(reply)):
            found = self.search(query.text, reply.lang, limit=word_hits.MOST)
            return word_hits.with_hits(reply, query, found.entries)
        return reply

    def complete(self, start: str) -> list[str]:
        """The card names that start so, most played first."""
        return self.answerer.complete(start)

    def choices(
        self, typed: str, kind: str, lang: str = "en", *, limit: int = 25
    ) -> list["ChoiceView"]:
        """The entries that a name, a number or their start may mean, exact ones first.

        `kind` is `rule` (with policy and the glossary), `ruling` or `card`.
        """
        names: list[str] = []
        if kind == "card" and (name := typed.removeprefix("card:").strip()):
            meant, is_slip = self.answerer.cards_named(name)
            completed = self.complete(name)
            names = (completed or meant) if is_slip else meant + completed
        with self._reading(lang) as loaded:
            return loaded.choices.matching(typed, kind, lang, limit, names)

    def problem_count(self) -> int:
        """The faults in the base that may hide an entry from `ask`."""
        return self.answerer.problem_count()

    @cached_property
    def answerer(self) -> "Answerer":
        from kb.answer.answerer import Answerer

        return Answerer(self.root, self.progress)

    @property
    def desk(self) -> "Answerer":
        """The name that `answerer` was released under."""
        return self.answerer

    def show(self, reference: str, lang: str = "en") -> "EntryView":
        """One entry, with its context and links. Raises `NotFoundError`."""
        with self._reading(lang) as loaded:
            try:
                return loaded.show(reference, lang)
            except UnknownNameError as error:
                if not loaded.catalog.base.cards.path.exists():
                    raise
                names, is_slip = self.answerer.cards_named(reference.removeprefix("card:"))
                if len(names) == 1 and not is_slip:
                    return loaded.show(f"card:{names[0]}", lang)
                raise error.suggesting([f"card:{name}" for name in names]) from None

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

    def index(self) -> None:
        """Builds now every index that `ask` or `search` would otherwise build on first use."""
        from kb.search.searching import build_indexes
        from kb.store.base import Base

        self.answerer.knowledge()
        build_indexes(Base(self.root, self.progress))

    def sets(self, lang: str = "en") -> Iterator["SetView"]:
        from kb.catalog.listing import sets

        with self._reading(lang) as loaded:
            found = list(sets(loaded.catalog, lang))
        yield from found

    def topics(self, lang: str = "en") -> Iterator["TopicView"]:
        """Family by family."""
        from kb.catalog.listing import topics

        with self._reading(lang) as loaded:
            found = list(topics(loaded.catalog, lang))
        yield from found

    def entries(
        self, name: str, lang: str = "en", *, headings: bool = False
    ) -> Iterator["EntryView"]:
        """Of a set, an edition, `rulings`, `cards` or `topic:NAME`."""
        from kb.catalog.listing import entries
        from kb.catalog.views import view

        with self._reading(lang) as loaded:
            listed = entries(loaded.catalog, name, headings=headings)
            views = (view(loaded.catalog, entry, lang) for entry in listed)
        while True:
            # Locked an entry at a time, so that a slow reader holds up no other thread.
            with self._using(loaded):
                shown = next(views, None)
            if shown is None:
                return
            yield shown

    def format_named(self, name: str) -> str:
        """The key of `legalities` for a format as players name it: `commander` for EDH."""
        from kb.catalog.card_lists import format_named

        with self._reading("en") as loaded:
            return format_named(loaded.catalog, name)

    def post(
        self,
        references: str | Iterable[str],
        format: str,
        lang: str = "en",
        *,
        limit: int | None = None,
        short: bool = False,
    ) -> list[str]:
        """The messages to paste on a forum, each of at most `limit` characters.

        With `short`, one entry always makes one message.
        """
        from kb.publish.forum.posts import Poster
        from kb.publish.forum.subjects import resolve_subjects

        wanted = [references] if isinstance(references, str) else list(references)
        with self._reading(lang) as loaded:
            subjects = resolve_subjects(loaded.catalog, wanted)
            return Poster(loaded.catalog).parts(subjects, format, lang, limit, short=short)

    def post_reply(self, reply: "Reply", format: str, *, limit: int | None = None) -> str:
        """What `ask` returned, in one message: how sure it is, and its `best`."""
        from kb.publish.forum.posts import Poster

        with self._reading(reply.lang) as loaded:
            return Poster(loaded.catalog).reply(reply, format, limit)

    def trace(self, reference: str, lang: str = "en", *, date: str = "") -> "TraceView":
        """Where an old rule is today. `date` reads its number as it stood on that day."""
        from kb.catalog.changes import Tracer

        with self._reading(lang) as loaded:
            return Tracer(loaded.catalog, date, lang).trace(reference)

    def check_quotation(self, reference: str, quotation: str, lang: str = "en") -> "QuotationView":
        """Whether the entry holds these words today and, if not, where they are."""
        from kb.catalog.quotations import check_quotation

        with self._reading(lang) as loaded:
            return check_quotation(loaded.catalog, reference, quotation, lang)

    def diff(
        self, old: str, new: str, lang: str = "en", *, digest: bool = False
    ) -> list["ChangeView"]:
        """What was added, removed, moved and edited between two editions.

        With `digest`, new keywords and changes of meaning come first, and cosmetic ones go.
        """
        from kb.catalog import changes

        with self._reading(lang) as loaded:
            before, after = (
                changes.named_edition(loaded.catalog.base, name) for name in (old, new)
            )
            found = list(changes.diff(loaded.catalog, before, after, lang))
        return changes.digest(found) if digest else found

    @contextmanager
    def _reading(self, lang: str) -> Iterator["LoadedBase"]:
        """The base as it is now."""
        from kb.catalog.loaded import LoadedBase

        require_language(lang)
        with self._lock:
            if self._loaded is None or self._loaded.watcher.has_changed():
                self._loaded = LoadedBase(self.root, self.progress)
            with self._using(self._loaded) as loaded:
                yield loaded

    @contextmanager
    def _using(self, loaded: "LoadedBase") -> Iterator["LoadedBase"]:
        with self._lock:
            try:
                yield loaded
            finally:
                loaded.mention_new_problems()
