"""The current edition of each official set, with what the lexicon knows of its rules."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from kb.answer import records
from kb.answer.index.lexicon_tables import phrase_rows
from kb.answer.index.postings import posting_rows
from kb.answer.records import OfficialSet, Row, Rulebook
from kb.answer.scorer.knowledge import Knowledge, with_pairs
from kb.answer.tables import Tables
from kb.catalog.catalog import Catalog, heading_names
from kb.catalog.views import rule_view
from kb.language.grammar import load_grammar
from kb.language.vocabulary import Lexicon, Situations, alternatives
from kb.model.languages import LANGUAGES
from kb.model.numbering import COMPREHENSIVE, Numbering
from kb.model.rules import POLICY_ROLE, RULES_ROLE, Edition, Rule

_EXAMPLE_WEIGHT = 0.5
_HEADING_WEIGHT = 2


def rule_rows(catalog: Catalog, tables: Tables) -> Iterator[Row]:
    base = catalog.base
    editions = base.sets_with_role(RULES_ROLE, POLICY_ROLE)
    sets = [_official_set(e.ref.set, e.role, e.numbering) for e in editions]
    if base.official_rules is None:
        sets.insert(0, _official_set(base.rules_set, RULES_ROLE, COMPREHENSIVE))
        sets[0]["is_imported"] = False
    yield records.OFFICIAL_SETS.row("", sets)
    for edition in editions:
        base.progress.step(f"Indexing the {edition.role}")
        # The lexicon's rule numbers are those of the rules.
        lexicon = catalog.lexicon if edition.ref.set == base.rules_set else Lexicon()
        yield from _edition_rows(catalog, Knowledge(tables, load_grammar()), edition, lexicon)


def _official_set(name: str, role: str, numbering: Numbering) -> OfficialSet:
    named = f"{name}[ :]?"
    lead = f"(?:rule |r[eè]gle |{named})?" if numbering.stands_alone else named
    return {
        "name": name,
        "role": role,
        "alone": rf"{lead}({numbering.alone})\.?",
        "quoted": ("" if numbering.stands_alone else rf"\b{named}") + f"({numbering.quoted})",
        "is_imported": True,
    }


def _edition_rows(
    catalog: Catalog, knowledge: Knowledge, edition: Edition, lexicon: Lexicon
) -> Iterator[Row]:
    set_name = edition.ref.set
    rules = [rule for rule in edition.rules.values() if rule.wording().text]
    position = {rule.number: index for index, rule in enumerate(rules)}
    today = cache(catalog.lexicon_number)
    situations = {today(number): known for number, known in lexicon.situations.items()}
    scopes = {today(number): alternatives(scope) for number, scope in lexicon.scopes.items()}
    for name, concept in lexicon.concepts.items():
        if concept.keyword:
            scopes.setdefault(today(concept.keyword.rule), [name])
    unknown = dict(_unknown_names(catalog, knowledge, edition, scopes)) if lexicon.concepts else {}
    named = ((lang, name, f"rule:{n}") for name, n in unknown.items() for lang in LANGUAGES)
    yield from phrase_rows(records.RULE_PHRASES, named)
    settles = [
        (
            [alternatives(requirement) for requirement in settlement.when],
            [position[now] for number in settlement.rules if (now := today(number)) in position],
        )
        for settlement in lexicon.settles
    ]
    known = [situations.get(rule.number, Situations(0, ())) for rule in rules]
    mapped = Counter(rule for _, settling in settles for rule in settling)
    book: Rulebook = {
        "numbers": list(position),
        "uses": [entry.use for entry in known],
        "mapped": [mapped[index] for index in range(len(rules))],
        "scopes": [_scope(edition, rule, scopes) for rule in rules],
        "settles": [entry for entry in settles if all(entry)],
    }
    yield records.RULEBOOKS.row(set_name, book)
    for rule in edition.rules.values():
        for lang in LANGUAGES:
            key = f"{lang}:{set_name}:{rule.number}"
            yield records.RULE_VIEWS.row(key, rule_view(catalog, rule, lang))
    for number in edition.rules:
        if below := [r.number for r in edition.children(number) if r.number in position]:
            yield records.SUBRULES.row(f"{set_name}:{number}", [f"{set_name}:{n}" for n in below])
    asked = [
        Counter(term for text in entry.texts for term in _terms(knowledge, text)) for entry in known
    ]
    concepts = [
        Counter(
            c for text in (rule.wording().text, *entry.texts) for c in knowledge.text_concepts(text)
        )
        for rule, entry in zip(rules, known, strict=True)
    ]
    for number in unknown.values():
        for rule in (edition.rules[number], *edition.descendants(number)):
            if rule.number in position:
                concepts[position[rule.number]][f"rule:{number}"] = _HEADING_WEIGHT
    texts = [_text(knowledge, edition, rule) for rule in rules]
    fields: dict[str, Sequence[Mapping[str, float]]] = {
        f"{set_name}/text": texts,
        f"{set_name}/situation": asked,
        f"{set_name}/concept": concepts,
    }
    for field, documents in fields.items():
        yield from posting_rows(records.RULE_POSTINGS, field, documents)
        yield records.RULE_COUNTS.row(field, list(map(dict, documents)))


def _unknown_names(
    catalog: Catalog, knowledge: Knowledge, edition: Edition, scopes: dict[str, list[str]]
) -> Iterator[tuple[str, str]]:
    """Keywords and terms newer than the lexicon, each with its rule: they need no release."""
    grammar = knowledge.grammar
    known = set(grammar.terms(" ".join(knowledge.tables.require(records.LEXICON_WORDS)), "en"))
    for term in edition.glossary.values():
        rules = catalog.mentions(term)
        if (
            rules
            and "Obsolete" not in term.name
            and not known >= set(grammar.terms(term.name, "en"))
        ):
            yield from ((name, rules[0].number) for name in heading_names(term.name))
    for rule in catalog.keywords.values():
        if rule.number not in scopes:
            yield from ((name, rule.number) for name in heading_names(rule.wording().title))


def _scope(edition: Edition, rule: Rule, scopes: dict[str, list[str]]) -> list[str]:
    """The concepts of which a question needs one for this rule to be about it."""
    lineage = [rule, *reversed(edition.ancestors(rule.number))]
    return next((scopes[above.number] for above in lineage if above.number in scopes), [])


def _text(knowledge: Knowledge, edition: Edition, rule: Rule) -> dict[str, float]:
    wording = rule.wording()
    counts: dict[str, float] = dict(Counter(_terms(knowledge, wording.text)))
    weighted = [(example, _EXAMPLE_WEIGHT) for example in wording.examples]
    for text, weight in (*weighted, (edition.heading(rule.number), _HEADING_WEIGHT)):
        for term in knowledge.grammar.terms(text, "en"):
            counts[term] = counts.get(term, 0) + weight
    return counts


def _terms(knowledge: Knowledge, text: str) -> list[str]:
    return with_pairs(knowledge.grammar.terms(text, "en"))
