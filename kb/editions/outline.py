"""An edition as the matcher sees it: each rule's words, and where the rule stands."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from kb.editions.likeness import Features, features
from kb.language.fingerprints import rule_words
from kb.model.rules import Edition

# A text this short may be a formula that unrelated rules repeat.
FORMULA_WORDS = 15
# "(See rule 117, “Timing and Priority.”)" is shared by rules that have nothing else in common.
_POINTER = re.compile(
    r"\((?:See|Voir) [^()]*\)|\b(?:See|Voir) (?:also |la )?(?:rules?|règles?|section) [0-9].{0,80}?"
    r"\.[”\"]?(?= [A-Z]|$)"
)
_SENTENCE_END = re.compile(r"(?<=[a-z0-9}\]])[.!?][”\")]* (?=[A-ZÀ-Ý“\"(])")


def shared_languages(one: Edition, other: Edition) -> list[str]:
    return [lang for lang in one.languages if lang in other.languages]


class Outline:
    def __init__(self, edition: Edition, languages: list[str]) -> None:
        self.words: dict[str, tuple[str, ...]] = {}
        self.titles: dict[str, Features] = {}
        self.texts: dict[str, Features] = {}
        self.parent: dict[str, str] = {}
        # The nearest titled rule above each rule, and the text rules that each one so heads.
        self.heading: dict[str, str] = {}
        self.headed: dict[str, list[str]] = defaultdict(list)
        # The text rules at any depth below each titled rule.
        self.below: dict[str, list[str]] = defaultdict(list)
        self._gists: dict[str, str] = {}
        self._sentences: dict[str, list[Features]] = {}
        for number, rule in edition.rules.items():
            body = " ".join(rule.wording(lang).body for lang in languages)
            words = self.words[number] = tuple(rule_words(body))
            above = edition.ancestors(number)
            headings = [ancestor.number for ancestor in above if not ancestor.wording().text]
            self.parent[number] = above[-1].number if above else ""
            self.heading[number] = headings[-1] if headings else ""
            if rule.wording().text:
                gist = self._gists[number] = _POINTER.sub("", body)
                self.texts[number] = features((gist != body and rule_words(gist)) or words)
                self.headed[self.heading[number]].append(number)
                for heading in headings:
                    self.below[heading].append(number)
            else:
                self.titles[number] = features(words)
        self.after = dict(pairwise(edition.rules))
        self.before = {following: number for number, following in self.after.items()}

    def keyword(self, number: str) -> str:
        """The heading of a rule when that is a numbered rule, as a keyword's is, not a section."""
        heading = self.heading[number]
        return heading if "." in heading else ""

    def sentences(self, number: str) -> list[Features]:
        if number not in self._sentences:
            texts = _SENTENCE_END.split(self._gists[number])
            self._sentences[number] = [features(rule_words(t)) & self.texts[number] for t in texts]
        return self._sentences[number]

    def by_words(self, keys: Iterable[str]) -> dict[tuple[str, ...], list[str]]:
        groups = defaultdict(list)
        for number in keys:
            groups[self.words[number]].append(number)
        return groups
