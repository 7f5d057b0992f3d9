"""The players who go by rules of thumb, one die at a time."""

from collections.abc import Sequence

from ludo_api.engine import (
    BASE,
    HOME,
    LAST_TRACK,
    TRACK_SQUARES,
    Color,
    Move,
    apply_move,
    has_finished,
    piece_color,
    side_of,
)
from ludo_api.engine.board import START_SQUARES
from ludo_api.house.situation import Situation


def race(situation: Situation, moves: Sequence[Move]) -> Move:
    """Bring pieces out and run the leader, without a look behind."""

    def merit(move: Move) -> tuple[int, ...]:
        leaves_track = move.to > LAST_TRACK >= move.from_
        return _wins(situation, move), leaves_track, move.from_ == BASE, move.to

    return max(moves, key=merit)


def hunt(situation: Situation, moves: Sequence[Move]) -> Move:
    """Follow the usual tips: win, capture, enter, reach safety, flee, then run the leader."""

    def merit(move: Move) -> tuple[int, ...]:
        color = piece_color(situation.color, move)
        return (
            _wins(situation, move),
            len(move.captures),
            move.from_ == BASE,
            BASE < move.from_ <= LAST_TRACK < move.to,
            _in_danger(situation, color, move.from_) - _in_danger(situation, color, move.to),
            move.from_ <= LAST_TRACK,
            move.from_,
            move.die,
            color == situation.color,
            -move.piece,
        )

    return max(moves, key=merit)


def _wins(situation: Situation, move: Move) -> bool:
    rules, pieces, seat = situation[:3]
    return move.to == HOME and has_finished(rules, apply_move(pieces, seat, move), seat)


def _in_danger(situation: Situation, color: Color, progress: int) -> bool:
    if situation.rules.is_safe(color, progress):
        return False
    at, side = START_SQUARES[color] + progress, side_of(situation.rules, color)
    reach = 6 * situation.rules.dice_count
    for rival, places in situation.pieces.items():
        target = (at - START_SQUARES[rival]) % TRACK_SQUARES
        if rival not in side and target <= LAST_TRACK:
            for place in places:
                if place != BASE and 0 < target - place <= reach:
                    return True
    return False
