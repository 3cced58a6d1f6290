"""The links made so far between two editions, and what they say of the rules still unlinked."""

from collections.abc import Iterable

from kb.editions.likeness import Features, Likeness, Pair, union
from kb.editions.outline import Outline

# Likeness of text runs from 0 to 1; these are added to it for standing in the same place.
SAME_HEADING = 0.2
SAME_PARENT = 0.08
SAME_NEIGHBOUR = 0.08
SAME_NUMBER = 0.03
# How far a pair must be ahead of its rivals to be sure.
MARGIN = 0.07


class Links:
    def __init__(self, old: Outline, new: Outline) -> None:
        self.old, self.new = old, new
        self.likeness = Likeness(old.texts, new.texts)
        self.targets: dict[str, list[str]] = {}
        self.sources: dict[str, list[str]] = {}

    def add(self, pairs: Iterable[Pair]) -> None:
        for source, target in pairs:
            self.targets.setdefault(source, []).append(target)
            self.sources.setdefault(target, []).append(source)

    def unlinked(self, old_numbers: Iterable[str]) -> list[str]:
        return [number for number in old_numbers if number not in self.targets]

    def unclaimed(self, new_numbers: Iterable[str]) -> list[str]:
        return [number for number in new_numbers if number not in self.sources]

    def joins(self, source: str | None, target: str | None) -> bool:
        return target in self.targets.get(source or "", ())

    def share_heading(self, source: str, target: str) -> bool:
        return self.joins(self.old.heading[source], self.new.heading[target])

    def context(self, source: str, target: str) -> float:
        old, new = self.old, self.new
        return (
            SAME_HEADING * self.share_heading(source, target)
            + SAME_PARENT * self.joins(old.parent[source], new.parent[target])
            + SAME_NEIGHBOUR * self.joins(old.before.get(source), new.before.get(target))
            + SAME_NEIGHBOUR * self.joins(old.after.get(source), new.after.get(target))
            + SAME_NUMBER * (source == target)
        )

    def are_other_keywords(self, source: str, target: str) -> bool:
        """Keywords are written from one pattern, so their rules look alike without being kin."""
        one, other = self.old.keyword(source), self.new.keyword(target)
        if not (one and other) or self.joins(one, other):
            return False
        sections = self.old.parent[one], self.new.parent[other]
        return sections[0] == sections[1] or self.joins(*sections)

    def text_after(self, source: str) -> Features:
        """What an old rule is known to have become."""
        return union(self.new.texts[target] for target in self.targets.get(source, ()))

    def text_before(self, target: str) -> Features:
        """What a new rule is known to come from."""
        return union(self.old.texts[source] for source in self.sources.get(target, ()))
