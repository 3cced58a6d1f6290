"""Entries as readers see them: the JSON of the interface, in one language.

The terminal, the site and forum posts all start from these, so a warning added to `notices`
is shown wherever the entry is.
"""

from kb.catalog.abilities import with_abilities
from kb.catalog.card_facts import main_formats
from kb.catalog.catalog import Catalog, Entry
from kb.catalog.labels import label
from kb.catalog.policy import level_of, policy_line, section_of
from kb.editions.citations import CitationState
from kb.model import numbers
from kb.model.cards import Card, CardRuling
from kb.model.languages import available, pick
from kb.model.references import UNDATED
from kb.model.rules import POLICY_ROLE, Edition, Rule, Term
from kb.model.rulings import MODEL_AUTHOR, Ruling
from kb.model.views import (
    CardRulingView,
    CardView,
    CitationView,
    EditionFields,
    EntryView,
    RuleView,
    RulingSummary,
    RulingView,
    TermView,
)


def view(catalog: Catalog, entry: Entry, lang: str) -> EntryView:
    if isinstance(entry, Ruling):
        return ruling_view(catalog, entry, lang)
    if isinstance(entry, Card):
        return read_card_view(catalog, entry)
    return passage_view(catalog, entry, lang)


def read_card_view(catalog: Catalog, card: Card) -> CardView:
    shown = card_view(card, catalog.base.cards.rulings(card))
    return with_abilities(shown, catalog.ability_reader.read(card))


def passage_view(catalog: Catalog, entry: Rule | Term, lang: str) -> RuleView | TermView:
    if isinstance(entry, Rule):
        return rule_view(catalog, entry, lang)
    return term_view(catalog, entry, lang)


def summary(catalog: Catalog, ruling: Ruling, lang: str) -> RulingSummary:
    wording = ruling.wording(lang)
    shown: RulingSummary = {
        "id": ruling.id,
        "question": wording.question,
        "verdict": wording.verdict,
        "notices": _ruling_notices(catalog, ruling, lang),
    }
    if line := policy_line(catalog.penalty(ruling), ruling.rel, lang):
        shown["policy_line"] = line
    return shown


def ruling_view(catalog: Catalog, ruling: Ruling, lang: str) -> RulingView:
    wording = ruling.wording(lang)
    citations = [_citation(catalog, cited) for cited in catalog.cited(ruling)]
    shown: RulingView = {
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
        "reviewed": {"by": ruling.reviewed.by, "date": ruling.reviewed.date}
        if ruling.reviewed
        else None,
        "needs_review": catalog.needs_review(ruling),
        "superseded_by": ruling.superseded_by or None,
        "draft": ruling.draft,
        "standing": _standing(ruling, lang),
        "notices": _ruling_notices(catalog, ruling, lang),
    }
    if ruling.rel:
        shown["rel"] = ruling.rel
    if penalty := catalog.penalty(ruling):
        shown["penalty"] = penalty
    if line := policy_line(penalty, ruling.rel, lang):
        shown["policy_line"] = line
    return shown


def rule_view(catalog: Catalog, rule: Rule, lang: str) -> RuleView:
    edition = catalog.edition_of(rule)
    wording = rule.wording(lang)
    shown: RuleView = {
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
        **_edition_fields(edition, available(rule.wordings, lang), lang),  # type: ignore[typeddict-item]
    }
    if edition.role == POLICY_ROLE:
        shown["title"], shown["rel"] = wording.title, level_of(edition)
        shown["text"] = "\n".join(filter(None, (wording.title, wording.text)))
        shown["policy_line"] = policy_line(section_of(edition, rule).penalty, shown["rel"], lang)
    if rule.penalty:
        shown["penalty"] = rule.penalty
    return shown


def term_view(catalog: Catalog, term: Term, lang: str) -> TermView:
    edition = catalog.edition_of(term)
    return {
        "id": catalog.reference(term),
        "kind": "glossary",
        "authority": edition.authority,
        "lang": edition.languages[0],
        "term": term.name,
        "text": term.text,
        **_edition_fields(edition, edition.languages[0], lang),  # type: ignore[typeddict-item]
    }


def card_view(card: Card, rulings: list[CardRuling]) -> CardView:
    facts = card.facts
    return {
        "id": f"card:{card.name}",
        "kind": "card",
        "authority": "official",
        "name": card.name,
        "text": card.text,
        "french_name": card.french_name,
        "faces": [
            {
                "name": f.name,
                "mana_cost": f.mana_cost,
                "type_line": f.type_line,
                "text": f.text,
                "stats": f.stats,
            }
            for f in card.faces
        ],
        "french_printed": [
            {"name": f.name, "type_line": f.type_line, "text": f.text}
            for f in card.french
            if f.text
        ],
        "abilities": [],
        "color_identity": list(facts.color_identity),
        "legalities": dict.fromkeys(main_formats(), "not_legal") | facts.legalities
        if facts.date
        else {},
        "game_changer": facts.game_changer,
        "printings": list(facts.printings),
        "keyword_names": list(facts.keywords),
        "data_date": facts.date,
        "rebalanced": card.is_rebalanced,
        "rulings": [card_ruling_view(card.name, ruling) for ruling in rulings],
    }


def card_ruling_view(card_name: str, ruling: CardRuling) -> CardRulingView:
    return {
        "card": card_name,
        "date": ruling.date,
        "text": ruling.text,
        "authority": "official" if ruling.official else "community",
        "source": "Wizards of the Coast"
        if ruling.signed
        else "MTGJSON"
        if ruling.official
        else "Scryfall",
    }


def _citation(catalog: Catalog, cited: CitationState) -> CitationView:
    recorded = str(cited.citation.rule)
    return {
        "id": catalog.reference(cited.rule) if cited.rule else recorded,
        "recorded": recorded,
        "heading": cited.citation.heading,
        "state": cited.state,
        "likely": catalog.reference(cited.likely) if cited.likely else None,
    }


def set_notices(edition: Edition, lang: str) -> list[str]:
    """What holds for everything that is quoted from it."""
    title, notices = pick(edition.title, lang), []
    if edition.authority != "official":
        notices.append(label(f"entry.{edition.authority}_rule", lang, set=title))
    if edition.ref.is_future:
        notices.append(label("entry.in_effect_from", lang, set=title, date=edition.ref.date))
    return notices


def _edition_fields(edition: Edition, written_in: str, lang: str) -> EditionFields:
    title = pick(edition.title, lang)
    date = edition.ref.date.removeprefix(UNDATED)
    standing = [label("entry.edition", lang, set=title, date=date) if date else title]
    if edition.author == MODEL_AUTHOR:
        standing.append(label("entry.model_reworded", lang))
    if written_in != lang:
        standing.append(label(f"entry.text_in_{written_in}", lang))
    return {
        "set": edition.ref.set,
        "set_title": title,
        "role": edition.role,
        "edition": date or None,
        "source": pick(edition.source, lang) if edition.source else "",
        "standing": " · ".join(standing),
        "notices": set_notices(edition, lang),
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
    has_other_penalty = catalog.penalty_differs(ruling) and not ruling.superseded_by
    applies = {
        "superseded": bool(ruling.superseded_by),
        "other_penalty": has_other_penalty,
        "needs_review": catalog.needs_review(ruling) and not has_other_penalty,
        "fan_ruling": ruling.authority == "fan",
        "draft": ruling.draft,
        f"only_{available(ruling.wordings, lang)}": lang not in ruling.wordings,
    }
    return [
        label(f"entry.{name}", lang, successor=ruling.superseded_by)
        for name, holds in applies.items()
        if holds
    ]
