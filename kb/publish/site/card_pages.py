"""A page for each card that a ruling cites, and one that shows any other card from data."""

import json
from collections.abc import Iterator

from kb.catalog.labels import label
from kb.catalog.views import view
from kb.publish import addresses
from kb.publish.site.ruling_pages import quoted_rule
from kb.publish.site.site import Page, Site, Values


def card_pages(site: Site, lang: str) -> Iterator[Page]:
    catalog = site.catalog
    links = {name: site.card_link(card, lang) for name, card in site.cards.items()}
    for name, card in site.cards.items():
        values: Values = {
            "card": view(catalog, card, lang),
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
