"""Entries as readers see them: the JSON of the interface, in one language.

The terminal, the site and forum posts all start from these, so a warning added to `notices`
is shown wherever the entry is.
"""

from dataclasses import asdict
from typing import Any

from kb.catalog.catalog import Catalog, Entry
from kb.catalog.labels import label
from kb.editions.citations import CitationState
from kb.model import numbers
from kb.model.cards import Card, CardRuling
from kb.model.languages import available, pick
from kb.model.references import UNDATED
from kb.model.rules import Edition, Rule, Term
from kb.model.rulings import MODEL_AUTHOR, Ruling

View = dict[str, Any]


def view(catalog: Catalog, entry: Entry, lang: str) -> View:
    if isinstance(entry, Ruling):
        return ruling_view(catalog, entry, lang)
    if isinstance(entry, Rule):
        return rule_view(catalog, entry, lang)
    if isinstance(entry, Term):
        return term_view(catalog, entry, lang)
    return card_view(entry, catalog.base.cards.rulings(entry))


def view_in_context(catalog: Catalog, entry: Entry, lang: str) -> View:
    """With its surroundings and its links in both directions, as `kb show` gives it."""
    shown = view(catalog, entry, lang)
    if isinstance(entry, Ruling):
        rules = (cited.rule for cited in catalog.cited(entry))
        shown["rules"] = [rule_view(catalog, rule, lang) for rule in rules if rule]
    elif isinstance(entry, Card):
        shown["base_rulings"] = [
            summary(catalog, ruling, lang) for ruling in catalog.rulings_on(entry)
        ]
        shown["keywords"] = [
            rule_view(catalog, rule, lang)
            | {"subrules": _subrules(catalog, catalog.edition_of(rule).children(rule.number), lang)}
            for rule in catalog.keyword_rules(entry)
        ]
    else:
        shown["mentions"] = [catalog.reference(rule) for rule in catalog.mentions(entry)]
    if isinstance(entry, Rule):
        edition = catalog.edition_of(entry)
        is_chapter = len(entry.number) == 1
        below = list((edition.children if is_chapter else edition.descendants)(entry.number))
        citing = {r.id: r for rule in (entry, *below) for r in catalog.rulings_citing(rule)}
        shown["parents"] = _subrules(catalog, edition.ancestors(entry.number), lang)
        shown["subrules"] = _subrules(catalog, below, lang)
        shown["mentioned_by"] = [catalog.reference(e) for e in catalog.mentioned_by(entry)]
        shown["cited_by"] = [summary(catalog, ruling, lang) for ruling in citing.values()]
    return shown


def summary(catalog: Catalog, ruling: Ruling, lang: str) -> View:
    wording = ruling.wording(lang)
    return {
        "id": ruling.id,
        "question": wording.question,
        "verdict": wording.verdict,
        "notices": _ruling_notices(catalog, ruling, lang),
    }


def ruling_view(catalog: Catalog, ruling: Ruling, lang: str) -> View:
    wording = ruling.wording(lang)
    citations = [_citation(catalog, cited) for cited in catalog.cited(ruling)]
    return {
        "id": ruling.id,
        "kind": "ruling",
        "authority": ruling.authority,
        "lang": available(ruling.wordings, lang),
        "text": wording.verdict,
        "question": wording.question,
        "verdict": wording.verdict,
        "is_yes_or_no": wording.is_yes_or_no,
        "explanation": wording.explanation,
        "example": wording.example,
        "topic": ruling.topic,
        "cites": [citation["id"] for citation in citations],
        "citations": citations,
        "cards": [{"name": card.name, "fr": card.french} for card in ruling.cards],
        "twins": [summary(catalog, twin, lang) for twin in catalog.twins(ruling)],
        "history": [{"date": old.date, "text": pick(old.text, lang)} for old in ruling.history],
        "notes": list(ruling.notes),
        "source": pick(ruling.source, lang) if ruling.source else "",
        "date": ruling.date,
        "author": ruling.author,
        "reviewed": asdict(ruling.reviewed) if ruling.reviewed else None,
        "needs_review": catalog.needs_review(ruling),
        "superseded_by": ruling.superseded_by or None,
        "draft": ruling.draft,
        "standing": _standing(ruling, lang),
        "notices": _ruling_notices(catalog, ruling, lang),
    }


