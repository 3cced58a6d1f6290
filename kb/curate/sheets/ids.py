"""The id of a row that gives none: the same for the same question, another for any other."""

import hashlib
import re

from kb.importers.wording import excerpt
from kb.language.fingerprints import text_fingerprint
from kb.language.folding import fold, slug
from kb.model.errors import KbError
from kb.model.rulings import Ruling
from kb.store.base import Base

# Words, and every sign but the punctuation of a sentence.
_TELLING = re.compile(r"""\w+|[+-](?=[0-9x])|[^\w\s.,;:!?'"“”«»()¿—-]""")


class RowIds:
    def __init__(self, base: Base) -> None:
        self._base = base
        # The question that each id went to, in this import.
        self._given: dict[str, str] = {}

    def id_for(self, question: str) -> str:
        """Raises `KbError` when it cannot be told whether a stored ruling is this one."""
        key, short = _key(question), _short_id(question)
        # The short id, which bases already hold, is blind to rule numbers and signs.
        long = slug(f"{short} {hashlib.sha256(key.encode()).hexdigest()[:8]}")
        holder = self._base.rulings.get(short)
        if long in self._base.rulings:
            return long
        if holder is None:
            return short if self._given.setdefault(short, key) == key else long
        if asks(holder, question):
            return short
        if any(_short_id(wording.question) == short for wording in holder.wordings.values()):
            return long
        raise KbError(
            f"{short} may be this ruling, reworded (“{excerpt(holder.wording().question, 200)}”); "
            "add an id column, with that id if it is and a new one if it is not"
        )


def asks(ruling: Ruling, question: str) -> bool:
    """Whether this is its question, in either language, however it is typed."""
    return any(_key(wording.question) == _key(question) for wording in ruling.wordings.values())


def _key(question: str) -> str:
    return " ".join(_TELLING.findall(fold(question).replace("'", "")))


def _short_id(question: str) -> str:
    words = excerpt(slug(question).replace("-", " "), 40)
    return slug(f"{words} {text_fingerprint(question)[:4]}")
