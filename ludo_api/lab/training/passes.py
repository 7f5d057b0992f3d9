"""The network's forward and backward passes, one board at a time.

The forward pass repeats `house.features` and `house.network` as loops that skip every zero,
which is many times quicker than NumPy. A test holds the two to each other.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_api.engine import LAST_TRACK, PIECES_PER_COLOR
from ludo_api.house.evaluation import features
from ludo_api.house.evaluation.features import (
    ABSENT,
    MEASURES,
    SEATS,
    SIDES,
    SLOTS,
    SPOT_OFFSETS,
    SPOTS,
    Floats,
    Geometry,
    Ints,
)
from ludo_api.house.evaluation.network import INPUTS, LEAK, NARROW, WIDE, Network
from ludo_api.house.evaluation.threats import FACE_PAIRS
from ludo_api.lab.training.jit import aligned_zeros, compiled

_ROWS_AT_ONCE = 4


class Trace(NamedTuple):
    """What a forward pass leaves behind. The inputs that are not zero are `rows` and `values`."""

    spots: Ints
    paired: NDArray[np.bool_]
    aims: NDArray[np.uint64]
    measures: Floats
    rows: Ints
    values: Floats
    wide: Floats
    narrow: Floats
    chances: Floats
    wide_error: Floats


def new_trace() -> Trace:
    return Trace(
        spots=np.zeros(SLOTS, dtype=np.int64),
        paired=np.zeros(SLOTS, dtype=np.bool_),
        aims=np.zeros(SLOTS, dtype=np.uint64),
        measures=np.zeros((MEASURES, SLOTS), dtype=np.float32),
        rows=np.zeros(INPUTS, dtype=np.int64),
        values=np.zeros(INPUTS, dtype=np.float32),
        wide=aligned_zeros(WIDE),
        narrow=np.zeros(NARROW, dtype=np.float32),
        chances=np.zeros(SEATS, dtype=np.float32),
        wide_error=aligned_zeros(WIDE),
    )


@compiled
def forward(network: Network, known: Geometry, board: Ints, trace: Trace) -> int:
    """Leave each seat's chance in `trace.chances`. Returns the number of inputs in the trace."""
    _measure(known, board, trace)
    count = _list_inputs(board, trace)
    _first_layer(network.first, trace.rows, trace.values, count, trace.wide)
    for unit in range(NARROW):
        total = network.second_bias[unit] + _dot(network.second[unit], trace.wide, WIDE)
        trace.narrow[unit] = max(total, total * LEAK)
    all_odds = np.float32(0)
    for seat in range(SEATS):
        score = _dot(network.last[seat], trace.narrow, NARROW)
        if known.has_sides:
            partner = (seat + SIDES) % SEATS
            score = (score + _dot(network.last[partner], trace.narrow, NARROW)) / np.float32(2)
        trace.chances[seat] = np.exp(score) if board[seat * PIECES_PER_COLOR] != ABSENT else 0
        all_odds += trace.chances[seat]
    if known.has_sides:
        all_odds /= np.float32(2)  # Each side was counted twice.
    for seat in range(SEATS):
        trace.chances[seat] /= all_odds
    return count


@compiled
def backward(network: Network, trace: Trace, count: int, target: Floats, slope: Network) -> None:
    """Add to `slope` the gradient of the cross-entropy between the traced pass and `target`."""
    for at in range(WIDE):
        trace.wide_error[at] = 0
    for unit in range(NARROW):
        error = np.float32(0)
        for seat in range(SEATS):
            miss = trace.chances[seat] - target[seat]
            slope.last[seat, unit] += miss * trace.narrow[unit]
            error += miss * network.last[seat, unit]
        if trace.narrow[unit] < 0:
            error *= LEAK
        slope.second_bias[unit] += error
        _add(slope.second[unit], error, trace.wide)
        _add(trace.wide_error, error, network.second[unit])
    for at in range(WIDE):
        trace.wide_error[at] *= LEAK if trace.wide[at] < 0 else np.float32(1)
    for at in range(count):
        _add(slope.first[trace.rows[at]], trace.values[at], trace.wide_error)


@compiled
def _dot(one: Floats, other: Floats, size: int) -> np.float32:
    """Sizes are constants here and below, so that the loops are unrolled."""
    total = np.float32(0)
    for at in range(size):
        total += one[at] * other[at]
    return total


