"""The player who weighs each whole throw by the ground gained and the ground put at risk.

Everything is counted in squares, from the mover's side.
"""

from collections.abc import Sequence
from functools import cache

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
    rules, pieces, seat, dice, _, _ = situation
    own = side_of(rules, seat)
    seats = seats_among(rules, racing(rules, pieces))
    sides = dict.fromkeys(side_of(rules, each) for each in seats)
    rivals = [colors_of(rules, each) for each in seats if each not in own]

    def merit(play: Play) -> tuple[bool, float]:
        after, standing = play.pieces, 0.0
        for side in sides:
            worth = _side_worth(rules, after, side)
            standing += worth if side == own else -worth / (len(sides) - 1)
        for color in own:
            for progress in after[color]:
                if BASE < progress <= LAST_TRACK:
                    risk = _risk(rules, after, color, progress, rivals)
                    standing -= _WARINESS * risk * _worth(progress)
        return has_finished(rules, after, seat), standing

    return max(plays(rules, pieces, seat, dice), key=merit).moves[0]


def _side_worth(rules: Rules, pieces: Pieces, side: Sequence[Color]) -> float:
    worths = [_worth(progress) for color in side for progress in pieces[color]]
    if spare := (PIECES_PER_COLOR - rules.pieces_to_win) * len(side):
        worths.sort()
        return _SPARE_WORTH * sum(worths[:spare]) + sum(worths[spare:])
    return sum(worths)


@cache
def _worth(progress: int) -> float:
    if progress == BASE:
        return 0
    # Steps inside the home column buy no more safety, so they count for less.
    on_track = min(progress, LAST_TRACK + 1)
    shelter = _SHELTER_WORTH * (progress > LAST_TRACK) + (progress == HOME)
    return _ENTRY_WORTH + on_track + _LEAD_WORTH * on_track**2 + shelter


def _risk(
    rules: Rules, pieces: Pieces, color: Color, progress: int, rivals: Sequence[Sequence[Color]]
) -> float:
    """The chance that some rival's next throw can capture the piece at `progress`.

    A rival is the colors that share one throw.
    """
    if rules.is_safe(color, progress):
        return 0
    if pairs_are_safe(rules) and pieces[color].count(progress) > 1:
        return 0
    at, reach, spared = START_SQUARES[color] + progress, shots(rules), 1.0
    for rival in rivals:
        throws = 0
        for held in rival:
            target = (at - START_SQUARES[held]) % TRACK_SQUARES
            for place in pieces[held]:
                throws |= reach[place][target]
        spared *= 1 - throws.bit_count() / FACE_PAIRS
    return 1 - spared
