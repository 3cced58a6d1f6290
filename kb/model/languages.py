"""The languages of a base."""

from collections.abc import Mapping
from typing import TypeVar

LANGUAGES = ("en", "fr")

Value = TypeVar("Value")


def available(versions: Mapping[str, object], lang: str) -> str:
    """`lang` when there is a version in it, else the language that there is one in."""
    return lang if lang in versions else next(iter(versions), lang)


def pick(versions: Mapping[str, Value], lang: str) -> Value:
    return versions[available(versions, lang)]
