"""The glossaries of the current editions, with the French for the official terms."""

from itertools import groupby

from kb.catalog.labels import label
from kb.catalog.views import term_view
from kb.language.folding import name_key
from kb.publish import addresses
from kb.publish.site.french_terms import french_terms
from kb.publish.site.site import Page, Site, Values


def glossary_page(site: Site, lang: str) -> Page:
    french = french_terms(site.catalog.lexicon)
    terms: dict[str, list[Values]] = {}
    for edition in site.editions:
        is_official = edition.ref.set == site.base.rules_set
        for term in edition.glossary.values():
            shown: Values = {**term_view(site.catalog, term, lang), "scope": edition}
            shown["french"] = french.get(name_key(term.name), "") if is_official else ""
            # Two sets may define one term: they share its anchor.
            terms.setdefault(addresses.anchor(term.name), []).append(shown)
    by_letter = groupby(sorted(terms.items()), lambda item: item[0][0].upper())
    values = {
        "letters": {letter: dict(group) for letter, group in by_letter},
        "standing": next((shown[0]["standing"] for shown in terms.values()), ""),
    }
    return Page(addresses.glossary(lang), lang, "glossary", label("site.glossary", lang), values)