def rule_view(catalog: Catalog, rule: Rule, lang: str) -> View:
    edition = catalog.edition_of(rule)
    wording = rule.wording(lang)
    return {
        "id": catalog.reference(rule),
        "kind": "rule",
        "authority": edition.authority,
        "lang": available(rule.wordings, lang),
        "number": numbers.printed(rule.number),
        "text": wording.body,
        "examples": list(wording.examples),
        "is_heading": not wording.text,
        "heading": edition.heading(rule.number, lang),
        "notes": list(wording.notes),
        **_edition_fields(edition, available(rule.wordings, lang), lang),
    }


def term_view(catalog: Catalog, term: Term, lang: str) -> View:
    edition = catalog.edition_of(term)
    return {
        "id": catalog.reference(term),
        "kind": "glossary",
        "authority": edition.authority,
        "lang": edition.languages[0],
        "term": term.name,
        "text": term.text,
        **_edition_fields(edition, edition.languages[0], lang),
    }


def card_view(card: Card, rulings: list[CardRuling]) -> View:
    return {
        "id": f"card:{card.name}",
        "kind": "card",
        "authority": "official",
        "name": card.name,
        "text": card.text,
        "french_name": card.french_name,
        "faces": [dict(vars(face)) for face in card.faces],
        "french_printed": [dict(vars(face)) for face in card.french if face.text],
        "rulings": [card_ruling_view(card.name, ruling) for ruling in rulings],
    }


def card_ruling_view(card_name: str, ruling: CardRuling) -> View:
    return {
        "card": card_name,
        "date": ruling.date,
        "text": ruling.text,
        "authority": "official" if ruling.official else "community",
        "source": "Wizards of the Coast" if ruling.official else "Scryfall",
    }


def _subrules(catalog: Catalog, rules: list[Rule], lang: str) -> list[View]:
    return [rule_view(catalog, rule, lang) for rule in rules]


def _citation(catalog: Catalog, cited: CitationState) -> View:
    recorded = str(cited.citation.rule)
    return {
        "id": catalog.reference(cited.rule) if cited.rule else recorded,
        "recorded": recorded,
        "heading": cited.citation.heading,
        "state": cited.state,
        "likely": catalog.reference(cited.likely) if cited.likely else None,
    }


def _edition_fields(edition: Edition, written_in: str, lang: str) -> View:
    title = pick(edition.title, lang)
    date = edition.ref.date.removeprefix(UNDATED)
    standing = [label("entry.edition", lang, set=title, date=date) if date else title]
    if edition.author == MODEL_AUTHOR:
        standing.append(label("entry.model_reworded", lang))
    if written_in != lang:
        standing.append(label(f"entry.text_in_{written_in}", lang))
    notices = []
    if edition.authority != "official":
        notices.append(label(f"entry.{edition.authority}_rule", lang, set=title))
    return {
        "set": edition.ref.set,
        "set_title": title,
        "edition": date or None,
        "source": pick(edition.source, lang) if edition.source else "",
        "standing": " · ".join(standing),
        "notices": notices,
    }


def _standing(ruling: Ruling, lang: str) -> str:
    """Whose word this is: its authority, its writer and its reviewer."""
    is_model = ruling.author == MODEL_AUTHOR
    parts = [
        label(f"entry.{ruling.authority}_ruling", lang),
        label("entry.model_written" if is_model else "entry.written_by", lang, name=ruling.author),
        label("entry.reviewed", lang, name=ruling.reviewed.by, date=ruling.reviewed.date)
        if ruling.reviewed
        else label("entry.unreviewed", lang),
    ]
    return " · ".join(parts)


def _ruling_notices(catalog: Catalog, ruling: Ruling, lang: str) -> list[str]:
    applies = {
        "superseded": bool(ruling.superseded_by),
        "needs_review": catalog.needs_review(ruling),
        "fan_ruling": ruling.authority == "fan",
        "draft": ruling.draft,
        f"only_{available(ruling.wordings, lang)}": lang not in ruling.wordings,
    }
    return [
        label(f"entry.{name}", lang, successor=ruling.superseded_by)
        for name, holds in applies.items()
        if holds
    ]
