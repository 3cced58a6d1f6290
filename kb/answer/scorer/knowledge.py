"""The tables, with the few look-ups that every stage of an answer shares."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from kb.answer import records
from kb.answer.records import CardRecord, EntryRecord, Meaning, Phrases, Postings, Table
from kb.answer.scorer.phrases import Found, PhraseFinder
from kb.answer.tables import Tables
from kb.language.grammar import Grammar, Word
from kb.model.views import RuleView

Scores = dict[int, float]


class Knowledge:
    def __init__(self, tables: Tables, grammar: Grammar | None = None) -> None:
        """Indexing passes its own `grammar`, which remembers the words that it has stemmed."""
        self.tables = tables
        setup = tables.require(records.SETUP)
        self.grammar = grammar or Grammar(setup["grammar"])
        self.weights = setup["weights"]
        self.implies = setup["implies"]
        self.excludes = setup["excludes"]
        self.variants = setup["variants"]
        self.question_kinds = frozenset(setup["question_kinds"])
        self.overrides = setup["overrides"]
        self.labels = setup["labels"]
        self._documents: dict[str, dict[str, int]] = {}
        self._finders: dict[tuple[str, str], PhraseFinder[Any]] = {}

    @property
    def entries(self) -> list[EntryRecord]:
        return self.tables.require(records.ENTRIES)["entries"]

    @property
    def concept_rarity(self) -> dict[str, float]:
        return self.tables.require(records.ENTRIES)["concept_rarity"]

    def imported_sets(self, role: str) -> list[str]:
        sets = self.tables.require(records.OFFICIAL_SETS)
        return [one["name"] for one in sets if one["role"] == role and one["is_imported"]]

    def rule_documents(self, set_name: str, references: Iterable[str]) -> list[int]:
        """Those of the references that are rules of this set, as its documents."""
        if set_name not in self._documents:
            numbers = self.tables.require(records.RULEBOOKS, set_name)["numbers"]
            self._documents[set_name] = {f"{set_name}:{n}": at for at, n in enumerate(numbers)}
        known = self._documents[set_name]
        return [known[reference] for reference in references if reference in known]

    def rule_view(self, reference: str, lang: str) -> RuleView:
        return self.tables.require(records.RULE_VIEWS, f"{lang}:{reference}")

    def card(self, name: str) -> CardRecord:
        found = self.tables.get(records.CARDS, name)
        return found or self.tables.require(records.CITED_CARDS, name)

    def phrases(
        self, table: Table[Phrases[Meaning]], words: Sequence[Word], lang: str
    ) -> list[Found[Meaning]]:
        if (table.name, lang) not in self._finders:
            language = self.grammar.languages[lang]
            self._finders[table.name, lang] = PhraseFinder(self.tables, table, lang, language)
        return self._finders[table.name, lang].find(words)

    def concepts_in(self, words: Sequence[Word], lang: str) -> list[str]:
        return list(
            dict.fromkeys(f.meaning for f in self.phrases(records.CONCEPT_PHRASES, words, lang))
        )

    def text_concepts(self, english: str) -> list[str]:
        return self.implied(self.concepts_in(self.grammar.words(english), "en"))

    def implied(self, concepts: Iterable[str]) -> list[str]:
        """These concepts, then the broader ones that they bring."""
        named = list(concepts)
        return list(dict.fromkeys([*named, *(c for n in named for c in self.implies.get(n, ()))]))

    def search(self, table: Table[Postings], field: str, terms: Mapping[str, float]) -> Scores:
        """BM25."""
        scores: Scores = {}
        for term, weight in terms.items():
            postings = iter(self.tables.get(table, f"{field}:{term}") or ())
            for document, value in zip(postings, postings, strict=True):
                scores[document] = scores.get(document, 0) + weight * value
        return scores


def rarity(having: int, total: int) -> float:
    return math.log(1 + (total - having + 0.5) / (having + 0.5))


def with_pairs(terms: list[str]) -> list[str]:
    """Terms, then each two in a row: word order tells "not target" from "target"."""
    return [*terms, *(f"{first} {second}" for first, second in pairwise(terms))]


def raise_to(weights: dict[str, float], keys: Iterable[str], weight: float) -> None:
    for key in keys:
        if weight > weights.get(key, 0):
            weights[key] = weight


def scaled(scores: Scores) -> Scores:
    """As shares of the best score."""
    best = max(scores.values(), default=0)
    return {document: score / best for document, score in scores.items()} if best > 0 else {}


def weighed(signals: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum(weight * signals.get(name, 0) for name, weight in weights.items())
