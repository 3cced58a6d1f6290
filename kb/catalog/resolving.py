"""From what a user types to the entry meant. When that is not clear, the candidates are listed."""

import math

from kb.catalog.catalog import Catalog, Entry, heading_names
from kb.files.suggestions import suggestion
from kb.language.folding import name_key
from kb.model import numbers
from kb.model.cards import Card
from kb.model.errors import NotFoundError, UnknownNameError
from kb.model.policy import short_title
from kb.model.references import EditionRef, RuleRef
from kb.model.rules import FAN_ROLE, POLICY_ROLE, RULES_ROLE, Edition, Rule, Term

_MOST_CANDIDATES = 12


def resolve(catalog: Catalog, text: str) -> Entry:
    text = " ".join(text.split())
    found = candidates(catalog, text)
    if len(found) == 1:
        return found[0]
    if found:
        listed = "\n".join(f"  {_candidate(catalog, entry)}" for entry in found[:_MOST_CANDIDATES])
        raise NotFoundError(f"'{text}' could mean several entries; choose one:\n{listed}")
    raise UnknownNameError(text, _remedy(catalog, text))


def candidates(catalog: Catalog, text: str) -> list[Entry]:
    base = catalog.base
    prefix, colon, rest = text.partition(":")
    if colon and prefix.lower() == "card":
        return [*(_cards(catalog, rest) or _cards_by_short_name(catalog, rest))]
    if colon and prefix.lower() == "glossary":
        return [*_terms(catalog, base.require_edition(EditionRef(base.rules_set)), rest)]
    if rest.startswith("glossary:") and (edition_ref := EditionRef.parse(prefix)):
        return [*_terms(catalog, base.require_edition(edition_ref), rest.partition(":")[2])]
    if ref := RuleRef.parse(text):
        rule = base.require_edition(ref.edition).rules.get(ref.number)
        return [rule] if rule else []
    # A French keypad types 702,19b.
    if number := numbers.bare(text.replace(",", ".", 1)):
        holders = [edition for edition in base.current_editions if number in edition.rules]
        # "7" is a chapter of the rules before it is one of a policy document.
        if any(edition.role == RULES_ROLE for edition in holders):
            holders = [edition for edition in holders if edition.role != POLICY_ROLE]
        return [edition.rules[number] for edition in holders]
    if ruling := base.rulings.get(text.lower()):
        return [ruling]
    # A keyword's rule says all that its glossary entry does, so the entry is no rival.
    meanings = _keywords(catalog, text) or _terms(catalog, base.official_rules, text)
    named: list[Entry] = [
        *_cards(catalog, text),
        *meanings,
        *_headings(base.sets_with_role(FAN_ROLE), text),
    ]
    if not named and (section := catalog.policy.abbreviated(text)):
        return [section]
    named = named or [
        *_headings(base.sets_with_role(RULES_ROLE), text),
        *_cards_by_short_name(catalog, text),
    ]
    return named or [*_headings(base.sets_with_role(POLICY_ROLE), text)]


def _cards(catalog: Catalog, name: str) -> list[Card]:
    name = name.strip().removeprefix("[[").removesuffix("]]")
    if found := catalog.base.cards.named(name):
        return found
    key = name_key(name)
    return [
        card
        for card in catalog.cited_cards.values()
        for full in (card.name, card.french_name)
        if full and key in map(name_key, (full, *full.split(" // ")))
    ][:1]


def _cards_by_short_name(catalog: Catalog, short: str) -> list[Card]:
    """ "Urborg" for "Urborg, Tomb of Yawgmoth"."""
    key = name_key(short)
    names = catalog.base.cards.starting_with(short)
    for card in catalog.cited_cards.values():
        names += [(card.name, card.name), (card.french_name, card.name)]
    full = {card for name, card in names if "," in name and name_key(name.split(",")[0]) == key}
    cards = [card for name in sorted(full) for card in _cards(catalog, name)]
    return sorted(cards, key=lambda card: card.facts.rank or math.inf)


def _english_keys(catalog: Catalog, name: str) -> list[str]:
    """The name, and its English when it is a French rules term."""
    key = name_key(name)
    keywords = (concept.keyword for concept in catalog.lexicon.concepts.values())
    pairs = [(k.names.get("fr", ""), k.names.get("en", "")) for k in keywords if k]
    pairs += catalog.lexicon.words.items()
    return [
        key,
        *(name_key(english) for french, english in pairs if french and name_key(french) == key),
    ]


def _keywords(catalog: Catalog, name: str) -> list[Rule]:
    found = (catalog.keywords.get(key) for key in _english_keys(catalog, name))
    return [rule for rule in found if rule][:1]


def _terms(catalog: Catalog, edition: Edition | None, name: str) -> list[Term]:
    terms = list(edition.glossary.values()) if edition else []
    for key in _english_keys(catalog, name):
        exact = [term for term in terms if name_key(term.name) == key]
        if found := exact or [t for t in terms if key in map(name_key, heading_names(t.name))]:
            return found
    return []


def _headings(editions: list[Edition], name: str) -> list[Rule]:
    key = name_key(name)
    return [
        rule
        for edition in editions
        for rule in edition.rules.values()
        if key and not rule.part and key in map(name_key, _titles(rule))
    ]


def _titles(rule: Rule) -> list[str]:
    titles = [wording.title for wording in rule.wordings.values()]
    return [*titles, *map(short_title, titles)] if rule.penalty else titles


def _candidate(catalog: Catalog, entry: Entry) -> str:
    reference = catalog.reference(entry)
    if isinstance(entry, Card) and entry.french_name:
        return f"{reference}  ({entry.french_name})"
    if isinstance(entry, Rule):
        edition = catalog.edition_of(entry)
        standing = "" if edition.authority == "official" else f", {edition.authority}, not official"
        return f"{reference}  ({edition.heading(entry.number)}{standing})"
    return reference


def _remedy(catalog: Catalog, text: str) -> str:
    base = catalog.base
    if ref := RuleRef.parse(text):
        return f"`kb list {ref.edition}` shows its rules, and `kb trace` follows an old number"
    if text[:1].isdigit():
        return "check the number" if base.official_rules else "`kb sync` imports the official rules"
    known = [*base.rulings, *catalog.cited_cards]
    search = "try `kb search`" + (
        "" if len(base.cards) else ", or `kb sync` to import the cards and policy"
    )
    return suggestion(text.removeprefix("card:"), known, search, fold=name_key)
