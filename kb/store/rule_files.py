"""An edition on disk: set.yaml, one file a section, and glossary.yaml."""

import shutil
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from kb.files import atomic
from kb.files.fields import Fields
from kb.files.yaml_tree import yaml_files
from kb.files.yaml_writing import dump_yaml
from kb.model import numbers
from kb.model.errors import Problem
from kb.model.languages import LANGUAGES
from kb.model.numbering import COMPREHENSIVE, NUMBERINGS, SECTIONS, Numbering
from kb.model.policy import PENALTIES, POLICY_SETS
from kb.model.references import OFFICIAL_SET, EditionRef
from kb.model.rules import (
    AUTHORITIES,
    FAN_ROLE,
    POLICY_ROLE,
    ROLES,
    RULES_ROLE,
    Edition,
    Rule,
    RuleWording,
    Term,
    with_parts,
)

_SET_FIELDS = (
    *("title", "authority", "languages", "source", "author", "concepts"),
    *("preamble", "imported_from", "role", "numbering"),
)


def set_file(folder: Path) -> Path | None:
    return next((path for path in yaml_files(folder) if path.stem == "set"), None)


def read_edition(ref: EditionRef, folder: Path, problems: list[Problem]) -> Edition | None:
    """None when the set does not say what it is: it must never pass as official by default."""
    header = Fields.read(set_file(folder) or folder / "set.yaml", problems)
    if header is None:
        return None
    header.allow(*_SET_FIELDS)
    authority = header.choice("authority", AUTHORITIES)
    if not authority:
        return None
    languages = _read_languages(header)
    role = _read_role(ref.set, header)
    numbering = _read_numbering(role, header)
    rules: dict[str, Rule] = {}
    glossary: dict[str, Term] = {}
    for path in yaml_files(folder):
        if path.stem != "set" and (document := Fields.read(path, problems)):
            document.allow("rules", "glossary")
            for entry in document.children("rules"):
                _read_rule(entry, ref, numbering, languages, rules)
            for entry in document.children("glossary"):
                entry.allow("term", "text")
                if name := entry.text("term", required=True):
                    glossary[name] = Term(ref, name, entry.text("text"), entry.place())
    # Stable, so that a repeated number keeps its place within its section.
    ordered = sorted(rules, key=lambda n: (numbers.sort_key(numbers.section(n)), "." in n))
    return Edition(
        ref=ref,
        title=header.localized("title") or {"en": ref.set},
        authority=authority,
        languages=languages,
        rules=with_parts({number: rules[number] for number in ordered}),
        glossary=glossary,
        source=header.localized("source"),
        author=header.text("author"),
        concepts=header.texts("concepts"),
        preamble=header.text("preamble"),
        imported_from=header.text("imported_from"),
        role=role,
        numbering=numbering,
    )


def read_role(set_name: str, folder: Path | None) -> str:
    """From set.yaml alone. Its faults are reported when the edition is read."""
    path = folder and set_file(folder)
    header = Fields.read(path, []) if path else None
    if header:
        return _read_role(set_name, header)
    return POLICY_ROLE if set_name in POLICY_SETS else _default_role(set_name)


def _default_role(set_name: str) -> str:
    return RULES_ROLE if set_name == OFFICIAL_SET else FAN_ROLE


def _default_numbering(role: str) -> Numbering:
    return SECTIONS if role == POLICY_ROLE else COMPREHENSIVE


def _read_role(set_name: str, header: Fields) -> str:
    role = header.choice("role", ROLES) if "role" in header.mapping else ""
    if role not in ("", FAN_ROLE) and header.text("authority").lower() != "official":
        header.report("role", f"only an official set can have the role '{role}'", "remove it")
        return FAN_ROLE
    return role or _default_role(set_name)


def _read_numbering(role: str, header: Fields) -> Numbering:
    name = header.choice("numbering", NUMBERINGS) if "numbering" in header.mapping else ""
    return NUMBERINGS[name] if name else _default_numbering(role)


