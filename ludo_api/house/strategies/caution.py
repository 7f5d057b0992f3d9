"""The player who weighs each whole throw by the ground gained and the ground put at risk.

Everything is counted in squares, from the mover's side.
"""

from collections.abc import Sequence

from ludo_api.engine import (
    BASE,
    HOME,
    LAST_TRACK,
    TRACK_SQUARES,
    Color,
    Move,
    Pieces,
    Play,
    Rules,
    has_finished,
    plays,
)
from ludo_api.engine.board import START_SQUARES
from ludo_api.engine.rules import SAFE_SQUARES
from ludo_api.house.evaluation.threats import FACE_PAIRS, shots
from ludo_api.house.situation import Situation

_ENTRY_WORTH = 20
_SHELTER_WORTH = 8
_LEAD_WORTH = 0.01  # times progress squared: a piece far along has more dangers behind it
_WARINESS = 1.5  # a piece that is in reach now is often still in reach a turn later


def take_care(situation: Situation, moves: Sequence[Move]) -> Move:
    """The first move of the play that leaves her best off, once likely captures are paid for."""
    rules, pieces, color, dice, _, _ = situation

    def merit(play: Play) -> tuple[bool, float]:
        return has_finished(rules, play.pieces, color), _standing(rules, play.pieces, color)

    return max(plays(rules, pieces, color, dice), key=merit).moves[0]


def _standing(rules: Rules, pieces: Pieces, color: Color) -> float:
    standing = 0.0
    for other, places in pieces.items():
        worth = sum(map(_worth, places))
        standing += worth if other == color else -worth / (len(pieces) - 1)
    for progress in pieces[color]:
        if BASE < progress <= LAST_TRACK:
            standing -= _WARINESS * _risk(rules, pieces, color, progress) * _worth(progress)
    return standing


def _worth(progress: int) -> float:
    if progress == BASE:
        return 0
    # Steps inside the home column buy no more safety, so they count for less.
    on_track = min(progress, LAST_TRACK + 1)
    shelter = _SHELTER_WORTH * (progress > LAST_TRACK) + (progress == HOME)
    return _ENTRY_WORTH + on_track + _LEAD_WORTH * on_track**2 + shelter


def _risk(rules: Rules, pieces: Pieces, color: Color, progress: int) -> float:
    """The chance that some rival's next throw can capture the piece at `progress`."""
    at = (START_SQUARES[color] + progress) % TRACK_SQUARES
    if at in SAFE_SQUARES[rules.safe_squares]:
        return 0
    if rules.blocks and pieces[color].count(progress) > 1:
        return 0
    reach, spared = shots(rules), 1.0
    for rival, places in pieces.items():
        if rival != color:
            target, throws = (at - START_SQUARES[rival]) % TRACK_SQUARES, 0
            for place in places:
                throws |= reach[place][target]
            spared *= 1 - throws.bit_count() / FACE_PAIRS
    return 1 - spared
