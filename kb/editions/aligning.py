"""Finding each rule's successors: the surest links first, which then vouch for their neighbours."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from kb.editions.likeness import Features, Likeness, Pair, clear_winners
from kb.editions.outline import Outline

# Likeness of text runs from 0 to 1; these are added to it for standing in the same place.
_SAME_HEADING = 0.12
_SAME_PARENT = 0.08
_SAME_NEIGHBOUR = 0.08
_SAME_NUMBER = 0.03
# Each round asks less, once the one before has taken the surer pairs out of the running.
_ROUNDS = (0.85, 0.7, 0.6, 0.55, 0.55)
_MARGIN = 0.07
_LEAST_LIKENESS = 0.25
# A piece of a split or merged rule: the share of it found in the whole, and its least length.
_PIECE_SHARE = 0.55
_PIECE_FEATURES = 14
_DOUBT = 0.25
_MOST_DOUBTS = 3


class Alignment:
    """`links` holds the sure successors of old rules; `doubts` gives candidates for the others."""

    def __init__(self, old: Outline, new: Outline) -> None:
        self.old, self.new = old, new
        self.links: dict[str, list[str]] = {}
        self._sources: dict[str, list[str]] = {}
        self._likeness = Likeness(old.texts, new.texts)
        self._alike: dict[Pair, float] = {}
        self._link_copies(old.texts, new.texts, in_context=False)
        self._weigh(self._likeness.scores(self._unlinked(old.texts)))
        self._link_titles()
        self._link_copies(old.texts, new.texts, in_context=True)
        for least in _ROUNDS:
            self._link_reworded(least)
            self._link_titles()
        self._link_pieces()
        self._link_titles()
        self._rivals: dict[str, list[str]] = defaultdict(list)
        for source, target in self._alike:
            self._rivals[source].append(target)

    def doubts(self, number: str) -> list[str]:
        """What a rule with no sure successor may have become, likeliest first."""
        if number in self.old.titles:
            shares = self._title_shares(number)
            namesakes = [t for t in self.new.titles if self.new.words[t] == self.old.words[number]]
            homes = [title for title, _ in shares.most_common() if title not in self._sources]
            return list(dict.fromkeys([*namesakes, *homes]))[:_MOST_DOUBTS]
        scores = {
            target: self._alike[number, target] + self._context(number, target)
            for target in self._rivals[number]
            if self._is_plausible(number, target)
        }
        return sorted(scores, key=lambda target: -scores[target])[:_MOST_DOUBTS]

    def _is_plausible(self, source: str, target: str) -> bool:
        if self._are_other_keywords(source, target):
            return False
        alike = self._alike[source, target]
        if target not in self._sources:
            return alike + self._context(source, target) >= _DOUBT
        # A rule that another one accounts for is a candidate only for what is left of it.
        text = self.old.texts[source]
        left = self._likeness.weight(text & self._new_remainder(target))
        is_repeat = alike >= 0.5 and self.old.heading[source] in self.links
        return is_repeat or left > _DOUBT * self._likeness.weight(text)

    def _link(self, pairs: Iterable[Pair]) -> None:
        for source, target in pairs:
            self.links.setdefault(source, []).append(target)
            self._sources.setdefault(target, []).append(source)

    def _unlinked(self, keys: Iterable[str]) -> list[str]:
        return [number for number in keys if number not in self.links]

    def _unclaimed(self, keys: Iterable[str]) -> list[str]:
        return [number for number in keys if number not in self._sources]

    def _weigh(self, scores: dict[Pair, float]) -> None:
        self._alike |= scores

    def _leads_to(self, source: str | None, target: str | None) -> bool:
        return target in self.links.get(source or "", ())

    def _context(self, source: str, target: str) -> float:
        old, new = self.old, self.new
        return (
            _SAME_HEADING * self._leads_to(old.heading[source], new.heading[target])
            + _SAME_PARENT * self._leads_to(old.parent[source], new.parent[target])
            + _SAME_NEIGHBOUR * self._leads_to(old.before.get(source), new.before.get(target))
            + _SAME_NEIGHBOUR * self._leads_to(old.after.get(source), new.after.get(target))
            + _SAME_NUMBER * (source == target)
        )

    def _are_other_keywords(self, source: str, target: str) -> bool:
        """Keywords are written from one pattern, so their rules look alike without being kin."""
        one, other = self.old.keyword(source), self.new.keyword(target)
        return bool(one and other) and not self._leads_to(one, other)

    def _link_copies(self, olds: Iterable[str], news: Iterable[str], *, in_context: bool) -> None:
        """A text printed once in each edition needs no context; a repeated one does."""
        copies = self.new.by_words(news)
        for words, sources in self.old.by_words(olds).items():
            targets = copies.get(words, [])
            if in_context:
                self._link_in_order(self._unlinked(sources), self._unclaimed(targets))
            elif len(sources) == len(targets) == 1 and not self._are_rivals(*sources, *targets):
                self._link([(sources[0], targets[0])])

    def _are_rivals(self, source: str, target: str) -> bool:
        """Whether the two are under keywords of different names."""
        one, other = self.old.keyword(source), self.new.keyword(target)
        return bool(one and other) and self.old.words[one] != self.new.words[other]

    def _link_in_order(self, sources: list[str], targets: list[str]) -> None:
        scores = {
            (source, target): self._context(source, target)
            for source in sources
            for target in targets
            if not self._are_other_keywords(source, target)
        }
        self._link(clear_winners(scores, _SAME_NEIGHBOUR, _SAME_NUMBER / 2))

    def _link_titles(self) -> None:
        """By name where there is one to go by, else by where the rules below have gone."""
        namesakes = self.new.by_words(self._unclaimed(self.new.titles))
        scores: dict[Pair, float] = {}
        for title in self._unlinked(self.old.titles):
            shares = self._title_shares(title)
            same_name = namesakes.get(self.old.words[title], [])
            for target in dict.fromkeys([*same_name, *self._unclaimed(shares)]):
                name = self._name_likeness(title, target)
                content = min(shares[target], self._share_from(title, target))
                same_rank = _rank(title) == _rank(target)
                is_kin = max(shares[target], self._title_likeness(title, target)) >= 0.15
                if target in same_name and (same_rank or is_kin):
                    scores[title, target] = 1 + content + same_rank / 4
                elif content:
                    scores[title, target] = content + name / 2 + same_rank / 10
                if (title, target) in scores:
                    scores[title, target] += self._context(title, target)
        self._link(clear_winners(scores, 0.65, _MARGIN))
        self._link_renamed_keywords()

    def _link_renamed_keywords(self) -> None:
        scores: dict[Pair, float] = {}
        targets = [title for title in self._unclaimed(self.new.titles) if "." in title]
        for title in self._unlinked(self.old.titles):
            for target in targets if "." in title else ():
                name = self._name_likeness(title, target)
                context = self._context(title, target)
                if name or context > _SAME_HEADING + _SAME_PARENT:
                    scores[title, target] = self._title_likeness(title, target) + name / 4
        self._link(clear_winners(scores, 0.65, _MARGIN))

    def _name_likeness(self, title: str, target: str) -> float:
        one, other = self.old.titles[title], self.new.titles[target]
        return len(one & other) / max(1, min(len(one), len(other)))

    def _title_likeness(self, title: str, target: str) -> float:
        """Of all the text that the two titles head."""
        one = _union(self.old.texts[number] for number in self.old.headed[title])
        other = _union(self.new.texts[number] for number in self.new.headed[target])
        weight = self._likeness.weight
        return 2 * weight(one & other) / (weight(one) + weight(other) or 1)

    def _title_shares(self, title: str) -> Counter[str]:
        """For each new title, the share of this one's linked rules that are now below it."""
        below = self.old.texts_below(title)
        linked = [self.links[number][0] for number in below if number in self.links]
        shares: Counter[str] = Counter()
        for target in linked:
            while target := self.new.heading[target]:
                shares[target] += 1 / max(len(linked), len(below) / 2)  # type: ignore[assignment]
        return shares

    def _share_from(self, title: str, target: str) -> float:
        """The share of a new title's linked rules that came from below an old one."""
        linked = [n for n in self.new.texts_below(target) if n in self._sources]
        below = set(self.old.texts_below(title))
        return sum(self._sources[number][0] in below for number in linked) / max(1, len(linked))

    def _link_reworded(self, least: float) -> None:
        for source in self._unlinked(self.old.texts):
            for heading in self.links.get(self.old.heading[source], [""]):
                for target in self._unclaimed(self.new.headed[heading]):
                    if (source, target) not in self._alike:
                        self._alike[source, target] = self._likeness.between(source, target)
        scores = {
            (source, target): alike + self._context(source, target)
            for (source, target), alike in self._alike.items()
            if alike >= _LEAST_LIKENESS
            and source not in self.links
            and target not in self._sources
            and not self._are_other_keywords(source, target)
        }
        self._link(clear_winners(scores, least, _MARGIN))

    def _link_pieces(self) -> None:
        """Splits and merges: a whole rule found in what its other links leave of another."""
        pairs = [pair for pair, alike in self._alike.items() if alike >= 0.15]
        while True:
            scores = {pair: share for pair in pairs if (share := self._piece_share(*pair))}
            found = clear_winners(scores, _PIECE_SHARE, 1e-9)
            if not found:
                return
            self._link(found)
            pairs = list(scores)

    def _piece_share(self, source: str, target: str) -> float:
        is_linked, is_claimed = source in self.links, target in self._sources
        if (is_linked and is_claimed) or self._are_other_keywords(source, target):
            return 0.0
        shared = self._old_remainder(source) & self._new_remainder(target)
        if len(shared) < _PIECE_FEATURES:
            return 0.0
        weight = self._likeness.weight
        pieces = [self.old.texts[source]] * (not is_linked)
        pieces += [self.new.texts[target]] * (not is_claimed)
        whole = self.old.texts[source] & self.new.texts[target]
        size = min(map(weight, pieces))
        if weight(shared) < 0.35 * size:
            return 0.0
        return weight(whole) / size + self._context(source, target) / 2

    def _old_remainder(self, source: str) -> Features:
        linked = (self.new.texts[target] for target in self.links.get(source, ()))
        return self.old.texts[source].difference(*linked)

    def _new_remainder(self, target: str) -> Features:
        linked = (self.old.texts[source] for source in self._sources.get(target, ()))
        return self.new.texts[target].difference(*linked)


def _rank(number: str) -> tuple[bool, bool]:
    """Chapter, section or numbered rule."""
    return len(number) == 1, "." in number


def _union(texts: Iterable[Features]) -> Features:
    return frozenset().union(*texts)
