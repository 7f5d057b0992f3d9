"""The network that turns boards into each seat's chance of winning, and its file."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_api.engine import PIECES_PER_COLOR, Rules
from ludo_api.house.evaluation.features import (
    ABSENT,
    MEASURES,
    SEATS,
    SIDES,
    SLOTS,
    SPOT_OFFSETS,
    SPOTS,
    Floats,
    Ints,
    measure,
)

INPUTS = SPOTS + MEASURES * SLOTS
WIDE = 128
NARROW = 32
LEAK = np.float32(0.1)
"""The slope of a unit below zero. With none, half of the units die in training."""

_SHAPES = ((INPUTS, WIDE), (NARROW, WIDE), (NARROW,), (SEATS, NARROW))
WEIGHT_COUNT = INPUTS * WIDE + NARROW * WIDE + NARROW + SEATS * NARROW


class Network(NamedTuple):
    """Two rectified layers and a softmax over the seats in play."""

    first: Floats
    """A row for each spot, then for each measure of each slot."""
    second: Floats
    second_bias: Floats
    last: Floats


def layers(weights: Floats) -> Network:
    """A network whose layers are views of WEIGHT_COUNT weights."""
    parts = np.split(weights, np.cumsum([np.prod(shape) for shape in _SHAPES[:-1]]))
    return Network(*(part.reshape(shape) for part, shape in zip(parts, _SHAPES, strict=True)))


def read_weights(path: Path) -> Floats:
    weights: Floats = np.load(path, allow_pickle=False).astype(np.float32)
    if weights.shape != (WEIGHT_COUNT,):
        raise ValueError(f"a network has {WEIGHT_COUNT} weights, and {path} has {weights.size}")
    return weights


def write_weights(path: Path, weights: Floats) -> None:
    """In half precision. A run that is cut short leaves the old file whole."""
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.save(file, weights.astype("<f2"), allow_pickle=False)
    unfinished.replace(path)


def evaluate(network: Network, rules: Rules, boards: Ints) -> NDArray[np.float64]:
    """`[board, seat]` chances of winning, for boards on which nobody has won.

    Partners are given the mean of their two scores, and each has the chance of their side.
    """
    spots = boards + SPOT_OFFSETS
    # Multiplying board by board keeps BLAS on one thread, and keeps a board's figures the same
    # whichever others are evaluated with it.
    measures = measure(rules, spots[:, :SLOTS]).reshape(len(boards), 1, -1)
    wide = measures @ network.first[SPOTS:]
    wide += network.first.take(spots, axis=0).sum(axis=1, keepdims=True)
    narrow = np.maximum(wide, wide * LEAK) @ network.second.T + network.second_bias
    scores = (np.maximum(narrow, narrow * LEAK) @ network.last.T)[:, 0]
    if rules.sides != "solo":
        scores = (scores[:, :SIDES] + scores[:, SIDES:]) / 2
    odds = np.exp(scores, dtype=np.float64)
    if rules.sides == "solo":
        odds *= boards[:, :SLOTS:PIECES_PER_COLOR] != ABSENT
    chances: NDArray[np.float64] = odds / odds.sum(axis=1, keepdims=True)
    return chances if rules.sides == "solo" else np.hstack((chances, chances))
