"""Typed access to a YAML mapping. A fault is recorded with its line, and reading goes on."""

import datetime
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from kb.files.suggestions import suggestion
from kb.files.yaml_tree import Map, read_yaml
from kb.model.errors import FileError, Place, Problem
from kb.model.languages import LANGUAGES


class Fields:
    def __init__(self, mapping: Map, path: Path, problems: list[Problem]) -> None:
        self.mapping = mapping
        self.path = path
        self.problems = problems

    @staticmethod
    def read(path: Path, problems: list[Problem]) -> "Fields | None":
        """The top of a file; None, with a problem recorded, when it cannot be read."""
        try:
            document = read_yaml(path)
        except FileError as error:
            problems.append(error.problem)
            return None
        if isinstance(document, Map):
            problems += document.losses
            return Fields(document, path, problems)
        cause = "the file does not start with a `name: value` field"
        problems.append(Problem(Place(path), cause, "see docs/formats.md"))
        return None

    def place(self, key: str = "") -> Place:
        return Place(self.path, self.mapping.lines.get(key, self.mapping.line))

    def report(self, key: str, cause: str, remedy: str, *, warning: bool = False) -> None:
        self.problems.append(Problem(self.place(key), cause, remedy, warning))

    def allow(self, *known: str) -> None:
        for key in self.mapping:
            if key not in known:
                self.report(key, f"unknown field '{key}'", suggestion(key, known))

    def text(self, key: str, *, required: bool = False) -> str:
        value = self.mapping.get(key, "")
        if not isinstance(value, str):
            self.report(key, f"'{key}' is not text", "put it in quotes")
            return ""
        if required and not value.strip():
            self.report(key, f"missing field '{key}'", "add it")
        return value.strip()

    def choice(self, key: str, choices: Collection[str]) -> str:
        value = self.text(key).lower()
        if value in choices:
            return value
        cause = f"unknown {key} '{value}'" if value else f"missing field '{key}'"
        self.report(key, cause, f"write one of: {', '.join(choices)}")
        return ""

    def optional_choice(self, key: str, choices: Collection[str]) -> str:
        return self.choice(key, choices) if self.mapping.get(key) else ""

    def flag(self, key: str) -> bool:
        return key in self.mapping and self.choice(key, ("true", "false")) == "true"

    def date(self, key: str) -> str:
        value = self.text(key, required=True)
        if value and not is_date(value):
            self.report(key, f"'{value}' is not a date", "write it as YYYY-MM-DD")
            return ""
        return value

    def texts(self, key: str) -> tuple[str, ...]:
        items = self._items(key)
        if not all(isinstance(item, str) for item in items):
            self.report(key, f"an item of '{key}' is not text", "put it in quotes")
        return tuple(item.strip() for item in items if isinstance(item, str) and item.strip())

    def localized(self, key: str, *, required: bool = False) -> dict[str, str]:
        """`{en: …, fr: …}`, or one text for both languages."""
        if isinstance(self.mapping.get(key), Map) and (versions := self.child(key)):
            versions.allow(*LANGUAGES)
            found = {lang: text for lang in LANGUAGES if (text := versions.text(lang))}
            if required and not found:
                self.report(key, f"'{key}' is empty", "fill it in")
            return found
        text = self.text(key, required=required)
        return dict.fromkeys(LANGUAGES, text) if text else {}

    def child(self, key: str) -> "Fields | None":
        value = self.mapping.get(key)
        if isinstance(value, Map):
            return Fields(value, self.path, self.problems)
        if value:
            self.report(key, f"'{key}' should hold fields", "indent `name: value` lines under it")
        return None

    def children(self, key: str, *, shorthand: str = "") -> list["Fields"]:
        """A list of mappings. With `shorthand`, a bare text item stands for that one field."""
        found = []
        for item in self._items(key):
            if shorthand and isinstance(item, str):
                expanded = Map(self.place(key).line)
                expanded[shorthand] = item
                item = expanded
            if isinstance(item, Map):
                found.append(Fields(item, self.path, self.problems))
            else:
                self.report(key, f"an item of '{key}' has no fields", "see docs/formats.md")
        return found

    def _items(self, key: str) -> list[Any]:
        value = self.mapping.get(key) or []
        return value if isinstance(value, list) else [value]


def is_date(text: str) -> bool:
    try:
        datetime.date.fromisoformat(text)
    except ValueError:
        return False
    return re.fullmatch(r"\d{4}-\d\d-\d\d", text) is not None


def is_address(text: str) -> bool:
    """Whether it can be taken apart as one, whatever its scheme."""
    try:
        urlsplit(text)
    except ValueError:
        return False
    return True
