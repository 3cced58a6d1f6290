"""A page for each ruling and each topic."""

from collections.abc import Iterator

from kb.catalog.labels import label
from kb.catalog.listing import topics_by_family
from kb.catalog.views import rule_view
from kb.model.languages import pick
from kb.model.references import UNDATED
from kb.model.rules import Rule
from kb.model.rulings import Ruling, Topic
from kb.publish import addresses
from kb.publish.forum.posts import Poster
from kb.publish.forum.subjects import posted_rulings
from kb.publish.site.copied_posts import copied_posts
from kb.publish.site.site import Page, Site, Values


def ruling_pages(site: Site, lang: str) -> Iterator[Page]:
    poster = Poster(site.catalog, site.url)
    for ruling in site.base.rulings.values():
        yield _ruling_page(site, poster, ruling, lang)
    families = family_links(site, lang)
    family_of = {topic["id"]: family for family in families for topic in family["topics"]}
    for name in site.base.topics:
        yield _topic_page(site, site.base.whole_topic(name), family_of.get(name), lang)
    title = label("site.topics", lang)
    values = {"families": families}
    yield Page(f"{lang}/topics.html", lang, "topics", title, values)


def family_links(site: Site, lang: str) -> list[Values]:
    return [
        {
            "id": family.id,
            "title": pick(family.title, lang),
            "topics": [_topic_link(topic, lang) for topic in topics],
        }
        for family, topics in topics_by_family(site.base)
    ]


def quoted_rule(site: Site, rule: Rule, lang: str) -> Values:
    """A rule shown away from its section. A title says nothing, so its subrules come too."""
    edition = site.catalog.edition_of(rule)
    shown = rule_view(site.catalog, rule, lang)
    below = edition.children(rule.number) if shown["is_heading"] and "." in rule.number else []
    subrules = [rule_view(site.catalog, subrule, lang) for subrule in below]
    address = site.rule_link(rule, lang)["address"]
    return {**shown, "address": address, "scope": edition, "subrules": subrules}


def _ruling_page(site: Site, poster: Poster, ruling: Ruling, lang: str) -> Page:
    catalog = site.catalog
    shown = site.ruling(ruling, lang)
    values = {
        "ruling": shown,
        "topic": _topic_link(site.base.topics[ruling.topic], lang),
        "twins": [site.ruling(twin, lang) for twin in catalog.twins(ruling)],
        "successor": ruling.superseded_by and addresses.ruling(ruling.superseded_by, lang),
        "citations": [
            citation
            | {
                "rule": cited.rule and quoted_rule(site, cited.rule, lang),
                "likely": cited.likely and site.rule_link(cited.likely, lang),
            }
            for citation, cited in zip(shown["citations"], catalog.cited(ruling), strict=True)
        ],
        "cards": [site.card_link(catalog.cited_cards[card.name], lang) for card in ruling.cards],
        "posts": copied_posts(poster, ruling, lang),
        "report": site.report_link(ruling.id),
    }
    title = shown["question"]
    if ruling.authority == "fan":
        title = f"{label('entry.fan_ruling', lang)} · {title}"
    preview = " ".join([*shown["notices"], shown["verdict"], f"({shown['standing']})"])
    return Page(shown["address"], lang, "ruling", title, values, preview, ruling.authority)


def _topic_page(site: Site, topic: Topic, family: Values | None, lang: str) -> Page:
    catalog = site.catalog
    rulings = [
        site.ruling(ruling, lang)
        | {
            "rules": [
                site.rule_link(cited.rule, lang) if cited.rule else {"id": str(cited.citation.rule)}
                for cited in catalog.cited(ruling)
            ],
            "twins": [site.ruling(twin, lang) for twin in catalog.twins(ruling)],
        }
        for ruling in posted_rulings(catalog, topic)
    ]
    link = _topic_link(topic, lang)
    edition = site.base.current(site.base.rules_set)
    elsewhere = dict.fromkeys(r.topic for r in topic.rulings if r.topic != topic.id)
    values = {
        "rulings": rulings,
        "numbers": {ruling["id"]: number for number, ruling in enumerate(rulings, 1)},
        "family": family,
        "quiz": topic.id if family and site.quizzed[topic.id] else "",
        "edition": edition and edition.date.removeprefix(UNDATED),
        "successors": [_topic_link(site.base.topics[name], lang) for name in elsewhere],
    }
    return Page(link["address"], lang, "topic", link["title"], values)


def _topic_link(topic: Topic, lang: str) -> Values:
    return {
        "id": topic.id,
        "title": pick(topic.title, lang),
        "address": addresses.topic(topic.id, lang),
        "count": sum(not ruling.superseded_by for ruling in topic.rulings),
    }
