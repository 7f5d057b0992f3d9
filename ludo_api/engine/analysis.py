"""What follows from some moves of one throw, with no game round it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ludo_api.engine.board import Color, Pieces
from ludo_api.engine.moves import Move, apply_move, legal_moves
from ludo_api.engine.outcomes import has_finished
from ludo_api.engine.referee import judge
from ludo_api.engine.rules import Rules
from ludo_api.engine.throws import Faces, earns_throw, without

Choice = tuple[int, int] | tuple[int, int, Color | None]
"""A die, a piece, and perhaps that piece's color."""


class Analysis(NamedTuple):
    outcome: Literal["move", "throw_again", "next_player", "won"]
    pieces: Pieces
    moves: list[Move]
    dice: Faces
    legal_moves: list[Move]


def analyse(
    rules: Rules, pieces: Pieces, color: Color, faces: Faces, choices: Iterable[Choice]
) -> Analysis:
    """Play each of `choices` in turn for the seat `color`. Raises IllegalMove."""
    dice, moves = faces, []
    for choice in choices:
        moves.append(judge(rules, pieces, color, dice, *choice))
        pieces, dice = apply_move(pieces, color, moves[-1]), without(dice, choice[0])
    if has_finished(rules, pieces, color):
        return Analysis("won", pieces, moves, (), [])
    if following := legal_moves(rules, pieces, color, dice):
        return Analysis("move", pieces, moves, dice, following)
    again = earns_throw(rules, faces, moves)
    return Analysis("throw_again" if again else "next_player", pieces, moves, (), [])
