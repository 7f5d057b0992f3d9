"""What a house player is shown: the same as a person sees, and never a coming throw."""

from collections.abc import Sequence
from typing import NamedTuple

from ludo_api.engine import Color, Faces, Move, Pieces, Rules


class Situation(NamedTuple):
    rules: Rules
    pieces: Pieces
    """The colors still playing, in color order."""
    color: Color
    dice: Faces
    """What is left to play."""
    throws: Sequence[Faces]
    """This turn's throws. The last is the one in hand."""
    moves: Sequence[Move]
    """The moves already played in this throw."""
