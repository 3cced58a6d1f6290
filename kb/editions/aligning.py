"""Finding each rule's successors: the surest links first, which then vouch for their neighbours."""

import math
from collections import defaultdict

from kb.editions.likeness import Features, Pair, clear_winners, union
from kb.editions.links import MARGIN, SAME_NEIGHBOUR, SAME_NUMBER, Links
from kb.editions.outline import FORMULA_WORDS, Outline
from kb.editions.titles import link_titles, title_doubts

# Each round asks less, once the one before has taken the surer pairs out of the running.
_ROUNDS = (0.9, 0.78, 0.68, 0.63, 0.63)
# However well two rules stand, their texts must have this much in common.
_LEAST_LIKENESS = 0.25
_RETOLD_LIKENESS = 0.15
# Below this, a link rests on where the rules stand more than on what they say.
_TELLING_LIKENESS = 0.42
# How alike a sentence must stay that went to another rule: under the same heading, under
# another, and under another while the rest of its rule stayed behind.
_SENTENCE_NEARBY, _SENTENCE_ELSEWHERE, _SENTENCE_STRAY = 0.5, 0.62, 0.8
_SENTENCE_FEATURES = 10
# How much better it must fit there than in the rules already linked.
_SENTENCE_GAIN = 0.3
# The share of a rule that such sentences must make up.
_PIECE_SHARE = 0.35
# A candidate is worth naming when it is this alike, holds this much of the rule, or repeats it.
_DOUBT, _REMNANT, _REPEAT = 0.27, 0.33, 0.65
_MOST_DOUBTS = 3


