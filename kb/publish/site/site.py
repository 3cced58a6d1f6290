"""What all the pages of a site share: its settings, and where each entry is."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import quote

from kb.catalog.catalog import Catalog
from kb.catalog.labels import label
from kb.catalog.views import ruling_view
from kb.files.fields import is_address
from kb.model import numbers
from kb.model.cards import Card
from kb.model.errors import KbError
from kb.model.rules import Edition, Rule
from kb.model.rulings import Ruling
from kb.publish import addresses
from kb.publish.site.prose import Cited

# What a template is given.
Values = dict[str, Any]


@dataclass(frozen=True)
class Page:
    address: str
    lang: str
    # A file of templates/site/, and what it is given.
    template: str
    title: str
    values: Values = field(default_factory=dict)
    description: str = ""
    authority: str = ""


class Site:
    def __init__(self, catalog: Catalog, url: str) -> None:
        self.catalog = catalog
        self.base = catalog.base
        self.url = url
        self._rulings: dict[tuple[str, str], Values] = {}
        if url and not _is_web_address(url, rest=r"[^\s?#]*"):
            raise KbError(
                f"'{url}' cannot be the site's address; give one like https://example.org/rulings/"
            )
        report = self.base.settings.report_url
        if report and not (_is_web_address(report) or report.startswith("mailto:")):
            raise KbError(
                f"'{report}' cannot be linked to; start `report_url` in kb.yaml"
                " with https:// or mailto:"
            )

    @cached_property
    def editions(self) -> list[Edition]:
        """Those that have pages: the current one of each set, the official ones first."""
        return self.base.current_editions

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Those that have pages, by name. Of two with one address, the second is left to data."""
        by_anchor: dict[str, Card] = {}
        for card in sorted(self.catalog.cited_cards.values(), key=lambda card: card.name):
            by_anchor.setdefault(addresses.anchor(card.name), card)
        return {card.name: card for _, card in sorted(by_anchor.items())}

    @cached_property
    def quizzed(self) -> dict[str, list[Ruling]]:
        """By topic, the rulings that are safe to learn from."""
        return {
            name: [
                ruling
                for ruling in topic.rulings
                if not (ruling.superseded_by or ruling.draft or self.catalog.needs_review(ruling))
            ]
            for name, topic in self.base.topics.items()
        }

    def card_link(self, card: Card, lang: str) -> Values:
        has_page = card.name in self.cards or not card.faces
        address = addresses.cited_card if has_page else addresses.any_card
        name = card.french_name if lang == "fr" and card.french_name else card.name
        return {"name": name, "address": address(card.name, lang)}

    def rule_link(self, rule: Rule, lang: str) -> Values:
        return {
            "id": self.catalog.reference(rule),
            "number": rule.number,
            "address": addresses.rule(rule, lang),
        }

    def ruling(self, ruling: Ruling, lang: str) -> Values:
        """Its view with its address. Kept, since many pages show each ruling."""
        if (ruling.id, lang) not in self._rulings:
            self._rulings[ruling.id, lang] = {
                **ruling_view(self.catalog, ruling, lang),
                "address": addresses.ruling(ruling.id, lang),
                "mentionable": self._mentionable(ruling),
            }
        return self._rulings[ruling.id, lang]

    def _mentionable(self, ruling: Ruling) -> Cited:
        states = self.catalog.cited(ruling)
        outdated = {
            f"{ref.edition.set}:{numbers.printed(ref.number)}"
            for cited in states
            if (ref := cited.citation.rule).number != (cited.rule and cited.rule.number)
        }
        return Cited([cited.rule for cited in states if cited.rule], outdated)

    def report_link(self, entry_id: str) -> str:
        address = self.base.settings.report_url
        if address.startswith("mailto:") and "?" not in address:
            address += "?subject={id}"
        return address.replace("{id}", quote(entry_id, safe=""))


def marked_title(title: str, authority: str, lang: str) -> str:
    """A rule set's warning comes first, where a narrow tab or a link preview still shows it."""
    if authority == "official":
        return title
    return f"{label(f'site.{authority}_title', lang)} · {title}"


def _is_web_address(text: str, rest: str = r"\S*") -> bool:
    return bool(re.fullmatch(rf"https?://[^\s/?#]+{rest}", text, re.IGNORECASE)) and is_address(
        text
    )
