"""Where each mark of a card's reading is explained: on its ruling's page, else at its rule."""

from kb.oracle.marks import Mark, marks
from kb.publish import addresses
from kb.store.base import Base


def mark_links(base: Base) -> dict[str, dict[str, str]]:
    """By name. `page` is within a language's folder, and empty when the base has neither."""
    return {
        name: {**mark.label, "group": mark.group, "page": _page(base, mark).removeprefix("/")}
        for name, mark in marks().items()
    }


def _page(base: Base, mark: Mark) -> str:
    if mark.ruling in base.rulings:
        return addresses.ruling(mark.ruling, "")
    rule = base.official_rules and base.official_rules.rules.get(mark.rules[0])
    return addresses.rule(rule, "") if rule else ""
