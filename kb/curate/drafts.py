"""A ruling as its writer types it: plain text answers, kept on disk until it is saved."""

import datetime
import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from kb.catalog.catalog import Catalog
from kb.catalog.labels import label
from kb.curate.citing import dating_advice, read_citation
from kb.curate.saving import completed, completed_card, written_ids
from kb.files import atomic
from kb.files.fields import is_date
from kb.files.locations import user_base
from kb.files.suggestions import suggestion
from kb.language.folding import slug
from kb.language.grammar import load_grammar
from kb.language.vocabulary import alternatives
from kb.model import numbers
from kb.model.errors import KbError
from kb.model.languages import LANGUAGES
from kb.model.references import device_name_fault, is_name
from kb.model.rulings import WORDING_FIELDS, CardCitation, FormerAnswer, Ruling, RulingWording
from kb.store.base import Base

DEFAULT_TOPIC = "local"
_ID_WORDS = 5

# By field: "fr.question", "cites", "author"… A list has an item a line.
Answers = dict[str, str]


class Draft:
    """Kept with the user's own files: it is neither the base's content nor a cache."""

    def __init__(self, base: Base, name: str) -> None:
        key = hashlib.sha256(os.fsencode(base.root.resolve() / name)).hexdigest()[:16]
        self._path = user_base().parent / "drafts" / f"{key}.json"
        self._progress = base.progress

    def load(self) -> Answers:
        try:
            return {key: str(text) for key, text in json.loads(self._path.read_bytes()).items()}
        except (OSError, ValueError, AttributeError):
            return {}

    def keep(self, answers: Mapping[str, str]) -> None:
        try:
            atomic.write_text(self._path, json.dumps(answers))
        except OSError as error:
            self._progress.notice(f"warning: no draft is kept in {self._path} ({error.strerror})")

    def discard(self) -> None:
        with suppress(OSError):
            self._path.unlink()


def today() -> str:
    return datetime.date.today().isoformat()


def answers_of(ruling: Ruling) -> Answers:
    answers = {
        f"{lang}.{field}": text if isinstance(text, str) else "\n".join(text)
        for lang, wording in ruling.wordings.items()
        for field, text in asdict(wording).items()
    }
    return answers | {
        "cites": "\n".join(str(citation.rule) for citation in ruling.cites),
        "cards": "\n".join(card.name for card in ruling.cards),
    }


def ruling_from(catalog: Catalog, answers: Mapping[str, str], old: Ruling | None = None) -> Ruling:
    """A new ruling, or `old` with the fields that were answered. Raises `KbError` on a bad one."""
    start = old or Ruling("", DEFAULT_TOPIC, {}, {}, today(), "community", "")
    changes = {
        field: read_field(catalog, field, text, start, answers.get("date", ""))
        for field, text in answers.items()
        if "." not in field and (text or field in ("cites", "cards"))
    }
    ruling = replace(start, wordings=_wordings(answers_of(start) | dict(answers)), **changes)
    if old is None:
        if not ruling.author:
            raise KbError("a ruling needs its author's name; give --author, or set KB_AUTHOR")
        source = ruling.source or dict.fromkeys(LANGUAGES, ruling.author)
        ruling = replace(ruling, id=ruling.id or new_id(catalog.base, answers), source=source)
    elif ruling.wordings != old.wordings:
        ruling = _reworded(catalog, old, ruling)
    return completed(catalog.base, ruling)


