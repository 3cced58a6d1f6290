"""Answers questions on one base, keeping the index fresh."""

import re
import sqlite3
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from kb.answer import ban_lists, explaining, records
from kb.answer.layers import index_file, open_tables
from kb.answer.reply import Reply
from kb.answer.scorer.answering import answer
from kb.answer.scorer.card_names import find_cards
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.reading import read_question
from kb.answer.scorer.spelling import completions
from kb.answer.tables import Tables
from kb.language.folding import name_key
from kb.model.copying import copied
from kb.model.errors import KbError
from kb.model.languages import require_language
from kb.model.levels import require_level
from kb.model.limits import NAME_CHARACTERS, QUESTION_CHARACTERS
from kb.model.progress import SILENT, Progress

# Looking for edits costs as much as a question does, so a batch looks only this often.
_SECONDS_BETWEEN_LOOKS = 0.25

Result = TypeVar("Result")


class Answerer:
    def __init__(self, root: Path, progress: Progress = SILENT) -> None:
        self._root, self._progress = root, progress
        self._top = Path()
        self._knowledge: Knowledge | None = None
        self._looked = 0.0
        self._lock = threading.RLock()

    def ask(
        self,
        question: str,
        lang: str | None = None,
        *,
        explain: bool = False,
        fallback: str = "en",
        rel: str = "",
    ) -> Reply:
        """Replies in `lang`, else in the question's language, else in `fallback`."""
        if len(question) > QUESTION_CHARACTERS:
            raise KbError(
                f"the question is over the limit of {QUESTION_CHARACTERS:,} characters; shorten it"
            )
        require_language(lang or fallback)
        if rel:
            require_level(rel)
        text = question.encode("utf-8", "replace").decode()

        def work(knowledge: Knowledge) -> Reply:
            reading = read_question(knowledge, text, lang or fallback, rel)
            reply, rankings = answer(knowledge, text, reading, lang or reading.lang)
            # Not in the scorer, which the site shares: no site is built from a faulty base.
            if knowledge.tables.require(records.ENTRIES)["problems"]:
                missing = knowledge.labels["entries_missing"][reply.lang]
                reply = replace(reply, notices=[*reply.notices, missing])
            if explain and rankings:
                return replace(reply, explanation=explaining.explain(knowledge, rankings))
            return reply

        # Its entries are those that the tables keep for the next question.
        return copied(self._using(work))

    def ban_list_pointer(self, reply: Reply) -> Reply | None:
        """The reply to give instead, if the question asks for a format's banned cards."""
        if not ban_lists.may_ask_for_one(reply):
            return None
        return self._using(lambda knowledge: ban_lists.pointer(knowledge, reply))

    def cards_named(self, name: str) -> tuple[list[str], bool]:
        """The cards that [[name]] would mean in a question, and whether it is misspelt."""
        text = "[[" + re.sub(r"[][|]", " ", name[:NAME_CHARACTERS]) + "]]"
        found = self._using(lambda known: find_cards(known, text, known.grammar.words(text), "en"))
        return (list(found[0].cards), found[0].is_slip) if found else ([], False)

    def complete(self, start: str) -> list[str]:
        """The card names that start so, most played first."""
        key = name_key(start)
        found = self._using(lambda knowledge: completions(knowledge.tables, key))
        return list(dict.fromkeys(name for name, _ in found if name_key(name).startswith(key)))

    def problem_count(self) -> int:
        """Faults met while indexing, each of which may have hidden an entry."""
        return self._using(lambda knowledge: knowledge.tables.require(records.ENTRIES)["problems"])

    def sound_tables(self) -> Tables:
        """For those who read the whole index."""
        self._using(lambda knowledge: knowledge.tables.verify())
        return self.knowledge().tables

    def knowledge(self) -> Knowledge:
        if self._knowledge is None or time.monotonic() - self._looked > _SECONDS_BETWEEN_LOOKS:
            top = index_file(self._root)
            if self._knowledge is None or top != self._top:
                self._close()
                self._top = top
                self._knowledge = Knowledge(open_tables(self._root, top, self._progress))
            self._looked = time.monotonic()
        return self._knowledge

    def _using(self, work: Callable[[Knowledge], Result]) -> Result:
        with self._lock:
            try:
                return work(self.knowledge())
            except sqlite3.DatabaseError:
                from kb.answer.index.building import remove_layers

                self._close()
                # Otherwise another command has only replaced it, after an edit.
                if self._top == index_file(self._root):
                    self._progress.notice("The index is damaged; rebuilding it.")
                    remove_layers(self._top.parent)
                return work(self.knowledge())

    def _close(self) -> None:
        """Windows cannot delete a file that is open."""
        if self._knowledge:
            self._knowledge.tables.close()
        self._knowledge = None
