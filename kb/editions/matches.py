"""What became of a rule, an example or a glossary term in another edition."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from kb.model.rules import Edition

Change = Literal["same", "moved", "edited", "removed", "unsure"]


@dataclass(frozen=True)
class Match:
    """`same` and `moved` keep their text, but for typography, templating and cited numbers."""

    change: Change
    # Keys in the other edition, the main one first: several for a split, none when `removed`.
    # When `unsure` they are only candidates, and must never be shown as the successor.
    to: tuple[str, ...] = ()

    @property
    def sure(self) -> tuple[str, ...]:
        return () if self.change == "unsure" else self.to


@dataclass(frozen=True)
class Matching:
    """A match for every rule, glossary term and example of the first edition.

    The keys are numbers, names, and those of `example_places`.
    """

    rules: Mapping[str, Match]
    terms: Mapping[str, Match]
    examples: Mapping[str, Match]


def example_places(edition: Edition) -> dict[str, tuple[str, int]]:
    """Each example's rule and position there, by a key such as `613.6#2`."""
    return {
        f"{number}#{index + 1}": (number, index)
        for number, rule in edition.rules.items()
        for index in range(max(len(wording.examples) for wording in rule.wordings.values()))
    }
