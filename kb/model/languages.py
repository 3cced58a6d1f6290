"""The languages of a base."""

from collections.abc import Mapping
from typing import TypeVar

from kb.model.errors import KbError

LANGUAGES = ("en", "fr")

Value = TypeVar("Value")


def require_language(lang: str) -> None:
    if lang not in LANGUAGES:
        raise KbError(f"unknown language '{lang}'; use one of: {', '.join(LANGUAGES)}")


def available(versions: Mapping[str, object], lang: str) -> str:
    """`lang` when there is a version in it, else the language that there is one in."""
    return lang if lang in versions else next(iter(versions), lang)


def pick(versions: Mapping[str, Value], lang: str) -> Value:
    return versions[available(versions, lang)]
