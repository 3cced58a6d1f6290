"""The quiz: its page, and the situations of each topic as a script."""

import json
from collections.abc import Iterator

from kb.catalog.labels import label
from kb.catalog.listing import topics_by_family
from kb.model.languages import pick
from kb.model.rulings import Ruling
from kb.publish.site.assets import script_value
from kb.publish.site.site import Page, Site, Values

# What the quiz shows of a ruling's view.
_SHOWN = (
    *("id", "topic", "lang", "authority", "author", "notices", "question", "rel", "verdict"),
    *("policy_line", "explanation", "example", "citations", "standing", "source", "date"),
)


def quiz_page(site: Site, lang: str) -> Page:
    families = []
    for family, members in topics_by_family(site.base):
        topics = [
            {"id": topic.id, "title": pick(topic.title, lang), "count": count}
            for topic in members
            if (count := len(site.quizzed[topic.id]))
        ]
        if topics:
            families.append({"id": family.id, "title": pick(family.title, lang), "topics": topics})
    values = {"families": families, "outline": json.dumps(families, ensure_ascii=False)}
    title, lede = label("quiz.title", lang), label("quiz.lede", lang)
    return Page(f"{lang}/quiz.html", lang, "quiz", title, values, lede)


def quiz_files(site: Site, lang: str) -> Iterator[tuple[str, str]]:
    """A topic's file also holds the twins that are filed elsewhere, so that it stands alone."""
    asked = {ruling.id for rulings in site.quizzed.values() for ruling in rulings}

    def twins(ruling: Ruling) -> list[Ruling]:
        return [twin for twin in site.catalog.twins(ruling) if twin.id in asked]

    for name, own in site.quizzed.items():
        held = {each.id: each for ruling in own for each in (ruling, *twins(ruling))}
        situations = [_situation(site, ruling, twins(ruling), lang) for ruling in held.values()]
        if situations:
            data = {"own": [ruling.id for ruling in own], "situations": situations}
            slot = f"(window.kbQuiz ??= {{}})[{script_value(name)}]"
            yield f"{lang}/quiz/{name}.js", f"{slot} = {script_value(data)};\n"


def _situation(site: Site, ruling: Ruling, twins: list[Ruling], lang: str) -> Values:
    shown = site.ruling(ruling, lang)
    cards = [site.card_link(site.catalog.cited_cards[card.name], lang) for card in ruling.cards]
    return {
        **{key: shown[key] for key in _SHOWN if key in shown},
        "twins": [twin.id for twin in twins],
        "cards": cards,
    }
