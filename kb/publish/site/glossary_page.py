"""The glossaries of the current editions, with the French for each term that the lexicon knows."""

from itertools import groupby

from kb.catalog.catalog import heading_names
from kb.catalog.labels import label
from kb.catalog.views import term_view
from kb.language.folding import name_key
from kb.language.vocabulary import Lexicon
from kb.publish import addresses
from kb.publish.site.site import Page, Site, Values


def glossary_page(site: Site, lang: str) -> Page:
    french = _french_names(site.catalog.lexicon)
    terms: dict[str, list[Values]] = {}
    for edition in site.editions:
        for term in edition.glossary.values():
            names = (french.get(name_key(name)) for name in heading_names(term.name))
            shown: Values = {**term_view(site.catalog, term, lang), "scope": edition}
            shown["french"] = ", ".join(dict.fromkeys(filter(None, names)))
            # Two sets may define one term: they share its anchor.
            terms.setdefault(addresses.anchor(term.name), []).append(shown)
    by_letter = groupby(sorted(terms.items()), lambda item: item[0][0].upper())
    values = {
        "letters": {letter: dict(group) for letter, group in by_letter},
        "standing": next((shown[0]["standing"] for shown in terms.values()), ""),
    }
    return Page(addresses.glossary(lang), lang, "glossary", label("site.glossary", lang), values)


def _french_names(lexicon: Lexicon) -> dict[str, str]:
    """A keyword's printed name; else the first French word that the lexicon gives."""
    names = {name_key(english): french for french, english in reversed(lexicon.words.items())}
    for concept in lexicon.concepts.values():
        if concept.keyword and {"en", "fr"} <= concept.keyword.names.keys():
            names[name_key(concept.keyword.names["en"])] = concept.keyword.names["fr"]
    return names
