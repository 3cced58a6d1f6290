"""Working out a matching from the text of two editions."""

import re

from kb.editions.aligning import Alignment
from kb.editions.likeness import Likeness, clear_winners, features
from kb.editions.matching import Match, Matching
from kb.editions.outline import Outline, shared_languages
from kb.language.fingerprints import rule_words
from kb.language.folding import name_key
from kb.model.rules import Edition

# Entries are written from one pattern, so a new name needs much the same text to be believed.
_RENAMED_TERM = 0.6
_DOUBTED_TERM = 0.45


def compare(old: Edition, new: Edition) -> Matching:
    return Matching(_match_rules(old, new), _match_terms(old, new))


def _match_rules(old: Edition, new: Edition) -> dict[str, Match]:
    languages = shared_languages(old, new)
    if not languages:
        return {number: _doubt([number] if number in new.rules else []) for number in old.rules}
    before, after = Outline(old, languages), Outline(new, languages)
    alignment = Alignment(before, after)
    return {
        number: _sure(number, to, before.words[number] == after.words[to[0]])
        if (to := alignment.links.get(number))
        else _doubt(alignment.doubts(number))
        for number in old.rules
    }


def _match_terms(old: Edition, new: Edition) -> dict[str, Match]:
    before = {name: rule_words(term.text) for name, term in old.glossary.items()}
    after = {name: rule_words(term.text) for name, term in new.glossary.items()}
    by_name: dict[str, list[str]] = {}
    for name in after:
        for key in _names(name):
            by_name.setdefault(key, []).append(name)
    links = {
        name: [name]
        if name in after
        else list(dict.fromkeys(found for key in _names(name) for found in by_name.get(key, ())))
        for name in before
    }
    claimed = {name for to in links.values() for name in to}
    likeness = Likeness(
        {name: features(words) for name, words in before.items()},
        {name: features(words) for name, words in after.items()},
    )
    scores = likeness.scores(name for name in before if not links[name])
    scores = {pair: score for pair, score in scores.items() if pair[1] not in claimed}
    for name, renamed in clear_winners(scores, _RENAMED_TERM, margin=0.1):
        if before[name] == after[renamed] or features(rule_words(name)) & features(
            rule_words(renamed)
        ):
            links[name] = [renamed]
    doubted = sorted((p for p in scores if scores[p] >= _DOUBTED_TERM), key=lambda p: -scores[p])
    return {
        name: _sure(name, to, before[name] == after[to[0]])
        if to
        else _doubt([candidate for source, candidate in doubted if source == name])
        for name, to in links.items()
    }


def _names(term: str) -> list[str]:
    """ "Tap, Tapped" goes by either word; "Mana Burn (Obsolete)" by "Mana Burn"."""
    return [name_key(name) for name in re.split(", |/", term.partition(" (")[0])]


def _sure(key: str, to: list[str], is_unchanged: bool) -> Match:
    if not is_unchanged:
        return Match("edited", tuple(to))
    return Match("same" if to[0] == key else "moved", (to[0],))


def _doubt(candidates: list[str]) -> Match:
    return Match("unsure" if candidates else "removed", tuple(candidates))
