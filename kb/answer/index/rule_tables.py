"""The current Comprehensive Rules, with what the lexicon knows of each."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from kb.answer.index.postings import posting_rows
from kb.answer.scorer.knowledge import Knowledge, with_pairs
from kb.answer.scorer.ranking import text_concepts
from kb.answer.tables import Row, Tables
from kb.catalog.catalog import Catalog
from kb.catalog.views import rule_view
from kb.language.vocabulary import Situations, alternatives
from kb.model.languages import LANGUAGES
from kb.model.rules import Edition, Rule

_EXAMPLE_WEIGHT = 0.5
_HEADING_WEIGHT = 2


def rule_rows(catalog: Catalog, tables: Tables) -> Iterator[Row]:
    edition = catalog.base.official_rules
    if edition is None:
        yield "rulebook", "", None
        return
    catalog.base.progress.step("Indexing the rules")
    knowledge, lexicon = Knowledge(tables), catalog.lexicon
    rules = [rule for rule in edition.rules.values() if rule.wording().text]
    position = {rule.number: index for index, rule in enumerate(rules)}
    today = cache(catalog.lexicon_number)
    situations = {today(number): known for number, known in lexicon.situations.items()}
    scopes = {today(number): alternatives(scope) for number, scope in lexicon.scopes.items()}
    for name, concept in lexicon.concepts.items():
        if concept.keyword:
            scopes.setdefault(today(concept.keyword.rule), [name])
    settles = [
        (
            [alternatives(requirement) for requirement in settlement.when],
            [position[now] for number in settlement.rules if (now := today(number)) in position],
        )
        for settlement in lexicon.settles
    ]
    known = [situations.get(rule.number, Situations(0, ())) for rule in rules]
    mapped = Counter(rule for _, settling in settles for rule in settling)
    book = {
        "numbers": list(position),
        "uses": [entry.use for entry in known],
        "mapped": [mapped[index] for index in range(len(rules))],
        "scopes": [_scope(edition, rule, scopes) for rule in rules],
        "settles": [entry for entry in settles if all(entry)],
    }
    yield "rulebook", "", book
    for rule in edition.rules.values():
        for lang in LANGUAGES:
            yield "rule_views", f"{lang}:{rule.number}", rule_view(catalog, rule, lang)
    asked = [
        Counter(term for text in entry.texts for term in _terms(knowledge, text)) for entry in known
    ]
    concepts = [
        Counter(
            c
            for text in (rule.wording().text, *entry.texts)
            for c in text_concepts(knowledge, text)
        )
        for rule, entry in zip(rules, known, strict=True)
    ]
    yield from posting_rows("rule_postings", "text", [_text(knowledge, edition, r) for r in rules])
    yield from posting_rows("rule_postings", "situation", asked)
    yield from posting_rows("rule_postings", "concept", concepts)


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
