"""The player who weighs each whole throw by the ground gained and the ground put at risk.

Everything is counted in squares, from the mover's side.
"""

from collections.abc import Sequence
from operator import itemgetter

from ludo_api.engine import (
    BASE,
    HOME,
    LAST_TRACK,
    PIECES_PER_COLOR,
    TRACK_SQUARES,
    Color,
    Move,
    Pieces,
    Play,
    Rules,
    colors_of,
    has_finished,
    plays,
    seats_among,
    side_of,
)
from ludo_api.engine.board import START_SQUARES
from ludo_api.house.evaluation.threats import FACE_PAIRS, pairs_are_safe, shots
from ludo_api.house.situation import Situation, racing

_ENTRY_WORTH = 20
_SHELTER_WORTH = 8
_LEAD_WORTH = 0.01  # times progress squared: a piece far along has more dangers behind it
_SPARE_WORTH = 0.4  # the share of its worth that a piece has if it need not get home
_WARINESS = 1.5  # a piece that is in reach now is often still in reach a turn later


def take_care(situation: Situation, moves: Sequence[Move]) -> Move:
    """The first move of the play that leaves her best off, once likely captures are paid for."""
    rules, pieces, color, dice, _, _ = situation

    def merit(play: Play) -> tuple[bool, float]:
        return has_finished(rules, play.pieces, color), _standing(rules, play.pieces, color)

    return max(plays(rules, pieces, color, dice), key=merit).moves[0]


def _standing(rules: Rules, pieces: Pieces, seat: Color) -> float:
    pieces, own = racing(rules, pieces), side_of(rules, seat)
    sides = dict.fromkeys(side_of(rules, color) for color in (*pieces, seat))
    worths = {side: _worths(rules, pieces, side) for side in sides}
    standing = 0.0
    for side, held in worths.items():
        total = sum(worth for _, _, worth in held)
        standing += total if side == own else -total / (len(sides) - 1)
    for color, progress, worth in worths[own]:
        if not rules.is_safe(color, progress):
            standing -= _WARINESS * _risk(rules, pieces, color, progress) * worth
    return standing


def _worths(rules: Rules, pieces: Pieces, side: Sequence[Color]) -> list[tuple[Color, int, float]]:
    """The color, progress and worth of each of a side's pieces."""
    held = [(color, at, _worth(at)) for color in side for at in pieces.get(color, ())]
    if spare := (PIECES_PER_COLOR - rules.pieces_to_win) * len(side):
        held.sort(key=itemgetter(1))
        held[:spare] = [(color, at, worth * _SPARE_WORTH) for color, at, worth in held[:spare]]
    return held


def _worth(progress: int) -> float:
    if progress == BASE:
        return 0
    # Steps inside the home column buy no more safety, so they count for less.
    on_track = min(progress, LAST_TRACK + 1)
    shelter = _SHELTER_WORTH * (progress > LAST_TRACK) + (progress == HOME)
    return _ENTRY_WORTH + on_track + _LEAD_WORTH * on_track**2 + shelter


def _risk(rules: Rules, pieces: Pieces, color: Color, progress: int) -> float:
    """The chance that some rival's next throw can capture the piece at `progress`."""
    if pairs_are_safe(rules) and pieces[color].count(progress) > 1:
        return 0
    at, side = START_SQUARES[color] + progress, side_of(rules, color)
    reach, spared = shots(rules), 1.0
    for rival in seats_among(rules, pieces):
        if rival not in side:
            throws = 0
            for held in colors_of(rules, rival):
                target = (at - START_SQUARES[held]) % TRACK_SQUARES
                for place in pieces[held]:
                    throws |= reach[place][target]
            spared *= 1 - throws.bit_count() / FACE_PAIRS
    return 1 - spared
