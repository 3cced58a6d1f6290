"""The questions that got no answer, one a line, as `kb ask --batch` reads them."""

import os
import re
import threading
from pathlib import Path

from kb.model.progress import Progress

# A mention as Discord sends it, as a member types it, and an e-mail address.
_PERSON = re.compile(r"<@[!&]?[0-9]+>|[\w.+-]*@(?![0-9]{4}-[0-9]{2}-)\w[\w.#-]*")
# A spreadsheet would run a line that starts so.
_FORMULA_STARTS = ("=", "+", "-", "@")


class Unanswered:
    def __init__(self, path: Path, progress: Progress) -> None:
        self._path, self._progress = path, progress
        self._lock = threading.Lock()
        # A wrong path fails now, and not at the first question.
        path.open("ab").close()

    def keep(self, question: str) -> bool:
        """A full disk must not cost a member the reply."""
        printable = "".join(char if char.isprintable() else " " for char in question)
        line = " ".join(_PERSON.sub("…", printable).split())
        line = f"'{line}" if line.startswith(_FORMULA_STARTS) else line
        try:
            # Opened each time, so that a moderator may empty or delete it.
            with self._lock, self._path.open("a+b") as file:
                file.seek(max(file.seek(0, os.SEEK_END) - 1, 0))
                is_mid_line = file.read(1) not in (b"", b"\n")
                file.write(b"\n" * is_mid_line + f"{line}\n".encode())
        except OSError as error:
            self._progress.notice(
                f"warning: {self._path}: {error.strerror}; a question was not kept"
            )
            return False
        return True
