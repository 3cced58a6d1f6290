"""Finding a cited rule by its fingerprint and heading, when its own edition is not at hand."""

from collections import defaultdict
from functools import cached_property

from kb.editions.outline import FORMULA_WORDS
from kb.language.fingerprints import rule_fingerprint, rule_words
from kb.language.folding import name_key
from kb.model import numbers
from kb.model.rules import POLICY_ROLE, Edition, Rule
from kb.model.rulings import Citation


def has_heading(edition: Edition, rule: Rule, heading: str) -> bool:
    headings = (edition.heading(rule.number, lang) for lang in rule.wordings)
    return name_key(heading) in map(name_key, headings)


class RuleFinder:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition

    def copy(self, citation: Citation) -> Rule | None:
        """The rule that surely is the cited one, with its text unchanged."""
        in_place = self._edition.rules.get(citation.rule.number)
        is_copy = in_place is not None and rule_fingerprint(in_place) == citation.fingerprint
        if in_place and is_copy and self._is_under(in_place, citation.heading):
            return in_place
        copies = self._by_fingerprint.get(citation.fingerprint, [])
        if under := [rule for rule in copies if self._is_under(rule, citation.heading)]:
            # A title is its own heading, so two of one name differ only by rank.
            under = _narrowed(under, citation.rule.number) if not under[0].wording().text else under
            return under[0] if len(under) == 1 else None
        if len(copies) == 1 and not self._may_be_twin(copies[0], citation):
            return copies[0]
        return None

    def likeliest(self, citation: Citation) -> Rule | None:
        """The rule in the cited one's position under its heading, or else that heading."""
        copies = self._by_fingerprint.get(citation.fingerprint, [])
        if under := [rule for rule in copies if self._is_under(rule, citation.heading)]:
            return under[0]
        title = self._title(citation)
        if title is None:
            in_place = self._edition.rules.get(citation.rule.number)
            return None if citation.heading else in_place
        if self._edition.role == POLICY_ROLE:
            part = numbers.part_name(citation.rule.number)
            return self._edition.rules.get(f"{title.number}-{part}", title)
        _, rule, letters = numbers.parts(citation.rule.number)
        position = letters if "." in title.number else f".{rule}{letters}"
        return self._edition.rules.get(title.number + position, title)

    def sound_guess(self, citation: Citation) -> Rule | None:
        """A keyword's first subrule keeps its place. The others shift: the keyword stands in."""
        title = self._title(citation)
        if title is None or "." not in title.number:
            return None
        is_first = numbers.parts(citation.rule.number)[2] == "a"
        return self._edition.rules.get(f"{title.number}a", title) if is_first else title

    def _is_under(self, rule: Rule, heading: str) -> bool:
        return not heading or has_heading(self._edition, rule, heading)

    def _may_be_twin(self, copy: Rule, citation: Citation) -> bool:
        """Whether a text found under another heading may just be a formula repeated there."""
        above = self._edition.ancestors(copy.number)
        is_keyword = any("." in rule.number and not rule.wording().text for rule in above)
        is_short = len(rule_words(copy.wording().body)) <= FORMULA_WORDS
        if name_key(citation.heading) in self._by_title:
            return is_keyword or is_short
        return is_keyword and is_short

    def _title(self, citation: Citation) -> Rule | None:
        titles = self._by_title.get(name_key(citation.heading), [])
        # Of the many "General" sections, or Exile the zone and Exile the action.
        for length in (3, 1):
            near = [t for t in titles if t.number[:length] == citation.rule.number[:length]]
            titles = near or titles
        return titles[0] if len(titles) == 1 else None

    @cached_property
    def _by_fingerprint(self) -> dict[str, list[Rule]]:
        index = defaultdict(list)
        for rule in self._edition.rules.values():
            index[rule_fingerprint(rule)].append(rule)
        return index

    @cached_property
    def _by_title(self) -> dict[str, list[Rule]]:
        index = defaultdict(list)
        for rule in self._edition.rules.values():
            for title in {name_key(wording.title) for wording in rule.wordings.values()} - {""}:
                index[title].append(rule)
        return index


def _narrowed(titles: list[Rule], number: str) -> list[Rule]:
    return [title for title in titles if ("." in title.number) == ("." in number)] or titles
