"""A rulings knowledge base and question tool for Magic: The Gathering.

>>> import kb
>>> reply = kb.open().ask("what happens if I blink a manifested Aura?")  # doctest: +SKIP
"""

from os import PathLike

from kb.answer.reply import Reply
from kb.api import KnowledgeBase
from kb.model.errors import KbError, NotFoundError

__all__ = ["KbError", "KnowledgeBase", "NotFoundError", "Reply", "open"]


def open(path: str | PathLike[str] | None = None) -> KnowledgeBase:
    """Opens the base at `path`; by default KB_BASE, else the enclosing base, else your own."""
    return KnowledgeBase(path)
