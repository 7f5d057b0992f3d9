"""Figures from a sample of games, each with its 95% confidence interval."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95


class Estimate(NamedTuple):
    value: float
    low: float | None
    high: float | None
    """The bounds are None where one game is all there is to go by."""


def share(count: int, games: int) -> Estimate:
    """By Wilson's interval, which stays honest near 0 and 1.

    >>> [round(figure, 3) for figure in share(10, 10)]
    [1.0, 0.722, 1.0]
    """
    z = _z_score()
    middle = (count + z * z / 2) / (games + z * z)
    margin = z * sqrt(count * (games - count) / games + z * z / 4) / (games + z * z)
    return Estimate(count / games, max(0.0, middle - margin), min(1.0, middle + margin))


def mean(values: Sequence[float]) -> Estimate:
    """The mean of one value from each game."""
    return ratio(values, [1] * len(values))


def ratio(sums: Sequence[float], counts: Sequence[float]) -> Estimate:
    """The mean of many values from each game, given each game's sum and count.

    Positions of one game share its result, so the error comes from the spread between games.
    """
    games, total = len(sums), fsum(counts)
    value = fsum(sums) / total
    if games < 2:
        return Estimate(value, None, None)
    spread = fsum((part - value * count) ** 2 for part, count in zip(sums, counts, strict=True))
    margin = _z_score() * sqrt(spread * games / (games - 1)) / total
    return Estimate(value, value - margin, value + margin)


def _z_score() -> float:
    return NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
