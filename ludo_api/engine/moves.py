"""Which moves a die allows, and what a move does.

Sets of track squares are bit masks, and everything that depends only on the rules is worked out
once, because `legal_moves` is the inner loop of play, hints, house players and verification.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ludo_api.engine.board import (
    BASE,
    COLORS,
    HOME,
    PIECES_PER_COLOR,
    Color,
    Pieces,
    Places,
    has_won,
    square,
)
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


def legal_moves(rules: Rules, pieces: Pieces, color: Color, dice: Sequence[int]) -> list[Move]:
    """Every move that `color` may make next with one of `dice`, by die and then piece."""
    moves = possible_moves(rules, pieces, color, dice)
    if rules.must_use_both_dice and len(dice) == 2:
        return [
            move for move in moves if _keeps_other_die(rules, pieces, color, dice, move)
        ] or moves
    return moves


def possible_moves(rules: Rules, pieces: Pieces, color: Color, dice: Sequence[int]) -> list[Move]:
    """The moves that the board allows, each die judged alone."""
    rivals = blocks = 0
    for other, places in pieces.items():
        if other != color:
            held, doubled = _footprint(other, places)
            rivals |= held
            blocks |= doubled
    if not rules.blocks:
        blocks = 0
    steps_by_die = _steps(color, rules.entry_rolls, rules.entry, rules.safe_squares)
    moves = []
    for die in dice if len(dice) < 2 else sorted(set(dice)):
        steps = steps_by_die[die]
        for piece, progress in enumerate(pieces[color]):
            step = steps[progress]
            if step is None:
                continue
            visited, landing, quiet = step
            if visited & blocks:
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


def _keeps_other_die(
    rules: Rules, pieces: Pieces, color: Color, dice: Sequence[int], move: Move
) -> bool:
    after = apply_move(pieces, color, move)
    other = dice[1] if dice[0] == move.die else dice[0]
    return has_won(after, color) or bool(possible_moves(rules, after, color, (other,)))


def _capturing(rules: Rules, pieces: Pieces, color: Color, move: Move) -> Move:
    landing = _square_bits(color)[move.lands_on]
    captures: list[Capture] = []
    for other in COLORS:
        if other != color and other in pieces:
            bits = _square_bits(other)
            there = [Capture(other, n) for n, at in enumerate(pieces[other]) if bits[at] == landing]
            captures += there if rules.stack_capture == "all" else there[:1]
    to = HOME if rules.capturer_goes_home else move.to
    return Move(move.die, move.piece, move.from_, move.lands_on, to, tuple(captures))


@lru_cache(maxsize=4096)
def _footprint(color: Color, places: Places) -> tuple[int, int]:
    """The squares that hold at least one of these pieces, and those that hold two or more."""
    bits = _square_bits(color)
    held = doubled = 0
    for progress in places:
        bit = bits[progress]
        doubled |= held & bit
        held |= bit
    return held, doubled


@cache
def _square_bits(color: Color) -> tuple[int, ...]:
    squares = (square(color, progress) for progress in _PROGRESSES)
    return tuple(0 if at is None else 1 << at for at in squares)


@cache
def _steps(
    color: Color, entry_rolls: tuple[int, ...], entry: str, safe_squares: str
) -> Mapping[int, Sequence[_Step | None]]:
    bits = _square_bits(color)
    unsafe = ~sum(1 << at for at in SAFE_SQUARES[safe_squares])

    def step(die: int, progress: int) -> _Step | None:
        lands_on = 0 if progress == BASE and entry == "start_square" else progress + die
        if lands_on > HOME or (progress == BASE and die not in entry_rolls):
            return None
        visited = sum(bits[progress + 1 : lands_on + 1])
        quiet = (Move(die, n, progress, lands_on, lands_on) for n in range(PIECES_PER_COLOR))
        return visited & unsafe, bits[lands_on] & unsafe, tuple(quiet)

    return {die: [step(die, progress) for progress in _PROGRESSES] for die in range(1, 7)}
