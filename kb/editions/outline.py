"""An edition as the matcher sees it: each rule's words, and where the rule stands."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from kb.editions.likeness import Features, features
from kb.language.fingerprints import rule_words
from kb.model.rules import Edition


def shared_languages(one: Edition, other: Edition) -> list[str]:
    return [lang for lang in one.languages if lang in other.languages]


class Outline:
    def __init__(self, edition: Edition, languages: Iterable[str]) -> None:
        self.edition = edition
        self.words: dict[str, tuple[str, ...]] = {}
        self.titles: dict[str, Features] = {}
        self.texts: dict[str, Features] = {}
        self.parent: dict[str, str] = {}
        # The nearest titled rule above each rule, and the text rules that each one so heads.
        self.heading: dict[str, str] = {}
        self.headed: dict[str, list[str]] = defaultdict(list)
        for number, rule in edition.rules.items():
            bodies = (rule.wording(lang).body for lang in languages)
            words = self.words[number] = tuple(rule_words(" ".join(bodies)))
            above = edition.ancestors(number)
            headings = [ancestor.number for ancestor in above if not ancestor.wording().text]
            self.parent[number] = above[-1].number if above else ""
            self.heading[number] = headings[-1] if headings else ""
            if rule.wording().text:
                self.texts[number] = features(words)
                self.headed[self.heading[number]].append(number)
            else:
                self.titles[number] = features(words)
        self.after = dict(pairwise(edition.rules))
        self.before = {following: number for number, following in self.after.items()}

    def keyword(self, number: str) -> str:
        """The heading of a rule when that is a numbered rule, as a keyword's is, not a section."""
        heading = self.heading[number]
        return heading if "." in heading else ""

    def texts_below(self, title: str) -> list[str]:
        below = (rule.number for rule in self.edition.descendants(title))
        return [number for number in below if number in self.texts]

    def by_words(self, keys: Iterable[str]) -> dict[tuple[str, ...], list[str]]:
        groups = defaultdict(list)
        for number in keys:
            groups[self.words[number]].append(number)
        return groups
