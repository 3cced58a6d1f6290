"""An entry with its surroundings and its links in both directions, as `kb show` gives it."""

from collections.abc import Iterable

from kb.catalog.catalog import Catalog, Entry
from kb.catalog.views import read_card_view, rule_view, ruling_view, summary, term_view
from kb.model.cards import Card
from kb.model.rules import Rule, Term
from kb.model.rulings import Ruling
from kb.model.views import CardView, EntryView, RuleView


def view_in_context(catalog: Catalog, entry: Entry, lang: str) -> EntryView:
    if isinstance(entry, Ruling):
        rules = (cited.rule for cited in catalog.cited(entry) if cited.rule)
        return ruling_view(catalog, entry, lang) | {"rules": _views(catalog, rules, lang)}
    if isinstance(entry, Card):
        return _card(catalog, entry, lang)
    if isinstance(entry, Term):
        return term_view(catalog, entry, lang) | {"mentions": _mentions(catalog, entry)}
    return _rule(catalog, entry, lang)


def _card(catalog: Catalog, card: Card, lang: str) -> CardView:
    shown = read_card_view(catalog, card)
    catalog.base.mention_old_cards()
    same_name = catalog.base.cards.starting_with(card.name)
    if namesakes := [
        other
        for name, other in same_name
        if name == card.name != other and other.startswith(f"{name} (")
    ]:
        shown["namesakes"] = namesakes
    shown["base_rulings"] = [summary(catalog, ruling, lang) for ruling in catalog.rulings_on(card)]
    shown["keywords"] = [
        rule_view(catalog, rule, lang)
        | {"subrules": _views(catalog, catalog.edition_of(rule).children(rule.number), lang)}
        for rule in catalog.keyword_rules(card)
    ]
    return shown


def _rule(catalog: Catalog, rule: Rule, lang: str) -> RuleView:
    edition = catalog.edition_of(rule)
    below = list((edition.children if rule.is_chapter else edition.descendants)(rule.number))
    citing = {r.id: r for one in (rule, *below) for r in catalog.rulings_citing(one)}
    return rule_view(catalog, rule, lang) | {
        "mentions": _mentions(catalog, rule),
        "parents": _views(catalog, edition.ancestors(rule.number), lang),
        "subrules": _views(catalog, below, lang),
        "mentioned_by": [catalog.reference(entry) for entry in catalog.mentioned_by(rule)],
        "cited_by": [summary(catalog, ruling, lang) for ruling in citing.values()],
    }


def _mentions(catalog: Catalog, entry: Rule | Term) -> list[str]:
    return [catalog.reference(rule) for rule in catalog.mentions(entry)]


def _views(catalog: Catalog, rules: Iterable[Rule], lang: str) -> list[RuleView]:
    return [rule_view(catalog, rule, lang) for rule in rules]
