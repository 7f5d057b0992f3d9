"""What the network is told about a position.

A *board* is a position as the color about to throw sees it: seat 0 is that color, the others
follow clockwise, and each seat lists its pieces from the hindmost. Two numbers follow: the count
of sixes just thrown, where a third would be forfeited, and the seat of the *master*. A master
plays well among rivals who often go by habit. With no master, everybody plays well.
In a game of sides the even seats play the odd ones, and the master is a side: 0 or 1.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_api.engine import (
    BASE,
    COLORS,
    HOME,
    LAST_TRACK,
    PIECES_PER_COLOR,
    TRACK_SQUARES,
    Rules,
)
from ludo_api.house.evaluation.threats import FACE_PAIRS, pairs_are_safe, shots

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

SEATS = len(COLORS)
SLOTS = SEATS * PIECES_PER_COLOR
SIXES, MASTER = SLOTS, SLOTS + 1
"""Where a board keeps its count of sixes, and its master's seat."""
NO_MASTER = SEATS
ABSENT = HOME + 1
"""The progress of the pieces of a color that is not playing."""
SIDES = 2
"""In a game of sides. It is also how many seats apart partners sit."""
SEAT_GAP = TRACK_SQUARES // SEATS

# A *spot* numbers a seat and a progress together. Counts of sixes and masters' seats follow.
SPOTS_PER_SEAT = ABSENT - BASE + 1
_SIXES_SPOT = SEATS * SPOTS_PER_SEAT
_MASTER_SPOT = _SIXES_SPOT + 3
SPOTS = _MASTER_SPOT + NO_MASTER + 1
SPOT_OFFSETS = (
    *(slot // PIECES_PER_COLOR * SPOTS_PER_SEAT - BASE for slot in range(SLOTS)),
    _SIXES_SPOT,
    _MASTER_SPOT,
)

# The measures taken of every piece. The first four are its risk from each seat.
AIM, AIM_GAIN, HUNTED_FAR, HUNTED_NEAR, PREY_FAR, PREY_NEAR, PAIRED, ADVANCE = range(SEATS, 12)
MEASURES = ADVANCE + 1

_ENTRY_WORTH = 8  # squares: what a captured piece loses besides its progress
_ENTRY_DELAY = 12  # squares: how much further behind a pursuer in base is taken to be
_CHASE_FADE = 20  # squares: the distance over which a pursuer matters e times less


class Geometry(NamedTuple):
    """What the rules imply for each spot, and for each pair of an attacker's and a victim's."""

    shots: NDArray[np.uint64]
    chase: Floats
    """Near 1 for a pursuer just behind, fading with distance; 0 if it can never get there."""
    stake: Floats
    to_go: Floats
    advance: Floats
    on_track: NDArray[np.bool_]
    pairs_are_safe: bool
    has_sides: bool


def geometry(rules: Rules) -> Geometry:
    known = _geometry(
        rules.dice_count, rules.entry_rolls, rules.entry, rules.safe_squares, rules.sides != "solo"
    )
    return known._replace(pairs_are_safe=True) if pairs_are_safe(rules) else known


@cache
def _geometry(
    dice_count: int, entry_rolls: tuple[int, ...], entry: str, safe_squares: str, has_sides: bool
) -> Geometry:
    """Keyed by the options that matter, so that thousands of option sets share 64 tables."""
    rules = Rules(dice_count, entry_rolls).with_options(
        {"entry": entry, "safe_squares": safe_squares}
    )
    seat, progress = np.divmod(np.arange(SEATS * SPOTS_PER_SEAT), SPOTS_PER_SEAT)
    progress += BASE
    on_track = (progress > BASE) & (progress <= LAST_TRACK)
    square = (seat * SEAT_GAP + progress) % TRACK_SQUARES
    # Attackers run down the rows and victims across; `target` is the attacker's progress there.
    target = (square - seat[:, None] * SEAT_GAP) % TRACK_SQUARES
    start = progress[:, None]
    side = seat % SIDES if has_sides else seat
    in_path = on_track & (side != side[:, None]) & (start < target) & (target <= LAST_TRACK)
    exposed = in_path & ~np.array([rules.is_safe("red", at) for at in progress.tolist()])
    throws = np.array(shots(rules), dtype=np.uint64)[np.minimum(start, HOME), target]
    distance = target - start + _ENTRY_DELAY * (start == BASE)
    return Geometry(
        shots=throws * exposed,
        chase=(np.exp(-distance / _CHASE_FADE) * in_path).astype(np.float32),
        stake=((progress + _ENTRY_WORTH) / HOME).astype(np.float32),
        to_go=((HOME - progress) / HOME).astype(np.float32),
        advance=((progress - BASE) / HOME * (progress != ABSENT)).astype(np.float32),
        on_track=on_track,
        pairs_are_safe=False,
        has_sides=has_sides,
    )


def measure(rules: Rules, spots: Ints) -> Floats:
    """`[board, measure, slot]`, given `[board, slot]` spots."""
    known = geometry(rules)
    boards = len(spots)
    pairs = spots[:, :, None] * len(known.stake) + spots[:, None, :]
    stake, to_go = known.stake[spots], known.to_go[spots]

    paired = np.zeros(spots.shape, dtype=np.bool_)
    paired[:, 1:] = level = spots[:, 1:] == spots[:, :-1]
    paired[:, :-1] |= level
    paired &= known.on_track[spots]

    throws = known.shots.take(pairs)
    if known.pairs_are_safe:
        throws *= ~paired[:, None, :]
    by_seat = np.bitwise_or.reduce(throws.reshape(boards, SEATS, PIECES_PER_COLOR, SLOTS), axis=2)
    aim = np.bitwise_count(np.bitwise_or.reduce(throws, axis=2)) / np.float32(FACE_PAIRS)
    far = known.chase.take(pairs)
    near = np.square(np.square(far))
    hunted_near = near.sum(axis=1)

    found = np.empty((boards, MEASURES, SLOTS), dtype=np.float32)
    found[:, :SEATS] = np.bitwise_count(by_seat) * (stake / FACE_PAIRS)[:, None, :]
    found[:, AIM] = aim
    found[:, AIM_GAIN] = aim * to_go
    found[:, HUNTED_FAR] = far.sum(axis=1) * stake
    found[:, HUNTED_NEAR] = hunted_near * stake
    found[:, PREY_FAR] = (far @ stake[:, :, None])[:, :, 0]
    found[:, PREY_NEAR] = near.sum(axis=2) * to_go
    found[:, PAIRED] = paired * (hunted_near + 0.5)
    found[:, ADVANCE] = known.advance[spots]
    return found
