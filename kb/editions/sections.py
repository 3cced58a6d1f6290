"""Matching two editions of a policy document. A section is known by its title, then its text."""

from kb.editions.likeness import Likeness, Pair, clear_winners, features
from kb.editions.matches import Match
from kb.language.fingerprints import rule_words, substance
from kb.model import numbers
from kb.model.policy import short_title
from kb.model.rules import Edition, Rule

_SURE, _DOUBTED, _MARGIN = 0.5, 0.25, 0.05
_SAME_TITLE, _SAME_CHAPTER = 1, 0.1
# The most that shared words of two different titles add.
_LIKE_TITLE = 0.4


def match_sections(old: Edition, new: Edition) -> dict[str, Match]:
    scores = _scores(old, new)
    links = dict(clear_winners(scores, _SURE, _MARGIN))
    free = sorted((p for p in scores if p[1] not in links.values()), key=lambda p: -scores[p])
    matches: dict[str, Match] = {}
    for number, rule in old.rules.items():
        section = numbers.printed(number) if _is_part(old, rule) else number
        near = [(to, scores[source, to]) for source, to in free if source == section]
        sure = [links[section]] if section in links else []
        sure += [to for to, _ in near if _is_half(old.rules[section], new.rules[to])]
        doubted = [to for to, score in near if score >= _DOUBTED]
        suffix = number.removeprefix(section)
        to = [one + suffix for one in sure or doubted if one + suffix in new.rules]
        if not (sure and to):
            matches[number] = Match("unsure" if to else "removed", tuple(to))
        elif len(to) > 1 or _words(rule) != _words(new.rules[to[0]]):
            matches[number] = Match("edited", tuple(to))
        else:
            matches[number] = Match("same" if to[0] == number else "moved", (to[0],))
    return matches


def _is_part(edition: Edition, rule: Rule) -> bool:
    return bool(rule.part) and numbers.printed(rule.number) in edition.rules


def _scores(old: Edition, new: Edition) -> dict[Pair, float]:
    before, after = (
        {n: features(_words(rule)) for n, rule in e.rules.items() if not _is_part(e, rule)}
        for e in (old, new)
    )
    likeness = Likeness(before, after)
    names = {number: _name(new.rules[number]) for number in after}
    scores = {}
    for number in before:
        name = _name(old.rules[number])
        namesakes = [other for other in after if name & names[other]]
        for other in dict.fromkeys([*likeness.candidates(number), *namesakes]):
            if _rank(number) != _rank(other):
                continue
            shared = len(name & names[other]) / (len(name | names[other]) or 1)
            scores[number, other] = (
                likeness.between(number, other)
                + (_SAME_TITLE if shared == 1 else _LIKE_TITLE * shared)
                + _SAME_CHAPTER * (numbers.section(number) == numbers.section(other))
            )
    return scores


def _is_half(whole: Rule, other: Rule) -> bool:
    """ "Deck Problem" is half of "Deck/Decklist Problem"."""
    return "/" in whole.wording().title and bool(_name(other)) and _name(other) < _name(whole)


def _rank(number: str) -> tuple[bool, bool]:
    return "." in number, number[0].isalpha()


def _name(rule: Rule) -> set[str]:
    return set(rule_words(short_title(rule.wording().title)))


def _words(rule: Rule) -> list[str]:
    title = rule.wording().title if rule.wording().text else ""
    return rule_words(f"{title}\n{substance(rule)}")
