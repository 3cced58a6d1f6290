"""A page for each card that a ruling cites, and one that shows any other card from data."""

import json
from collections.abc import Iterator

from kb.catalog.card_facts import fact_lines
from kb.catalog.labels import label, mark_label
from kb.catalog.views import read_card_view
from kb.model.views import CardView
from kb.oracle.wording import shown_marks
from kb.publish import addresses
from kb.publish.site.mark_links import mark_links
from kb.publish.site.ruling_pages import quoted_rule
from kb.publish.site.site import Page, Site, Values


def card_pages(site: Site, lang: str) -> Iterator[Page]:
    catalog = site.catalog
    links = {name: site.card_link(card, lang) for name, card in site.cards.items()}
    explained = mark_links(site.base)
    for name, card in site.cards.items():
        shown = read_card_view(catalog, card)
        values: Values = {
            "card": shown,
            "facts": fact_lines(shown, lang),
            "lines": _lines(shown, explained, lang),
            "rulings": [site.ruling(ruling, lang) for ruling in catalog.rulings_on(card)],
            "keywords": [quoted_rule(site, rule, lang) for rule in catalog.keyword_rules(card)],
        }
        link = links[name]
        yield Page(link["address"], lang, "card", link["name"], values, card.text)
    pages = json.dumps([[name, link["address"]] for name, link in links.items()])
    yield Page(f"{lang}/card.html", lang, "any_card", label("site.card", lang), {"pages": pages})
    values = {
        "cards": sorted(links.values(), key=lambda link: addresses.anchor(link["name"])),
        "count": len(site.base.cards),
    }
    yield Page(f"{lang}/cards.html", lang, "cards", label("entry.cards", lang), values)


def _lines(card: CardView, links: dict[str, dict[str, str]], lang: str) -> list[list[Values]]:
    """For each face, its abilities with their marks."""
    lines: list[list[Values]] = [[] for _ in card["faces"]]
    for ability in card["abilities"]:
        marks = [
            {"words": mark_label(mark, lang), "page": links[mark.name]["page"]}
            for mark in shown_marks(ability)
        ]
        lines[ability.get("face", 0)].append({"text": ability["text"], "marks": marks})
    return lines