def _read_languages(header: Fields) -> tuple[str, ...]:
    named = [lang.lower() for lang in header.texts("languages")]
    for lang in named:
        if lang not in LANGUAGES:
            remedy = f"write [{', '.join(LANGUAGES)}], or one of them"
            header.report("languages", f"unknown language '{lang}'", remedy)
    return tuple(lang for lang in named if lang in LANGUAGES) or LANGUAGES


def _read_rule(
    entry: Fields,
    edition: EditionRef,
    numbering: Numbering,
    languages: tuple[str, ...],
    rules: dict[str, Rule],
) -> None:
    entry.allow("number", "penalty", "concepts", *LANGUAGES)
    number = entry.text("number", required=True).removesuffix(".")
    if not numbering.allows(number):
        if number:
            entry.report(
                "number", f"'{number}' is not a rule number", f"write it like {numbering.example}"
            )
        return
    if number in rules:
        cause = f"duplicate number {number} (first at {rules[number].place})"
        entry.report("number", cause, f"renumber it, or write {number}-bis")
        return
    wordings = {lang: _read_wording(text) for lang in LANGUAGES if (text := entry.child(lang))}
    for lang in languages:
        if lang not in wordings:
            entry.report("", f"rule {number} has no '{lang}' translation", f"add `{lang}:`")
    if wordings:
        penalty = entry.optional_choice("penalty", PENALTIES)
        rules[number] = Rule(
            edition, number, wordings, entry.texts("concepts"), entry.place(), numbering, penalty
        )


def _read_wording(text: Fields) -> RuleWording:
    text.allow("title", "text", "examples", "notes", "phrasings")
    title = text.text("title")
    return RuleWording(
        title=title,
        text=text.text("text", required=not title),
        examples=text.texts("examples"),
        notes=text.texts("notes"),
        phrasings=text.texts("phrasings"),
    )


def write_edition(edition: Edition, folder: Path, beside: Mapping[str, str] | None = None) -> None:
    """Replaces the folder's YAML in one step, with the text files `beside`. The rest stays."""
    with atomic.staged_folder(folder) as staged:
        for name, document in _documents(edition).items():
            (staged / f"{name}.yaml").write_text(dump_yaml(document), "utf-8", newline="")
        replaced = set(yaml_files(folder))
        for path in folder.iterdir() if folder.is_dir() else ():
            if path.is_dir():
                shutil.copytree(path, staged / path.name, symlinks=True)
            elif path not in replaced:
                shutil.copy2(path, staged, follow_symlinks=False)
        for name, text in (beside or {}).items():
            (staged / name).write_text(text, "utf-8", newline="")


def _documents(edition: Edition) -> dict[str, dict[str, Any]]:
    documents: dict[str, dict[str, Any]] = {
        "set": {
            "title": edition.title,
            "authority": edition.authority,
            "languages": edition.languages,
            "source": edition.source,
            "author": edition.author,
            "concepts": edition.concepts,
            "preamble": edition.preamble,
            "imported_from": edition.imported_from,
        }
    }
    if edition.role not in (FAN_ROLE, _default_role(edition.ref.set)):
        documents["set"]["role"] = edition.role
    if edition.numbering != _default_numbering(edition.role):
        documents["set"]["numbering"] = edition.numbering.name
    for rule in edition.rules.values():
        section = numbers.section(rule.number)
        document = documents.setdefault("chapters" if rule.is_chapter else section, {})
        wordings = {lang: asdict(wording) for lang, wording in rule.wordings.items()}
        entry = {
            "number": rule.number,
            "penalty": rule.penalty,
            **wordings,
            "concepts": rule.concepts,
        }
        document.setdefault("rules", []).append(entry)
    if edition.glossary:
        terms = [{"term": term.name, "text": term.text} for term in edition.glossary.values()]
        documents["glossary"] = {"glossary": terms}
    return documents
