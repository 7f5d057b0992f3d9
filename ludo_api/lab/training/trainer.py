"""Fitting one network to its own games, with Adam."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ludo_api.engine import Rules
from ludo_api.house.evaluation.features import SPOTS, Floats, Ints
from ludo_api.house.evaluation.network import NARROW, WEIGHT_COUNT, WIDE, Network, layers
from ludo_api.lab.training.jit import aligned_zeros, compiled
from ludo_api.lab.training.passes import backward, forward
from ludo_api.lab.training.selfplay import (
    Sparring,
    Table,
    new_lessons,
    new_table,
    play_lessons,
    seed_dice,
)

ROUND_POSITIONS = 8192
REMEMBERED_POSITIONS = 8 * ROUND_POSITIONS
BATCH_POSITIONS = 128
BATCHES_PER_ROUND = 128
FIRST_RATE = 3e-3
LAST_RATE = 1e-5
FIRST_FADE = 0.93
LAST_FADE = 0.65
"""λ, for each die. Long corrections teach quickly at first, and are only noise later."""
BUSY_PACE = np.float32(0.3)
"""Most positions touch every weight but those of the spots, so those others take smaller steps."""


class Optimiser(NamedTuple):
    weights: Floats
    slope: Floats
    slope_layers: Network
    mean: Floats
    mean_square: Floats


def untrained(generator: np.random.Generator) -> Floats:
    weights = generator.standard_normal(WEIGHT_COUNT, dtype=np.float32)
    scales = (0.05, WIDE**-0.5, 0.01, NARROW**-0.5)
    for layer, scale in zip(layers(weights), scales, strict=True):
        layer *= scale
    return weights


def learn(
    start: Floats,
    rules: Rules,
    players: int,
    sparring: Sparring,
    rounds: int,
    generator: np.random.Generator,
    on_round: Callable[[], None],
) -> Floats:
    """Better weights than `start`. A round plays some games, then studies the latest."""
    weights, slope, mean, mean_square = (aligned_zeros(WEIGHT_COUNT) for _ in range(4))
    weights[:], mean_square[:] = start, 1
    seed_dice(int(generator.integers(2**32)))
    table, lessons = new_table(layers(weights), rules, sparring), new_lessons(ROUND_POSITIONS)
    optimiser = Optimiser(weights, slope, layers(slope), mean, mean_square)
    boards, targets = lessons.boards[:0], lessons.targets[:0]
    rates = np.linspace(FIRST_RATE, LAST_RATE, rounds, dtype=np.float32)
    fades = np.linspace(FIRST_FADE, LAST_FADE, rounds) ** rules.dice_count
    for rate, fade in zip(rates, fades, strict=True):
        count = play_lessons(table, players, ROUND_POSITIONS, fade, lessons)
        boards = np.concatenate((lessons.boards[:count], boards))[:REMEMBERED_POSITIONS]
        targets = np.concatenate((lessons.targets[:count], targets))[:REMEMBERED_POSITIONS]
        shape = (BATCHES_PER_ROUND, BATCH_POSITIONS)
        _study(table, boards, targets, generator.integers(len(boards), size=shape), optimiser, rate)
        on_round()
    return weights


@compiled
def _study(
    table: Table,
    boards: Ints,
    targets: Floats,
    batches: Ints,
    optimiser: Optimiser,
    rate: np.float32,
) -> None:
    for batch in range(len(batches)):
        for at in batches[batch]:
            count = forward(table.network, table.known, boards[at], table.trace)
            backward(table.network, table.trace, count, targets[at], optimiser.slope_layers)
        _step(optimiser.weights, optimiser.slope, optimiser.mean, optimiser.mean_square, rate)


@compiled
def _step(
    weights: Floats, slope: Floats, mean: Floats, mean_square: Floats, rate: np.float32
) -> None:
    for at in range(len(weights)):
        # The nudge keeps unused weights' averages from decaying into slow subnormal numbers.
        gradient = slope[at] + np.float32(1e-15)
        mean[at] += np.float32(0.1) * (gradient - mean[at])
        mean_square[at] += np.float32(0.005) * (gradient * gradient - mean_square[at])
        pace = rate if at < SPOTS * WIDE else rate * BUSY_PACE
        weights[at] -= pace * mean[at] / (np.sqrt(mean_square[at]) + np.float32(1e-4))
        slope[at] = 0
