"""Which moves a die allows, and what a move does.

Sets of track squares are bit masks, and everything that depends only on the rules is worked out
once, because `legal_moves` is the inner loop of play, hints, house players and verification.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ludo_api.engine.board import BASE, COLORS, HOME, PIECES_PER_COLOR, Color, Pieces, square
from ludo_api.engine.outcomes import has_finished
from ludo_api.engine.rules import SAFE_SQUARES, Rules


class Capture(NamedTuple):
    color: Color
    piece: int


class Move(NamedTuple):
    """One die played on one piece. `lands_on` is where the die takes it; `to`, where it ends."""

    die: int
    piece: int
    from_: int
    lands_on: int
    to: int
    captures: tuple[Capture, ...] = ()


# What a die does from one progress on an empty board: the unsafe squares that it visits, the
# unsafe square that it lands on, and the move for each piece number.
_Step = tuple[int, int, tuple[Move, ...]]

# Tables by progress list base last, so that BASE (-1) indexes them too.
_PROGRESSES = (*range(HOME + 1), BASE)
_SQUARE_BITS = {
    color: [0 if (at := square(color, progress)) is None else 1 << at for progress in _PROGRESSES]
    for color in COLORS
}
_PIECES = tuple(range(PIECES_PER_COLOR))


def legal_moves(rules: Rules, pieces: Pieces, color: Color, dice: Sequence[int]) -> list[Move]:
    """Every move that `color` may make next with one of `dice`, by die and then piece."""
    moves = possible_moves(rules, pieces, color, dice)
    if rules.must_use_both_dice and len(dice) == 2:
        return _using_both_dice(rules, pieces, color, dice, moves) or moves
    return moves


def possible_moves(rules: Rules, pieces: Pieces, color: Color, dice: Sequence[int]) -> list[Move]:
    """The moves that the board allows, each die judged alone."""
    steps_by_die = _steps(color, rules.entry_rolls, rules.entry, rules.safe_squares)
    places, moves = pieces[color], []
    rivals = blocks = None  # Worked out only if some piece can move.
    for die in dice if len(dice) < 2 else _distinct(*dice):
        steps = steps_by_die[die]
        for piece in _PIECES:
            step = steps[places[piece]]
            if step is None:
                continue
            if rivals is None:
                rivals = _rivals(pieces, color)
                blocks = _blocks(pieces, color) if rules.blocks else 0
            visited, landing, quiet = step
            if blocks and visited & blocks:
                continue
            move = quiet[piece]
            moves.append(_capturing(rules, pieces, color, move) if landing & rivals else move)
    return moves


def apply_move(pieces: Pieces, color: Color, move: Move) -> Pieces:
    """The position after `move`. It needs no rules: a move carries its outcome."""
    after = {**pieces}
    places = [*after[color]]
    places[move.piece] = move.to
    after[color] = tuple(places)
    for victim, piece in move.captures:
        places = [*after[victim]]
        places[piece] = BASE
        after[victim] = tuple(places)
    return after


def _using_both_dice(
    rules: Rules, pieces: Pieces, color: Color, dice: Sequence[int], moves: list[Move]
) -> list[Move]:
    def keeps_other_die(move: Move) -> bool:
        after = apply_move(pieces, color, move)
        other = dice[1] if dice[0] == move.die else dice[0]
        return has_finished(rules, after, color) or bool(
            possible_moves(rules, after, color, (other,))
        )

    return list(filter(keeps_other_die, moves))


def _capturing(rules: Rules, pieces: Pieces, color: Color, move: Move) -> Move:
    landing = _SQUARE_BITS[color][move.lands_on]
    captures = []
    for other in COLORS:
        if other != color and other in pieces:
            bits = _SQUARE_BITS[other]
            for piece, progress in enumerate(pieces[other]):
                if bits[progress] == landing:
                    captures.append(Capture(other, piece))
                    if rules.stack_capture == "one":
                        break
    to = HOME if rules.capturer_goes_home else move.to
    return Move(move.die, move.piece, move.from_, move.lands_on, to, tuple(captures))


def _rivals(pieces: Pieces, color: Color) -> int:
    """The squares that hold a piece of another color."""
    held = 0
    for other in pieces:
        if other != color:
            bits, (a, b, c, d) = _SQUARE_BITS[other], pieces[other]
            held |= bits[a] | bits[b] | bits[c] | bits[d]
    return held


def _blocks(pieces: Pieces, color: Color) -> int:
    """The squares that hold two or more pieces of one other color."""
    doubled = 0
    for other in pieces:
        if other != color:
            bits, (a, b, c, d) = _SQUARE_BITS[other], pieces[other]
            if a in (b, c, d):
                doubled |= bits[a]
            if b in (c, d):
                doubled |= bits[b]
            if c == d:
                doubled |= bits[c]
    return doubled


@cache
def _distinct(*dice: int) -> list[int]:
    return sorted(set(dice))


@cache
def _steps(
    color: Color, entry_rolls: tuple[int, ...], entry: str, safe_squares: str
) -> Mapping[int, Sequence[_Step | None]]:
    bits = _SQUARE_BITS[color]
    unsafe = ~sum(1 << at for at in SAFE_SQUARES[safe_squares])

    def step(die: int, progress: int) -> _Step | None:
        lands_on = 0 if progress == BASE and entry == "start_square" else progress + die
        if lands_on > HOME or (progress == BASE and die not in entry_rolls):
            return None
        visited = sum(bits[progress + 1 : lands_on + 1])
        quiet = (Move(die, n, progress, lands_on, lands_on) for n in _PIECES)
        return visited & unsafe, bits[lands_on] & unsafe, tuple(quiet)

    return {die: [step(die, progress) for progress in _PROGRESSES] for die in range(1, 7)}
