"""Topics on disk: the files of rulings/."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from kb.files.decoding import from_system
from kb.files.fields import Fields
from kb.files.yaml_tree import as_tree
from kb.language.fingerprints import is_fingerprint
from kb.language.folding import slug
from kb.model.errors import Problem
from kb.model.languages import LANGUAGES
from kb.model.policy import PENALTIES, RULING_LEVELS
from kb.model.references import RuleRef, is_name
from kb.model.rules import AUTHORITIES
from kb.model.rulings import (
    MODEL_AUTHOR,
    WORDING_FIELDS,
    CardCitation,
    Citation,
    FormerAnswer,
    Ruling,
    RulingWording,
    SignOff,
    Topic,
)
from kb.store.families import families

# Within rulings/, for the files of topics whose rulings have all moved.
FORMER_FOLDER = "former"

_FIELDS = (
    *("id", *LANGUAGES, "concepts", "twins", "cards", "about_cards", "cites", "history", "notes"),
    *("source", "date", "authority", "author", "reviewed", "superseded_by", "draft"),
    *("rel", "penalty"),
)


def read_topic(path: Path, problems: list[Problem]) -> Topic | None:
    """What one file holds of its topic."""
    document = Fields.read(path, problems)
    if document is None:
        return None
    document.allow("topic", "title", "family", "moved", "rulings")
    declared = document.text("topic")
    topic = topic_name(path, declared)
    rulings = (read_ruling(entry, topic) for entry in document.children("rulings"))
    return Topic(
        topic,
        document.localized("title") or {"en": declared or from_system(path.stem)},
        tuple(ruling for ruling in rulings if ruling),
        document.place(),
        document.choice("family", families()) if document.mapping.get("family") else "",
        document.texts("moved"),
    )


def topic_name(path: Path, declared: str) -> str:
    return slug(declared) or slug(from_system(path.stem)) or "topic"


def joined(first: Topic, second: Topic) -> Topic:
    """Two files of one topic. The first to give a title or a family decides it."""
    is_untitled = list(first.title) == ["en"] and slug(first.title["en"]) == first.id
    main = second if is_untitled and second.title != first.title else first
    return replace(
        main,
        rulings=first.rulings + second.rulings,
        family=first.family or second.family,
        moved=first.moved + second.moved,
    )


def read_ruling(entry: Fields, topic: str) -> Ruling | None:
    """None when it lacks what a reader must see: an id, a verdict or its authority."""
    entry.allow(*_FIELDS)
    ruling = Ruling(
        id=entry.text("id", required=True),
        topic=topic,
        wordings={
            lang: wording
            for lang in LANGUAGES
            if (text := entry.child(lang)) and (wording := _read_wording(text))
        },
        source=entry.localized("source", required=True),
        date=entry.date("date"),
        authority=entry.choice("authority", AUTHORITIES),
        author=entry.text("author", required=True),
        concepts=entry.texts("concepts"),
        about_cards=entry.texts("about_cards"),
        rel=entry.optional_choice("rel", RULING_LEVELS),
        penalty=entry.optional_choice("penalty", PENALTIES),
        twins=entry.texts("twins"),
        cards=tuple(_read_card(card) for card in entry.children("cards", shorthand="name")),
        cites=tuple(filter(None, map(read_citation, entry.children("cites", shorthand="rule")))),
        history=tuple(_read_former_answer(former) for former in entry.children("history")),
        notes=entry.texts("notes"),
        reviewed=_read_sign_off(sign_off) if (sign_off := entry.child("reviewed")) else None,
        superseded_by=entry.text("superseded_by"),
        draft=entry.flag("draft"),
        place=entry.place(),
    )
    if ruling.id and not is_name(ruling.id):
        entry.report("id", f"'{ruling.id}' cannot be an id", "use a-z, 0-9 and hyphens")
    for lang in LANGUAGES:
        if not entry.mapping.get(lang) and not (ruling.draft and ruling.wordings):
            # A person may write in one language; the bundled content owes readers both.
            allowed = bool(ruling.wordings) and ruling.author != MODEL_AUTHOR
            cause = f"{ruling.id} has no '{lang}' translation"
            entry.report("", cause, f"add `{lang}:` with a question and a verdict", warning=allowed)
    return ruling if is_name(ruling.id) and ruling.wordings and ruling.authority else None


def reading_faults(ruling: Ruling) -> list[str]:
    """The errors that `read_ruling` would report once it is written, as "cause; remedy"."""
    problems: list[Problem] = []
    read_ruling(Fields(as_tree(ruling_fields(ruling)), Path(), problems), ruling.topic)
    return [f"{problem.cause}; {problem.remedy}" for problem in problems if not problem.warning]


def read_citation(entry: Fields) -> Citation | None:
    entry.allow("rule", "heading", "fingerprint")
    written = entry.text("rule", required=True)
    if ref := RuleRef.parse(written):
        return Citation(ref, entry.text("heading"), _read_fingerprint(entry), entry.place())
    if written:
        remedy = "give its set and edition, as in cr@2026-04-17:701.40a"
        entry.report("rule", f"'{written}' is not a rule reference", remedy)
    return None


def _read_wording(text: Fields) -> RulingWording | None:
    text.allow(*WORDING_FIELDS)
    wording = RulingWording(
        question=text.text("question", required=True),
        verdict=text.text("verdict", required=True),
        explanation=text.text("explanation"),
        example=text.text("example"),
        phrasings=text.texts("phrasings"),
    )
    return wording if wording.question and wording.verdict else None


def _read_card(entry: Fields) -> CardCitation:
    entry.allow("name", "fr", "fingerprint")
    name = entry.text("name", required=True)
    return CardCitation(name, entry.text("fr"), _read_fingerprint(entry), entry.place())


def _read_fingerprint(entry: Fields) -> str:
    written = entry.text("fingerprint")
    if written and not is_fingerprint(written):
        remedy = "keep its ten digits, and give any other rule or card an item of its own"
        entry.report("fingerprint", f"'{written}' is not a fingerprint", remedy, warning=True)
    return written


def _read_former_answer(entry: Fields) -> FormerAnswer:
    entry.allow("date", *LANGUAGES)
    text = {lang: written for lang in LANGUAGES if (written := entry.text(lang))}
    return FormerAnswer(entry.date("date"), text or {"en": entry.text("en", required=True)})


def _read_sign_off(entry: Fields) -> SignOff:
    entry.allow("by", "date")
    return SignOff(entry.text("by", required=True), entry.date("date"))


def citation_fields(citation: Citation) -> dict[str, str]:
    return {
        "rule": str(citation.rule),
        "heading": citation.heading,
        "fingerprint": citation.fingerprint,
    }


def ruling_fields(ruling: Ruling) -> dict[str, Any]:
    """What `dump_yaml` writes for a ruling, and `read_ruling` reads back."""
    one_source = len(ruling.source) == len(LANGUAGES) and len(set(ruling.source.values())) == 1
    return {
        "id": ruling.id,
        **{lang: asdict(wording) for lang, wording in ruling.wordings.items()},
        "rel": ruling.rel,
        "penalty": ruling.penalty,
        "concepts": ruling.concepts,
        "twins": ruling.twins,
        "cards": [
            {"name": card.name, "fr": card.french, "fingerprint": card.fingerprint}
            for card in ruling.cards
        ],
        "about_cards": ruling.about_cards,
        "cites": [citation_fields(citation) for citation in ruling.cites],
        "history": [{"date": former.date, **former.text} for former in ruling.history],
        "notes": ruling.notes,
        "source": ruling.source["en"] if one_source else ruling.source,
        "date": ruling.date,
        "authority": ruling.authority,
        "author": ruling.author,
        "reviewed": asdict(ruling.reviewed) if ruling.reviewed else None,
        "superseded_by": ruling.superseded_by,
        "draft": ruling.draft,
    }
