"""The pages that are about the site itself: the question box, its coverage, the offline copy."""

from collections.abc import Iterator
from dataclasses import replace

from kb.catalog.labels import label
from kb.model.languages import LANGUAGES, pick
from kb.model.rulings import MODEL_AUTHOR
from kb.publish.site.rule_pages import set_links
from kb.publish.site.ruling_pages import family_links
from kb.publish.site.site import Page, Site, Values, marked_title

_EXAMPLES = 3


def front_pages(site: Site, lang: str) -> Iterator[Page]:
    values = {"families": family_links(site, lang), "examples": _examples(site, lang)}
    title = label("site.home_heading", lang)
    home = Page(f"{lang}/index.html", lang, "home", title, values, label("site.tagline", lang))
    yield home
    if lang == LANGUAGES[0]:
        yield replace(home, address="index.html")
    values = {"figures": _figures(site), "sets": set_links(site, lang)}
    yield Page(f"{lang}/about.html", lang, "about", label("site.about", lang), values)
    sought = _sought(site, lang)
    yield Page(f"{lang}/search.html", lang, "search", label("site.search", lang), sought)
    yield Page(f"{lang}/offline.html", lang, "offline", label("site.keep", lang))


def _sought(site: Site, lang: str) -> Values:
    sets = {
        edition.ref.set: marked_title(pick(edition.title, lang), edition.authority, lang)
        for edition in site.editions
    }
    return {"sets": sets, "has_official": bool(site.base.official_rules)}


def _examples(site: Site, lang: str) -> list[str]:
    """The shortest question that has a twin, in each of the topics that have the most twins."""
    twinned = (
        [site.ruling(ruling, lang) for ruling in topic.rulings if ruling.twins]
        for topic in site.base.topics.values()
    )
    topics = [[shown["question"] for shown in views if not shown["notices"]] for views in twinned]
    richest = sorted(filter(None, topics), key=len, reverse=True)[:_EXAMPLES]
    return [min(questions, key=len) for questions in richest]


def _figures(site: Site) -> dict[str, int]:
    rulings = [ruling for ruling in site.base.rulings.values() if not ruling.superseded_by]
    return {
        "rulings": len(rulings),
        "model": sum(ruling.author == MODEL_AUTHOR for ruling in rulings),
        "reviewed": sum(bool(ruling.reviewed) for ruling in rulings),
        "stale": sum(map(site.catalog.needs_review, rulings)),
        "cards": len(site.base.cards),
    }
