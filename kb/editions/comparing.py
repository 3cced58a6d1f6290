"""Working out a matching from the text of two editions."""

from collections import defaultdict

from kb.editions.aligning import Alignment
from kb.editions.likeness import Features, Likeness, Pair, clear_winners, features
from kb.editions.matches import Match, Matching, example_places
from kb.editions.outline import Outline, shared_languages
from kb.editions.sections import match_sections
from kb.language.fingerprints import rule_words
from kb.language.folding import name_key
from kb.model.rules import POLICY_ROLE, Edition

# Entries are written from one pattern, so a new name needs much the same text to be believed.
_RENAMED_TERM = 0.7
_DOUBTED_TERM = 0.3
# An example that stays with its rule needs half the likeness of one that goes elsewhere.
_SAME_EXAMPLE = 0.7
_WITH_ITS_RULE = 0.35


def compare(old: Edition, new: Edition) -> Matching:
    rules = _match_rules(old, new)
    return Matching(rules, _match_terms(old, new), _match_examples(old, new, rules))


def _match_rules(old: Edition, new: Edition) -> dict[str, Match]:
    languages = shared_languages(old, new)
    if not languages:
        return {number: _doubt([number] if number in new.rules else []) for number in old.rules}
    if old.role == new.role == POLICY_ROLE:
        return match_sections(old, new)
    before, after = Outline(old, languages), Outline(new, languages)
    alignment = Alignment(before, after)
    return {
        number: _sure(number, to, before.words[number] == after.words[to[0]])
        if (to := alignment.successors(number))
        else _doubt(alignment.doubts(number))
        for number in old.rules
    }


def _match_examples(old: Edition, new: Edition, rules: dict[str, Match]) -> dict[str, Match]:
    places, new_places = example_places(old), example_places(new)
    languages = shared_languages(old, new)
    if not languages:
        return {key: _doubt([key] if key in new_places else []) for key in places}
    before, after = _example_words(old, languages), _example_words(new, languages)
    likeness = _likeness(before, after)
    under = defaultdict(list)
    for key, (number, _) in new_places.items():
        under[number].append(key)
    scores: dict[Pair, float] = {}
    for key, (number, _) in places.items():
        nearby = [other for successor in rules[number].to for other in under[successor]]
        for other in dict.fromkeys([*nearby, *likeness.candidates(key)]):
            alike = 1.1 if before[key] == after[other] else likeness.between(key, other)
            scores[key, other] = alike + _WITH_ITS_RULE * (other in nearby)
    links = dict(clear_winners(scores, _SAME_EXAMPLE, margin=0.05))
    claimed = set(links.values())
    doubted = [p for p in scores if scores[p] >= _SAME_EXAMPLE and p[1] not in claimed]
    return {
        key: _sure(key, [links[key]], before[key] == after[links[key]])
        if key in links
        else _doubt([other for source, other in doubted if source == key])
        for key in places
    }


def _example_words(edition: Edition, languages: list[str]) -> dict[str, list[str]]:
    return {
        key: [
            word
            for lang in languages
            for text in edition.rules[number].wording(lang).examples[index : index + 1]
            for word in rule_words(text)
        ]
        for key, (number, index) in example_places(edition).items()
    }


def _likeness(before: dict[str, list[str]], after: dict[str, list[str]]) -> Likeness:
    return Likeness(
        {key: features(words) for key, words in before.items()},
        {key: features(words) for key, words in after.items()},
    )


def _match_terms(old: Edition, new: Edition) -> dict[str, Match]:
    before = {name: rule_words(term.text) for name, term in old.glossary.items()}
    after = {name: rule_words(term.text) for name, term in new.glossary.items()}
    links = _namesakes(old, new)
    claimed = {name for to in links.values() for name in to}
    unclaimed = {name: _name_words(name) for name in after if name not in claimed}
    likeness = _likeness(before, after)
    scores: dict[Pair, float] = {}
    for name in (name for name in before if not links[name]):
        words = _name_words(name)
        for other, other_words in unclaimed.items():
            if before[name] == after[other]:
                scores[name, other] = 1
            elif shared := words & other_words:
                overlap = len(shared) / len(words | other_words)
                scores[name, other] = likeness.between(name, other) + overlap / 2
    links |= {name: [other] for name, other in clear_winners(scores, _RENAMED_TERM, margin=0.1)}
    doubted = sorted((p for p in scores if scores[p] >= _DOUBTED_TERM), key=lambda p: -scores[p])
    return {
        name: _sure(name, to, before[name] == after[to[0]])
        if to
        else _doubt([candidate for source, candidate in doubted if source == name])
        for name, to in links.items()
    }


def _namesakes(old: Edition, new: Edition) -> dict[str, list[str]]:
    by_name = defaultdict(list)
    for term in new.glossary:
        for name in _names(term):
            by_name[name].append(term)
    links = {}
    for term in old.glossary:
        found = list(dict.fromkeys(other for name in _names(term) for other in by_name[name]))
        newcomers = [other for other in found if other not in old.glossary]
        links[term] = [term] if term in found else newcomers or found
    return links


def _names(term: str) -> list[str]:
    """ "Tap, Tapped" goes by either word; "Mana Burn (Obsolete)" by "Mana Burn"."""
    return [name_key(name).removesuffix("s") for name in term.partition(" (")[0].split(", ")]


def _name_words(term: str) -> Features:
    return features(" ".join(_names(term)).split())


def _sure(key: str, to: list[str], is_unchanged: bool) -> Match:
    if not is_unchanged:
        return Match("edited", tuple(to))
    return Match("same" if to[0] == key else "moved", (to[0],))


def _doubt(candidates: list[str]) -> Match:
    return Match("unsure" if candidates else "removed", tuple(candidates))
