"""The French name of a keyword or of a glossary term: the right one, or none."""

from functools import cache
from pathlib import Path

from kb.files.yaml_tree import read_own_yaml
from kb.language.folding import name_key
from kb.language.vocabulary import Lexicon


def french_keywords(lexicon: Lexicon) -> dict[str, str]:
    """By the `name_key` of the English name."""
    names = (concept.keyword.names for concept in lexicon.concepts.values() if concept.keyword)
    return {name_key(name["en"]): name["fr"] for name in names if {"en", "fr"} <= name.keys()}


def french_terms(lexicon: Lexicon) -> dict[str, str]:
    """Of the official glossary, by the `name_key` of a term's whole name."""
    keywords = french_keywords(lexicon).items()
    return {key: name[0].lower() + name[1:] for key, name in keywords} | _listed()


@cache
def _listed() -> dict[str, str]:
    listed = read_own_yaml(Path(__file__).with_suffix(".yaml"))
    return {name_key(english): french for english, french in listed.items()}