class Alignment:
    def __init__(self, old: Outline, new: Outline) -> None:
        links = self._links = Links(old, new)
        self._alike: dict[str, dict[str, float]] = defaultdict(dict)
        self._link_lone_copies()
        link_titles(links)
        self._link_repeated_copies()
        for source in links.unlinked(old.texts):
            self._weigh(source, links.likeness.candidates(source))
        for least in _ROUNDS:
            self._link_reworded(least)
            link_titles(links)
        self._rewritten: set[str] = set()
        for heading in list(old.headed):
            self._link_rewritten(heading)
        self._link_pieces()
        link_titles(links)

    def successors(self, number: str) -> list[str]:
        """Those that are sure, the main one first."""
        return self._links.targets.get(number, [])

    def doubts(self, number: str) -> list[str]:
        """What a rule with no sure successor may have become, likeliest first."""
        links = self._links
        if number in links.old.titles:
            return title_doubts(links, number)[:_MOST_DOUBTS]
        scores = {
            target: alike + links.context(number, target)
            for target, alike in self._alike[number].items()
            if self._is_plausible(number, target, alike)
        }
        if number in self._rewritten and number not in links.sources:
            scores[number] = math.inf
        return sorted(scores, key=lambda target: -scores[target])[:_MOST_DOUBTS]

    def _is_plausible(self, source: str, target: str, alike: float) -> bool:
        links = self._links
        if links.are_other_keywords(source, target):
            # One keyword may have been folded into another that was already there.
            is_folded = links.new.keyword(target) in links.sources and target not in links.sources
            return is_folded and alike >= 2 * _DOUBT
        nearness = min(alike / 2, links.context(source, target))
        if target not in links.sources and alike + nearness >= _DOUBT:
            return True
        if alike >= _REPEAT and links.old.heading[source] in links.targets:
            return True
        # A rule that another one accounts for is a candidate only for what is left of it.
        left = links.new.texts[target] - links.text_before(target)
        return links.likeness.share(links.old.texts[source], left) >= _REMNANT

    def _weigh(self, source: str, targets: list[str]) -> None:
        known = self._alike[source]
        known |= {t: self._links.likeness.between(source, t) for t in targets if t not in known}

    def _copies(self) -> list[tuple[list[str], list[str]]]:
        """The old and the new rules that have one same text."""
        old, new = self._links.old, self._links.new
        copies = new.by_words(new.texts)
        groups = old.by_words(old.texts).items()
        return [(sources, copies[words]) for words, sources in groups if words in copies]

    def _link_lone_copies(self) -> None:
        """A text printed once in each edition needs no context, but for a keyword's formula."""
        old, new = self._links.old, self._links.new
        for sources, targets in self._copies():
            one, other = old.keyword(sources[0]), new.keyword(targets[0])
            changes_keyword = one and other and old.words[one] != new.words[other]
            is_formula = changes_keyword and len(old.words[sources[0]]) <= FORMULA_WORDS
            if len(sources) == len(targets) == 1 and not is_formula:
                self._links.add([(sources[0], targets[0])])

    def _link_repeated_copies(self) -> None:
        links = self._links
        for sources, targets in self._copies():
            scores = {
                (source, target): links.context(source, target)
                for source in links.unlinked(sources)
                for target in links.unclaimed(targets)
                if not links.are_other_keywords(source, target)
            }
            links.add(clear_winners(scores, SAME_NEIGHBOUR, SAME_NUMBER / 2))

    def _link_reworded(self, least: float) -> None:
        links = self._links
        scores: dict[Pair, float] = {}
        for source in links.unlinked(links.old.texts):
            for heading in self.successors(links.old.heading[source]):
                self._weigh(source, links.unclaimed(links.new.headed[heading]))
            for target in links.unclaimed(self._alike[source]):
                alike = self._alike[source][target]
                if alike >= _LEAST_LIKENESS and not links.are_other_keywords(source, target):
                    scores[source, target] = alike + links.context(source, target)
        winners = dict(clear_winners(scores, least, MARGIN))
        left = [pair for pair in scores if pair[0] not in winners]
        links.add([pair for pair in winners.items() if not self._is_contested(*pair, left)])

    def _is_contested(self, source: str, target: str, left: list[Pair]) -> bool:
        """When two rules side by side become one, its place does not say which was dropped."""
        parent = self._links.old.parent
        return self._alike[source][target] < _TELLING_LIKENESS and any(
            wanted == target and parent[rival] == parent[source] for rival, wanted in left
        )

    def _link_rewritten(self, heading: str) -> None:
        """A section retold in other words from end to end, with its numbers kept."""
        links, old, new = self._links, self._links.old, self._links.new
        kept = [number for number in old.headed[heading] if number in new.headed[heading]]
        has_moves = any(self.successors(n) not in ([], [n]) for n in (heading, *kept))
        if len(kept) < 3 or has_moves or any(old.words[n] == new.words[n] for n in kept):
            return
        scores = {(s, t): links.likeness.between(s, t) for s in kept for t in kept}
        in_place = [s for s, t in clear_winners(scores, _RETOLD_LIKENESS, 0.01) if s == t]
        if 2 * len(in_place) > len(old.headed[heading]):
            self._rewritten.update(kept)
            titles = [heading] if heading in new.titles else []
            links.add((n, n) for n in links.unclaimed(links.unlinked([*titles, *in_place])))

    def _link_pieces(self) -> None:
        """Splits and merges. The best go first, since each explains away some of the others."""
        pairs = [(source, target) for source, known in self._alike.items() for target in known]
        scores = {pair: score for pair in pairs if (score := self._piece_score(*pair))}
        for pair in sorted(scores, key=lambda pair: -scores[pair]):
            close = (rival for rival in scores if scores[rival] > scores[pair] - MARGIN)
            if self._piece_score(*pair) and not any(self._compete(pair, rival) for rival in close):
                self._links.add([pair])

    def _compete(self, pair: Pair, rival: Pair) -> bool:
        """Whether two pairs with one end in common lay claim to the same words of it."""
        if (pair[0] == rival[0]) == (pair[1] == rival[1]):
            return False
        links = self._links
        one, other = (links.old.texts[s] & links.new.texts[t] for s, t in (pair, rival))
        return links.likeness.of(one, other) >= _REPEAT

    def _piece_score(self, source: str, target: str) -> float:
        """Zero unless sentences that the two share make up a good part of an unlinked one."""
        links, likeness = self._links, self._links.likeness
        is_linked, is_claimed = source in links.targets, target in links.sources
        alike = self._alike[source][target]
        if (is_linked and is_claimed) or alike < _LEAST_LIKENESS:
            return 0
        if links.are_other_keywords(source, target):
            return 0
        before, after = links.old.texts[source], links.new.texts[target]
        olds = self._unexplained(links.old.sentences(source), after, links.text_after(source))
        news = self._unexplained(links.new.sentences(target), before, links.text_before(target))
        least = _SENTENCE_STRAY if is_linked else _SENTENCE_ELSEWHERE
        headings = {links.new.heading[successor] for successor in self.successors(source)}
        if links.share_heading(source, target) or links.new.heading[target] in headings:
            least = _SENTENCE_NEARBY
        kin = [
            (one, other)
            for one in olds
            for other in news
            if len(one & other) >= _SENTENCE_FEATURES and likeness.of(one, other) >= least
        ]
        share = max(
            0 if is_linked else likeness.share(before, union(one for one, _ in kin)),
            0 if is_claimed else likeness.share(after, union(other for _, other in kin)),
        )
        return alike + links.context(source, target) if share >= _PIECE_SHARE else 0

    def _unexplained(
        self, sentences: list[Features], candidate: Features, linked: Features
    ) -> list[Features]:
        share = self._links.likeness.share
        return [s for s in sentences if share(s, candidate) - share(s, linked) >= _SENTENCE_GAIN]
