"""What commands share: the base, and the --lang and --json options."""

import os
from typing import TYPE_CHECKING

import click

from kb.cli.output import TerminalProgress
from kb.model.languages import LANGUAGES

if TYPE_CHECKING:
    from kb.api import KnowledgeBase
    from kb.store.base import Base


def locale_language() -> str:
    settings = (os.environ.get(name) for name in ("KB_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    return "fr" if next(filter(None, settings), "").startswith("fr") else "en"


language_choice = click.Choice(LANGUAGES, case_sensitive=False)
lang_option = click.option(
    "--lang",
    type=language_choice,
    default=locale_language,
    help="The language to print in. Default: KB_LANG, else your locale's.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def open_kb() -> "KnowledgeBase":
    from kb.api import KnowledgeBase

    return KnowledgeBase(click.get_current_context().find_root().obj, TerminalProgress())


def open_base() -> "Base":
    from kb.store.base import Base

    knowledge = open_kb()
    return Base(knowledge.root, knowledge.progress)


def mention_problems(count: int) -> None:
    TerminalProgress().mention_problems(count)
