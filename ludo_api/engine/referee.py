"""Judging a proposed move, and saying in a player's words why one is refused."""

from typing import Literal

from ludo_api.engine.board import BASE, HOME, PIECES_PER_COLOR, Color, Pieces
from ludo_api.engine.moves import Move, legal_moves, possible_moves
from ludo_api.engine.outcomes import has_finished
from ludo_api.engine.rules import Rules
from ludo_api.engine.throws import Faces

Reason = Literal[
    "die_not_available",
    "already_home",
    "cannot_enter",
    "overshoots_home",
    "blocked",
    "must_use_both_dice",
]


class IllegalMove(ValueError):
    """`legal_moves` are those that could have been made in its place."""

    def __init__(self, reason: Reason, message: str, legal_moves: list[Move]) -> None:
        super().__init__(message)
        self.reason = reason
        self.legal_moves = legal_moves


def judge(rules: Rules, pieces: Pieces, color: Color, dice: Faces, die: int, piece: int) -> Move:
    """The legal move of `piece` by `die`. Raises IllegalMove with the first rule that it breaks."""
    if not 0 <= piece < PIECES_PER_COLOR:
        raise ValueError(f"pieces are numbered 0 to {PIECES_PER_COLOR - 1}")
    if has_finished(rules, pieces, color):
        raise IllegalMove("die_not_available", "The game is won, so no die is left to play.", [])
    moves = legal_moves(rules, pieces, color, dice)
    for move in moves:
        if move.die == die and move.piece == piece:
            return move
    raise IllegalMove(*_why_not(rules, pieces, color, dice, die, piece), moves)


def _why_not(
    rules: Rules, pieces: Pieces, color: Color, dice: Faces, die: int, piece: int
) -> tuple[Reason, str]:
    progress = pieces[color][piece]
    if die not in dice:
        left = " and ".join(f"a {face}" for face in dice) or "no die"
        return "die_not_available", f"There is no {die} to play: {color} has {left} left."
    if progress == HOME:
        return "already_home", f"Piece {piece} is already home and cannot move again."
    if progress == BASE and die not in rules.entry_rolls:
        needed = " or ".join(f"a {face}" for face in rules.entry_rolls)
        return "cannot_enter", f"Piece {piece} is in base and needs {needed} to come out."
    if progress + die > HOME:
        return "overshoots_home", (
            f"Home needs the exact number: piece {piece} is {HOME - progress} from home, "
            f"so a {die} is too many."
        )
    if all(move.piece != piece for move in possible_moves(rules, pieces, color, (die,))):
        return "blocked", (
            f"Piece {piece} cannot move {die}: it would land on or cross a block, "
            "two or more pieces of another color on one square."
        )
    return "must_use_both_dice", (
        f"Both dice must be used when they can be, and playing the {die} on piece {piece} "
        "would leave no move for the other die."
    )
