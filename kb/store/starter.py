"""The starter content entry by entry, and a base's record of which version of each it was given."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from kb.files import atomic
from kb.files.fields import Fields
from kb.files.locations import bundled
from kb.files.yaml_patching import as_read
from kb.files.yaml_tree import Map, read_yaml
from kb.files.yaml_writing import dump_yaml
from kb.model.errors import FileError, Problem
from kb.store.ruling_files import FORMER_FOLDER

STARTER_SET = "aube"
QUESTIONS_FILE = "questions.yaml"
RECORD_FILE = "starter.yaml"
# The lists that hold entries, and the field that names an entry of each.
ENTRY_KEYS = {"rulings": "id", "rules": "number", "questions": "question"}

_PREFIXES = {"rulings": "", "rules": f"{STARTER_SET}:", "questions": "question:"}
_RECORD_HEADER = (
    "# Lets `kb update` tell your edits from ours. Keep this file, and do not edit it.\n"
)


@dataclass(frozen=True)
class FileEntry:
    """An entry as its file has it. With no `list_name`, it is a whole file: a set's header."""

    path: Path
    list_name: str
    fields: Mapping[str, Any]
    # The rest of its file, such as the title of its topic.
    header: Mapping[str, Any]

    @property
    def key(self) -> str:
        return str(self.fields.get(ENTRY_KEYS[self.list_name], "")).strip()

    @property
    def name(self) -> str:
        return _PREFIXES[self.list_name] + self.key if self.list_name else STARTER_SET

    @cached_property
    def digest(self) -> str:
        """Blind to comments and layout."""
        content = json.dumps(as_read(self.fields), sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Record:
    # Of the program that last brought starter content.
    version: str
    digests: Mapping[str, str]


def question_name(question: str) -> str:
    """As the record names an expected answer."""
    return _PREFIXES["questions"] + question.strip()


def starter_files() -> dict[str, Path]:
    """The bundled content, by its path within a base."""
    files = {
        f"{folder}/{path.name}": path
        for folder in ("rulings", f"rulings/{FORMER_FOLDER}", f"rules/{STARTER_SET}")
        for path in sorted(bundled(folder).glob("*.yaml"))
    }
    return files | {QUESTIONS_FILE: bundled(QUESTIONS_FILE)}


def file_entries(paths: Iterable[Path]) -> dict[str, FileEntry]:
    found: dict[str, FileEntry] = {}
    for path in paths:
        document = read_yaml(path)
        if not isinstance(document, Map):
            continue
        header = {name: value for name, value in document.items() if name not in ENTRY_KEYS}
        entries = [
            FileEntry(path, name, fields, header)
            for name in ENTRY_KEYS
            for fields in document.get(name, ())
            if isinstance(fields, Map)
        ]
        if path.stem == "set" and path.parent.name == STARTER_SET:
            entries.append(FileEntry(path, "", document, {}))
        for entry in entries:
            found.setdefault(entry.name, entry)
    return found


def program_version() -> str:
    from importlib import metadata

    try:
        return metadata.version("judge-kb")
    except metadata.PackageNotFoundError:
        return "0"


def is_record(path: Path) -> bool:
    return path.read_bytes().startswith(_RECORD_HEADER.encode())


def read_record(root: Path) -> Record | None:
    if not (root / RECORD_FILE).exists():
        return None
    problems: list[Problem] = []
    document = Fields.read(root / RECORD_FILE, problems)
    entries = document.child("entries") if document else None
    if document is None or entries is None:
        place = document.place() if document else problems[0].place
        remedy = "restore it, or delete it and run `kb update`"
        raise FileError(Problem(place, "the record of starter entries is damaged", remedy))
    return Record(document.text("version"), {name: entries.text(name) for name in entries.mapping})


def record_text(digests: Mapping[str, str]) -> str:
    record = {"version": program_version(), "entries": dict(sorted(digests.items()))}
    return _RECORD_HEADER + dump_yaml(record)


def write_record(root: Path, digests: Mapping[str, str]) -> None:
    atomic.write_text(root / RECORD_FILE, record_text(digests))
