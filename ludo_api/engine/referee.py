"""Judging a proposed move, and saying in a player's words why one is refused."""

from dataclasses import replace
from itertools import product
from typing import Literal, NamedTuple

from ludo_api.engine.board import BASE, HOME, PIECES_PER_COLOR, Color, Pieces
from ludo_api.engine.moves import Move, legal_moves, piece_color, possible_moves
from ludo_api.engine.outcomes import has_finished
from ludo_api.engine.rules import Rules
from ludo_api.engine.sides import colors_to_move, side_of
from ludo_api.engine.throws import Faces

Reason = Literal[
    "die_not_available",
    "not_your_piece",
    "already_home",
    "cannot_enter",
    "overshoots_home",
    "blocked",
    "stack_full",
    "must_use_both_dice",
]


class IllegalMove(ValueError):
    """`legal_moves` are those that could have been made in its place."""

    def __init__(self, reason: Reason, message: str, legal_moves: list[Move]) -> None:
        super().__init__(message)
        self.reason = reason
        self.legal_moves = legal_moves


class RefusedMove(NamedTuple):
    """A die that a piece cannot play. `text` is for players, and so counts pieces from 1."""

    die: int
    color: Color
    piece: int
    reason: Reason
    text: str


def judge(
    rules: Rules,
    pieces: Pieces,
    color: Color,
    dice: Faces,
    die: int,
    piece: int,
    of: Color | None = None,
) -> Move:
    """The seat `color`'s legal move of `piece` by `die`.

    `of` is the piece's color. Without it, the first legal move with that die and piece is meant.
    Raises IllegalMove with the first rule that the move breaks.
    """
    if not 0 <= piece < PIECES_PER_COLOR:
        raise ValueError(f"pieces are numbered 0 to {PIECES_PER_COLOR - 1}")
    if has_finished(rules, pieces, color):
        why = f"{color.title()} has finished" if rules.play_for_places else "The game is won"
        raise IllegalMove("die_not_available", f"{why}, so no die is left to play.", [])
    moves = legal_moves(rules, pieces, color, dice)
    for move in moves:
        if move.die == die and move.piece == piece and of in (None, piece_color(color, move)):
            return move
    raise IllegalMove(*_why_not(rules, pieces, color, dice, die, piece, of), moves)


def refused_moves(rules: Rules, pieces: Pieces, seat: Color, dice: Faces) -> list[RefusedMove]:
    """Each die with each piece of the seat's side that `legal_moves` leaves out, and why."""
    legal = {(m.die, piece_color(seat, m), m.piece) for m in legal_moves(rules, pieces, seat, dice)}
    every = product(sorted(set(dice)), side_of(rules, seat), range(PIECES_PER_COLOR))
    return [
        RefusedMove(die, of, piece, *_why_not(rules, pieces, seat, dice, die, piece, of, first=1))
        for die, of, piece in every
        if (die, of, piece) not in legal
    ]


def _why_not(
    rules: Rules,
    pieces: Pieces,
    seat: Color,
    dice: Faces,
    die: int,
    piece: int,
    of: Color | None,
    first: int = 0,
) -> tuple[Reason, str]:
    """`first` is the number by which the words call piece 0."""
    if die not in dice:
        left = " and ".join(f"a {face}" for face in dice) or "no die"
        return "die_not_available", f"There is no {die} to play: {seat} has {left} left."
    own = colors_to_move(rules, pieces, seat)
    color = of or own[0]
    if color not in own:
        return (
            "not_your_piece",
            f"{seat.title()} moves {' and '.join(own)} pieces now, not {color}.",
        )
    progress = pieces[color][piece]
    name = f"piece {first + piece}" if rules.sides == "solo" else f"{color} piece {first + piece}"
    subject = name.capitalize()
    if progress == HOME:
        return "already_home", f"{subject} is already home and cannot move again."
    if progress == BASE and die not in rules.entry_rolls:
        needed = " or ".join(f"a {face}" for face in rules.entry_rolls)
        return "cannot_enter", f"{subject} is in base and needs {needed} to come out."
    if progress + die > HOME:
        return "overshoots_home", (
            f"Home needs the exact number: {name} is {HOME - progress} from home, "
            f"so a {die} is too many."
        )

    def can_move(under: Rules) -> bool:
        moves = possible_moves(under, pieces, seat, (die,))
        return any((piece_color(seat, move), move.piece) == (color, piece) for move in moves)

    if not can_move(replace(rules, stack_limit=PIECES_PER_COLOR)):
        return "blocked", (
            f"{subject} cannot move {die}: it would land on or cross a block, "
            "two or more pieces of another color on one square."
        )
    if not can_move(rules):
        return "stack_full", (
            f"{subject} cannot move {die}: that square already holds {rules.stack_limit} of its "
            "color, which is the limit."
        )
    return "must_use_both_dice", (
        f"Both dice must be used when they can be, and playing the {die} on {name} "
        "would leave no move for the other die."
    )
