"""Everything that differs between two editions, in the order of the book."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from kb.editions.matches import Change, Match, Matching, example_places
from kb.editions.word_changes import Piece, word_changes
from kb.language.fingerprints import rule_words, substance
from kb.model import numbers
from kb.model.languages import available
from kb.model.rules import POLICY_ROLE, Edition, Rule, Term

Kind = Literal["rule", "example", "glossary"]
Position = tuple[Any, ...]


@dataclass(frozen=True)
class Passage:
    """A rule, one of its examples or a glossary term, with its text by language."""

    kind: Kind
    entry: Rule | Term
    texts: Mapping[str, str]

    def text(self, lang: str) -> str:
        return self.texts[available(self.texts, lang)]


@dataclass(frozen=True)
class Difference:
    change: Change | Literal["added"]
    old: Passage | None
    # Its successors, or the candidates when `unsure`, or the one passage `added`.
    new: tuple[Passage, ...]

    @property
    def subject(self) -> Passage:
        return self.old or self.new[0]

    def word_changes(self, lang: str) -> tuple[str, list[Piece]]:
        """Of an edit, in `lang` unless it is only the other language that changed."""
        old = self.subject.texts
        # The parts of a split read in the order of the book.
        parts = sorted(self.new, key=lambda passage: _position(passage.entry))
        new = {language: " ".join(part.text(language) for part in parts) for language in old}
        shared = {language: old[language] for language in old if language in parts[0].texts}
        changed = {k: text for k, text in shared.items() if rule_words(text) != rule_words(new[k])}
        shown = available(changed or shared or old, lang)
        return shown, word_changes(old[shown], new[shown])


def passage(entry: Rule | Term, edition: Edition) -> Passage:
    if isinstance(entry, Term):
        return Passage("glossary", entry, {edition.languages[0]: entry.text})
    return Passage("rule", entry, {lang: _text(entry, edition, lang) for lang in entry.wordings})


def _text(rule: Rule, edition: Edition, lang: str) -> str:
    wording = rule.wording(lang)
    has_own_title = edition.role == POLICY_ROLE and wording.text and not rule.part
    return (f"{wording.title}\n" if has_own_title else "") + substance(rule, lang)


def differences(old: Edition, new: Edition, matching: Matching) -> list[Difference]:
    """Rules with their examples, by new number, then the glossary. What is the same is left out."""
    rules = list(_compared(matching.rules, _rules(old), _rules(new)))
    examples = [
        difference
        for difference in _compared(matching.examples, _examples(old), _examples(new))
        if not _only_follows_its_rule(difference, matching)
    ]
    place = _placing(old, matching)
    terms = _compared(matching.terms, _terms(old), _terms(new))
    return [
        *sorted([*rules, *examples], key=place),
        *sorted(terms, key=lambda difference: _position(difference.subject.entry)),
    ]


def _compared(
    matches: Mapping[str, Match], old: Mapping[str, Passage], new: Mapping[str, Passage]
) -> Iterator[Difference]:
    for key, match in matches.items():
        if match.change != "same":
            yield Difference(match.change, old[key], tuple(new[target] for target in match.to))
    reached = {target for match in matches.values() for target in match.sure}
    yield from (Difference("added", None, (new[key],)) for key in new if key not in reached)


def _rules(edition: Edition) -> dict[str, Passage]:
    """The parts of a policy section are compared one by one, so they are left out of it."""
    return {n: passage(replace(rule, parts=()), edition) for n, rule in edition.rules.items()}


def _terms(edition: Edition) -> dict[str, Passage]:
    return {name: passage(term, edition) for name, term in edition.glossary.items()}


def _examples(edition: Edition) -> dict[str, Passage]:
    passages = {}
    for key, (number, index) in example_places(edition).items():
        rule = edition.rules[number]
        examples = {lang: wording.examples for lang, wording in rule.wordings.items()}
        texts = {lang: found[index] for lang, found in examples.items() if index < len(found)}
        passages[key] = Passage("example", rule, texts)
    return passages


def _only_follows_its_rule(example: Difference, matching: Matching) -> bool:
    if example.change != "moved":
        return False
    return _key(example.new[0].entry) in matching.rules[_key(example.subject.entry)].sure


def _placing(old: Edition, matching: Matching) -> Callable[[Difference], Position]:
    """A rule with no sure successor stands after the successor of the rule before it."""
    anchors, anchor = {}, "0"
    for number in old.rules:
        anchor = anchors[number] = next(iter(matching.rules[number].sure), anchor)

    def place(difference: Difference) -> Position:
        if difference.change in ("removed", "unsure"):
            number = _key(difference.subject.entry)
            is_lost = not matching.rules[number].sure
            return numbers.sort_key(anchors[number]), numbers.sort_key(number) if is_lost else ()
        return numbers.sort_key(_key(difference.new[0].entry)), ()

    return place


def _key(entry: Rule | Term) -> str:
    return entry.number if isinstance(entry, Rule) else entry.name


def _position(entry: Rule | Term) -> Position:
    return numbers.sort_key(entry.number) if isinstance(entry, Rule) else (entry.name.casefold(),)
