"""The tables, with the few look-ups that every stage of an answer shares."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from kb.answer.scorer.phrases import Found, find_phrases
from kb.answer.tables import Tables
from kb.language.grammar import Grammar, Word

Scores = dict[int, float]


class Knowledge:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        setup = tables.get("lexicon")
        self.grammar = Grammar(setup["grammar"])
        self.weights: dict[str, dict[str, float]] = setup["weights"]
        self.implies: dict[str, list[str]] = setup["implies"]
        self.excludes: dict[str, list[str]] = setup["excludes"]
        self.variants: list[str] = setup["variants"]
        self.labels: dict[str, dict[str, str]] = setup["labels"]

    def phrases(self, table: str, words: Sequence[Word], lang: str) -> list[Found]:
        return find_phrases(self.tables, table, words, lang, self.grammar.languages[lang])

    def concepts_in(self, words: Sequence[Word], lang: str) -> list[str]:
        return list(dict.fromkeys(f.meaning for f in self.phrases("concept_phrases", words, lang)))

    def implied(self, concepts: Iterable[str]) -> list[str]:
        """These concepts, then the broader ones that they bring."""
        named = list(concepts)
        return list(dict.fromkeys([*named, *(c for n in named for c in self.implies.get(n, ()))]))

    def search(self, table: str, field: str, terms: Mapping[str, float]) -> Scores:
        """BM25. Postings are flat lists of document, weight, document, weight…"""
        scores: Scores = {}
        for term, weight in terms.items():
            postings: Any = iter(self.tables.get(table, f"{field}:{term}") or ())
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
    return sum(weights[name] * value for name, value in signals.items())
