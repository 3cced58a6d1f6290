"""The fit’s regressions. They start from zero, so the same examples give the same weights."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

Vector = NDArray[np.float64]
Signals = Mapping[str, float]
# By signal: "+" for a weight that may not be negative, "-" for the reverse, "any" for either.
Signs = Mapping[str, str]

_BOUNDS = {"+": (0, None), "-": (None, 0), "any": (None, None)}
_SHRINKAGE = 0.5
_DECIMALS = 2


class Example(NamedTuple):
    """The candidates for one question, and which of them are right."""

    candidates: Sequence[Signals]
    right: Sequence[bool]


def fit_ranking(examples: Sequence[Example], signs: Signs, fixed: Signals) -> dict[str, float]:
    """The weights under which a softmax over each question's candidates picks a right one."""
    usable = [example for example in examples if any(example.right)]
    values, offsets, right = _stacked(usable, signs, fixed)
    sizes = [len(example.right) for example in usable]
    starts = np.cumsum([0, *sizes[:-1]])

    def loss(weights: Vector) -> tuple[float, Vector]:
        scores = values @ weights + offsets
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes)) + 1e-300
        whole, wanted = np.add.reduceat(odds, starts), np.add.reduceat(odds * right, starts)
        slope = odds / np.repeat(whole, sizes) - odds * right / np.repeat(wanted, sizes)
        return float(np.sum(np.log(whole) - np.log(wanted))), values.T @ slope

    return _minimised(loss, signs)


def fit_chance(examples: Sequence[Example], signs: Signs, fixed: Signals) -> dict[str, float]:
    """The weights under which each candidate's score is the log-odds that it is right."""
    values, offsets, right = _stacked(examples, signs, fixed)

    def loss(weights: Vector) -> tuple[float, Vector]:
        scores = values @ weights + offsets
        cost = np.sum(np.logaddexp(0, scores) - right * scores)
        return float(cost), values.T @ (expit(scores) - right)

    return _minimised(loss, signs)


def _stacked(
    examples: Sequence[Example], signs: Signs, fixed: Signals
) -> tuple[Vector, Vector, Vector]:
    """For each candidate: its fitted signals, its score from the others, whether it is right."""
    rows = [signals for example in examples for signals in example.candidates]
    by_hand = {name: weight for name, weight in fixed.items() if name not in signs}
    return (
        np.array([[row.get(name, 0) for name in signs] for row in rows], dtype=float),
        np.array([sum(w * row.get(name, 0) for name, w in by_hand.items()) for row in rows]),
        np.array([is_right for example in examples for is_right in example.right], dtype=float),
    )


def _minimised(loss: Callable[[Vector], tuple[float, Vector]], signs: Signs) -> dict[str, float]:
    def shrunk(weights: Vector) -> tuple[float, Vector]:
        cost, slope = loss(weights)
        return cost + _SHRINKAGE * float(weights @ weights), slope + 2 * _SHRINKAGE * weights

    bounds = [_BOUNDS[sign] for sign in signs.values()]
    options = {"ftol": 1e-14, "gtol": 1e-7}
    found = minimize(shrunk, np.zeros(len(signs)), jac=True, bounds=bounds, options=options).x
    return {name: round(float(w), _DECIMALS) + 0.0 for name, w in zip(signs, found, strict=True)}