@compiled
def _add(total: Floats, factor: np.float32, row: Floats) -> None:
    for at in range(WIDE):
        total[at] += factor * row[at]


@compiled
def _first_layer(first: Floats, rows: Ints, values: Floats, count: int, wide: Floats) -> None:
    for at in range(WIDE):
        wide[at] = 0
    for n in range(0, count, _ROWS_AT_ONCE):
        a, b, c, d = first[rows[n]], first[rows[n + 1]], first[rows[n + 2]], first[rows[n + 3]]
        p, q, r, s = values[n], values[n + 1], values[n + 2], values[n + 3]
        for at in range(WIDE):
            wide[at] += p * a[at] + q * b[at] + r * c[at] + s * d[at]
    for at in range(WIDE):
        wide[at] = max(wide[at], wide[at] * LEAK)


@compiled
def _list_inputs(board: Ints, trace: Trace) -> int:
    count = len(SPOT_OFFSETS)
    for slot in range(count):
        trace.rows[slot] = board[slot] + SPOT_OFFSETS[slot]
        trace.values[slot] = 1
    for kind in range(MEASURES):
        for slot in range(SLOTS):
            trace.rows[count] = SPOTS + kind * SLOTS + slot
            trace.values[count] = trace.measures[kind, slot]
            count += trace.measures[kind, slot] != 0
    for spare in range(count, count + _ROWS_AT_ONCE):
        trace.values[spare] = 0
    return count


@compiled
def _measure(known: Geometry, board: Ints, trace: Trace) -> None:
    spots, found = trace.spots, trace.measures
    for slot in range(SLOTS):
        spots[slot] = board[slot] + SPOT_OFFSETS[slot]
        trace.aims[slot] = 0
        trace.paired[slot] = False
        if slot and spots[slot] == spots[slot - 1]:
            trace.paired[slot - 1] = trace.paired[slot] = True
    for kind in range(MEASURES):
        for slot in range(SLOTS):
            found[kind, slot] = 0
    for slot in range(SLOTS):
        if known.on_track[spots[slot]]:
            _measure_victim(known, board, slot, trace)
    for slot in range(SLOTS):
        found[features.AIM, slot] = aim = _share(trace.aims[slot])
        found[features.AIM_GAIN, slot] = aim * known.to_go[spots[slot]]
        found[features.PREY_NEAR, slot] *= known.to_go[spots[slot]]
        found[features.ADVANCE, slot] = known.advance[spots[slot]]


@compiled
def _measure_victim(known: Geometry, board: Ints, victim: int, trace: Trace) -> None:
    found, spot = trace.measures, trace.spots[victim]
    stake = known.stake[spot]
    exposed = not (known.pairs_are_safe and trace.paired[victim])
    all_far = all_near = np.float32(0)
    for seat in range(SEATS):
        apart = abs(seat - victim // PIECES_PER_COLOR)
        if (
            apart == 0
            or (known.has_sides and apart == SIDES)
            or board[seat * PIECES_PER_COLOR] > LAST_TRACK
        ):
            continue
        throws = np.uint64(0)
        for slot in range(seat * PIECES_PER_COLOR, (seat + 1) * PIECES_PER_COLOR):
            if exposed:
                throws |= known.shots[trace.spots[slot], spot]
                trace.aims[slot] |= known.shots[trace.spots[slot], spot]
            far = known.chase[trace.spots[slot], spot]
            near = (far * far) * (far * far)
            found[features.PREY_FAR, slot] += far * stake
            found[features.PREY_NEAR, slot] += near
            all_far += far
            all_near += near
        found[seat, victim] = _share(throws) * stake
    found[features.HUNTED_FAR, victim] = all_far * stake
    found[features.HUNTED_NEAR, victim] = all_near * stake
    found[features.PAIRED, victim] = trace.paired[victim] * (all_near + 0.5)


@compiled
def _share(throws: np.uint64) -> np.float32:
    count = 0
    while throws:  # The compiler turns this loop into one instruction.
        throws &= throws - np.uint64(1)
        count += 1
    return np.float32(count) * np.float32(1 / FACE_PAIRS)
