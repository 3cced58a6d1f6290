"""A card's abilities as readers see them, read under the base's current rules."""

from collections.abc import Iterable

from kb.model.views import AbilityView, CardView
from kb.oracle.reading import Ability, AbilityReader
from kb.store.base import Base


def ability_reader(base: Base) -> AbilityReader:
    def rule_text(number: str) -> str | None:
        edition = base.official_rules
        if edition is None:
            return None
        return edition.rules[number].wording().text if number in edition.rules else ""

    return AbilityReader(rule_text)


def with_abilities(card: CardView, abilities: Iterable[Ability]) -> CardView:
    return card | {"abilities": [_view(ability) for ability in abilities]}


def _view(ability: Ability) -> AbilityView:
    shown: AbilityView = {
        "text": ability.text,
        "kind": ability.kind or None,
        "traits": ability.names("traits"),
        "layers": ability.names("layers"),
    }
    # Left out when empty: the site ships fifty thousand of these.
    if ability.face:
        shown["face"] = ability.face
    if ability.cost:
        shown["cost"] = ability.text.partition(": ")[0].rpartition(" — ")[2].rpartition(" | ")[2]
    if ability.event:
        shown["event"] = ability.event
    if details := ability.names("details"):
        shown["details"] = details
    if overrides := ability.names("overrides"):
        shown["overrides"] = overrides
    return shown
