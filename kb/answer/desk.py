"""Answers questions on one base, keeping the index fresh."""

import json
import sqlite3
import time
from dataclasses import replace
from pathlib import Path

from kb.answer.answering import answer
from kb.answer.knowledge import Knowledge
from kb.answer.layers import layer_files, open_tables
from kb.answer.reply import Reply
from kb.model.errors import KbError
from kb.model.languages import LANGUAGES
from kb.model.limits import QUESTION_CHARACTERS
from kb.model.progress import SILENT, Progress

# Looking for edits costs more than a question does, so a batch looks only this often.
_SECONDS_BETWEEN_LOOKS = 0.25


class Desk:
    def __init__(self, root: Path, progress: Progress = SILENT) -> None:
        self._root, self._progress = root, progress
        self._files: dict[str, Path] = {}
        self._knowledge: Knowledge | None = None
        self._looked = 0.0

    def ask(
        self, question: str, lang: str | None = None, *, explain: bool = False, fallback: str = "en"
    ) -> Reply:
        """Replies in `lang`, else in the question's language, else in `fallback`."""
        if len(question) > QUESTION_CHARACTERS:
            raise KbError(
                f"the question is over the limit of {QUESTION_CHARACTERS:,} characters; shorten it"
            )
        if lang not in (None, *LANGUAGES):
            raise KbError(f"unknown language '{lang}'; use one of: {', '.join(LANGUAGES)}")
        question = question.encode("utf-8", "replace").decode()
        try:
            reply, reasons = answer(self.knowledge(), question, lang, fallback)
        except (sqlite3.DatabaseError, json.JSONDecodeError):
            self._discard_index()
            reply, reasons = answer(self.knowledge(), question, lang, fallback)
        return replace(reply, explanation=reasons) if explain else reply

    def knowledge(self) -> Knowledge:
        if self._knowledge is None or time.monotonic() - self._looked > _SECONDS_BETWEEN_LOOKS:
            files = layer_files(self._root)
            if self._knowledge is None or files != self._files:
                self._files = files
                try:
                    self._knowledge = self._open()
                except (sqlite3.DatabaseError, json.JSONDecodeError):
                    self._discard_index()
                    self._knowledge = self._open()
            self._looked = time.monotonic()
        return self._knowledge

    def problem_count(self) -> int:
        """Faults met while indexing, each of which may have hidden an entry."""
        return int(self.knowledge().tables.get("entries")["problems"])

    def _open(self) -> Knowledge:
        return Knowledge(open_tables(self._root, self._files, self._progress))

    def _discard_index(self) -> None:
        self._progress.notice("The index is damaged; rebuilding it.")
        self._knowledge = None
        for path in self._files["lexicon"].parent.glob("*.sqlite"):
            path.unlink(missing_ok=True)
