"""What a house player is shown: the same as a person sees, and never a coming throw."""

from collections.abc import Sequence
from typing import NamedTuple

from ludo_api.engine import Color, Faces, Move, Pieces, Rules, has_won


class Situation(NamedTuple):
    rules: Rules
    pieces: Pieces
    """The colors on the board, in color order. Those that have taken a place may be left out."""
    color: Color
    """The seat to move."""
    dice: Faces
    """What is left to play."""
    throws: Sequence[Faces]
    """This turn's throws. The last is the one in hand."""
    moves: Sequence[Move]
    """The moves already played in this throw."""


def racing(rules: Rules, pieces: Pieces) -> Pieces:
    """The position without the colors that have taken a place."""
    if not rules.play_for_places:
        return pieces
    return {color: places for color, places in pieces.items() if not has_won(pieces, color)}
