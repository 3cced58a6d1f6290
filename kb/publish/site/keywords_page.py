"""The keywords of the current rules from A to Z, in the reader's language."""

from collections.abc import Iterable
from itertools import groupby

from kb.catalog.labels import label
from kb.language.folding import name_key
from kb.model.rules import Rule
from kb.publish import addresses
from kb.publish.site.french_terms import french_keywords
from kb.publish.site.site import Page, Site, Values


def keywords_page(site: Site, lang: str) -> Page:
    rules = {rule.number: rule for rule in site.catalog.keywords.values()}
    values = {"letters": alphabetical(site, rules.values(), lang)}
    return Page(f"{lang}/keywords.html", lang, "keywords", label("pages.keywords", lang), values)


def alphabetical(site: Site, rules: Iterable[Rule], lang: str) -> dict[str, list[Values]]:
    """Links to titled rules, by initial. A translated keyword has its English name beside it."""
    french = french_keywords(site.catalog.lexicon) if lang == "fr" else {}
    links = []
    for rule in rules:
        title = rule.wording(lang).title
        is_keyword = site.catalog.keywords.get(name_key(title)) is rule
        name = french.get(name_key(title), title) if is_keyword else title
        is_translated = lang in rule.wordings or (is_keyword and name_key(title) in french)
        links.append(
            {
                "name": name,
                "lang": lang if is_translated else next(iter(rule.wordings)),
                "english": title if name != title else "",
                "number": rule.number,
                "address": addresses.rule(rule, lang),
            }
        )
    links.sort(key=lambda link: name_key(link["name"]))
    by_initial = groupby(links, lambda link: name_key(link["name"])[:1].upper())
    return {letter: list(group) for letter, group in by_initial}