def read_field(catalog: Catalog, field: str, text: str, old: Ruling | None, date: str) -> Any:
    """The value of a `Ruling` field. What `old` already cites keeps its fingerprint.

    `date` is the one typed for the ruling, if any: bare rule numbers are read as of that day.
    """
    base = catalog.base
    items = _items(text)
    match field:
        case "id" | "topic" if (fault := device_name_fault(slug(text))) and text not in base.topics:
            raise KbError(fault)
        case "cites":
            cited = {str(citation.rule): citation for citation in old.cites} if old else {}
            return tuple(cited.get(item) or read_citation(base, item, date) for item in items)
        case "cards":
            named = {card.name: card for card in old.cards} if old else {}
            return tuple(named.get(n) or completed_card(base, CardCitation(n)) for n in items)
        case "twins":
            _require_known("twin", items, base.rulings)
            return tuple(items)
        case "concepts":
            names = [name for item in items for name in alternatives(item)]
            _require_known("concept", names, catalog.lexicon.concepts)
            return tuple(items)
        case "source":
            return dict.fromkeys(LANGUAGES, text)
        case "topic" if text not in base.topics:
            if not slug(text):
                raise KbError(f"'{text}' cannot name a topic; use letters and digits")
            return slug(text)
        case "id" if not is_name(text):
            raise KbError(f"'{text}' cannot be an id; use a-z, 0-9 and hyphens")
        case "id" if text in written_ids(base):
            raise KbError(f"'{text}' is taken; choose another id, or run `kb add --edit {text}`")
        case "date" if not is_date(text):
            raise KbError(f"'{text}' is not a date; write it as YYYY-MM-DD")
    return text


def advice(base: Base, answers: Mapping[str, str], ruling: Ruling, lang: str) -> list[str]:
    """Warnings on the answers that made this ruling. None stops it from being saved."""
    date = answers.get("date", "")
    bare = [typed for typed in _items(answers.get("cites", "")) if numbers.bare(typed)]
    found = [dating_advice(base, read_citation(base, typed, date), date, lang) for typed in bare]
    if any(w.is_yes_or_no and f"{x}.verdict" in answers for x, w in ruling.wordings.items()):
        found.append(label("curate.yes_or_no", lang))
    return list(filter(None, found))


def new_id(base: Base, answers: Mapping[str, str]) -> str:
    """The first telling words of the question."""
    grammar = load_grammar()
    lang = next((lang for lang in LANGUAGES if answers.get(f"{lang}.question")), "en")
    words = grammar.plain_words(answers.get(f"{lang}.question", ""))
    telling = [word for word in words if word not in grammar.languages[lang].stop]
    stem = slug(" ".join(telling[:_ID_WORDS])) or "ruling"
    taken = written_ids(base)
    names = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2)))
    return next(name for name in names if name not in taken)


def _items(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _wordings(answers: Mapping[str, str]) -> dict[str, RulingWording]:
    wordings = {}
    for lang in LANGUAGES:
        question, verdict, explanation, example, phrasings = (
            answers.get(f"{lang}.{field}", "").strip() for field in WORDING_FIELDS
        )
        if question and verdict:
            others = tuple(filter(None, phrasings.split("\n")))
            wordings[lang] = RulingWording(question, verdict, explanation, example, others)
        elif question or verdict or explanation or example or phrasings:
            raise KbError(f"the '{lang}' text lacks a question or a verdict; give both")
    if not wordings:
        raise KbError("a ruling needs a question and a verdict; give both")
    return wordings


def _reworded(catalog: Catalog, old: Ruling, ruling: Ruling) -> Ruling:
    """Nobody has signed off the new words. An answer overturned by a change stays, dated."""
    overturned = {
        lang: wording.verdict
        for lang, wording in old.wordings.items()
        if wording.verdict != ruling.wording(lang).verdict
    }
    # A proposal's verdict was never given to anyone, so it is no former answer.
    published = catalog.base.rulings.get(old.id)
    if (
        overturned
        and published
        and published.wordings == old.wordings
        and catalog.needs_review(old)
    ):
        history = (*old.history, FormerAnswer(old.date, overturned))
        ruling = replace(ruling, history=history, date=today())
    return replace(ruling, reviewed=None, draft=False)


def _require_known(kind: str, names: list[str], known: Mapping[str, object]) -> None:
    for name in names:
        if name not in known:
            raise KbError(f"unknown {kind} '{name}'; {suggestion(name, known, 'leave it out')}")
