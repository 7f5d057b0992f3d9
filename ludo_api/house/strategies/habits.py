"""The players who go by rules of thumb, one die at a time."""

from collections.abc import Sequence

from ludo_api.engine import BASE, LAST_TRACK, TRACK_SQUARES, Move, square
from ludo_api.engine.board import START_SQUARES
from ludo_api.engine.rules import SAFE_SQUARES
from ludo_api.house.situation import Situation


def race(situation: Situation, moves: Sequence[Move]) -> Move:
    """Bring pieces out and run the leader, without a look behind."""
    return max(
        moves, key=lambda move: (move.to > LAST_TRACK >= move.from_, move.from_ == BASE, move.to)
    )


def hunt(situation: Situation, moves: Sequence[Move]) -> Move:
    """Follow the usual tips: capture, enter, reach safety, flee, then run the leader."""

    def merit(move: Move) -> tuple[int, ...]:
        return (
            len(move.captures),
            move.from_ == BASE,
            BASE < move.from_ <= LAST_TRACK < move.to,
            _in_danger(situation, move.from_) - _in_danger(situation, move.to),
            move.from_ <= LAST_TRACK,
            move.from_,
            move.die,
            -move.piece,
        )

    return max(moves, key=merit)


def _in_danger(situation: Situation, progress: int) -> bool:
    at = square(situation.color, progress)
    if at is None or at in SAFE_SQUARES[situation.rules.safe_squares]:
        return False
    reach = 6 * situation.rules.dice_count
    for rival, places in situation.pieces.items():
        target = (at - START_SQUARES[rival]) % TRACK_SQUARES
        if rival != situation.color and target <= LAST_TRACK:
            for place in places:
                if place != BASE and 0 < target - place <= reach:
                    return True
    return False
