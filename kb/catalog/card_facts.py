"""What a card's data says beside its text, in words. site/js/entries.js does the same."""

from functools import cache

from kb.catalog.labels import label
from kb.files.locations import PACKAGE
from kb.files.yaml_tree import read_own_yaml
from kb.model.views import CardView

_MAIN_FORMATS = 8
_PRINTINGS_SHOWN = 12


@cache
def main_formats() -> dict[str, str]:
    """Those that every card's view speaks of, with their titles."""
    formats = read_own_yaml(PACKAGE / "language/lexicon/legality.yaml")["formats"]
    return {name: titles[0] for name, titles in list(formats.items())[:_MAIN_FORMATS]}


def fact_lines(card: CardView, lang: str) -> list[str]:
    lines = [label("entry.rebalanced", lang)] if card["rebalanced"] else []
    if namesakes := card.get("namesakes"):
        lines.append(label("entry.namesakes", lang, names=", ".join(namesakes)))
    if not card["legalities"]:
        return lines
    states = []
    for state in ("banned", "restricted", "legal"):
        if titles := [t for name, t in main_formats().items() if card["legalities"][name] == state]:
            states.append(label(f"answer.{state}", lang, formats=", ".join(titles)))
    states = states or [label("answer.not_legal", lang, formats=", ".join(main_formats().values()))]
    states += [label("answer.game_changer", lang)] if card["game_changer"] else []
    printings = card["printings"]
    values = {
        "colors": "".join(f"{{{color}}}" for color in card["color_identity"] or "C"),
        "sets": ", ".join(printings[:_PRINTINGS_SHOWN]) + "…" * (len(printings) > _PRINTINGS_SHOWN),
    }
    legality = {"name": card["name"], "states": " · ".join(states), "date": card["data_date"]}
    return [
        *lines,
        label("answer.legality", lang, **legality),
        label("entry.facts", lang, **values),
    ]
