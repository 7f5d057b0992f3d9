"""Which moves a die allows, and what a move does.

Sets of track squares are bit masks, and everything that depends only on the rules is worked out
once, because `legal_moves` is the inner loop of play, hints, house players and verification.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from ludo_api.engine.board import BASE, COLORS, HOME, PIECES_PER_COLOR, Color, Pieces, square
from ludo_api.engine.outcomes import has_finished
from ludo_api.engine.rules import SAFE_SQUARES, Rules
from ludo_api.engine.sides import PARTNERS, colors_to_move, side_of


class Capture(NamedTuple):
    color: Color
    piece: int


class Move(NamedTuple):
    """One die played on one piece. `lands_on` is where the die takes it; `to`, where it ends.

    `piece_color` says whose piece it is.
    """

    die: int
    piece: int
    from_: int
    lands_on: int
    to: int
    captures: tuple[Capture, ...] = ()


class PartnerMove(Move):
    """A move of a piece of the mover's partner color. It never equals a move of their own piece."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PartnerMove) and tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = Move.__hash__


# What a die does from one progress on an empty board: the unsafe squares that it visits, the
# unsafe square that it lands on, and the move for each piece number.
_Step = tuple[int, int, tuple[Move, ...]]
_Bits = Mapping[Color, Sequence[int]]

# Tables by progress list base last, so that BASE (-1) indexes them too.
_PROGRESSES = (*range(HOME + 1), BASE)
_SQUARE_BITS: _Bits = {
    color: [0 if (at := square(color, progress)) is None else 1 << at for progress in _PROGRESSES]
    for color in COLORS
}
# Under `own_start`, a piece at progress 0 is as good as off the track to its rivals.
_BITS_PAST_START: _Bits = {color: [0, *bits[1:]] for color, bits in _SQUARE_BITS.items()}
_PIECES = tuple(range(PIECES_PER_COLOR))


def legal_moves(rules: Rules, pieces: Pieces, color: Color, dice: Sequence[int]) -> list[Move]:
    """Every move that the seat `color` may make with one of `dice`: by die, color and piece."""
    if rules.sides == "solo":
        moves = _moves_of(rules, pieces, color, dice)
    else:
        moves = possible_moves(rules, pieces, color, dice)
    if moves and len(dice) == 2:
        if rules.lone_piece_plays_sum:
            moves = [_spared(rules, pieces, color, dice, m) if m.captures else m for m in moves]
        if rules.must_use_both_dice:
            return _using_both_dice(rules, pieces, color, dice, moves) or moves
    return moves


def move_finder(rules: Rules) -> Callable[[Rules, Pieces, Color, Sequence[int]], list[Move]]:
    """`legal_moves`, or its inner loop alone where these rules need nothing more."""
    is_plain = rules.sides == "solo" and not (
        rules.lone_piece_plays_sum or rules.must_use_both_dice
    )
    return _moves_of if is_plain else legal_moves


def possible_moves(rules: Rules, pieces: Pieces, color: Color, dice: Sequence[int]) -> list[Move]:
    """The moves that the board allows the seat `color`, each die judged alone."""
    side, moves = side_of(rules, color), list[Move]()
    for moved in colors_to_move(rules, pieces, color):
        found = _moves_of(rules, pieces, moved, dice, side)
        moves += found if moved == color else map(PartnerMove._make, found)
    return sorted(moves, key=itemgetter(0)) if rules.sides == "two_houses" else moves


def piece_color(color: Color, move: Move) -> Color:
    """The color of the piece that the seat `color` moves by `move`."""
    return PARTNERS[color] if type(move) is PartnerMove else color


def apply_move(pieces: Pieces, color: Color, move: Move) -> Pieces:
    """The position after the seat `color` plays `move`. A move carries its own outcome."""
    if type(move) is PartnerMove:
        color = PARTNERS[color]
    after = {**pieces}
    places = [*after[color]]
    places[move.piece] = move.to
    after[color] = tuple(places)
    for victim, piece in move.captures:
        places = [*after[victim]]
        places[piece] = BASE
        after[victim] = tuple(places)
    return after


def _moves_of(
    rules: Rules, pieces: Pieces, color: Color, dice: Sequence[int], side: Collection[Color] = ()
) -> list[Move]:
    """The moves of one color's pieces, which neither capture nor are blocked by its `side`."""
    by_die, exposed = _tables(
        color, rules.entry_rolls, rules.entry, rules.safe_squares, tuple(dice)
    )
    places, moves = pieces[color], []
    rivals = blocks = None  # Worked out only if some piece can move.
    for steps in by_die:
        for piece in _PIECES:
            step = steps[places[piece]]
            if step is None:
                continue
            if rivals is None:
                side = side or (color,)
                rivals = _rivals(pieces, side, exposed)
                blocks = _blocks(pieces, side, exposed) if rules.blocks else 0
            visited, landing, quiet = step
            if blocks and visited & blocks:
                continue
            move = quiet[piece]
            if landing & rivals:
                move = _capturing(rules, pieces, side, exposed, landing, move)
            moves.append(move)
    if moves and rules.stack_limit < PIECES_PER_COLOR:
        return [move for move in moves if has_room(rules, pieces, color, move.lands_on)]
    return moves


def has_room(rules: Rules, pieces: Pieces, color: Color, progress: int) -> bool:
    """Whether `stack_limit` lets one more piece of `color` land at `progress`."""
    return pieces[color].count(progress) < rules.stack_limit or rules.is_safe(color, progress)


def _spared(rules: Rules, pieces: Pieces, color: Color, dice: Sequence[int], move: Move) -> Move:
    """A capturing first move, without its captures if only that piece could play the other die."""
    if move.from_ == BASE:
        return move
    quiet = move._replace(to=move.lands_on, captures=())
    after = apply_move(pieces, color, quiet)
    following = possible_moves(rules, after, color, (_other_die(dice, move),))
    movers = [(type(each), each.piece) for each in following]
    return quiet if movers == [(type(move), move.piece)] else move


def _using_both_dice(
    rules: Rules, pieces: Pieces, color: Color, dice: Sequence[int], moves: list[Move]
) -> list[Move]:
    def keeps_other_die(move: Move) -> bool:
        after, other = apply_move(pieces, color, move), (_other_die(dice, move),)
        return has_finished(rules, after, color) or bool(possible_moves(rules, after, color, other))

    return list(filter(keeps_other_die, moves))


def _other_die(dice: Sequence[int], move: Move) -> int:
    return dice[1] if dice[0] == move.die else dice[0]


def _capturing(
    rules: Rules, pieces: Pieces, side: Collection[Color], exposed: _Bits, landing: int, move: Move
) -> Move:
    captures = []
    for other in COLORS:
        if other in pieces and other not in side:
            bits, places = exposed[other], pieces[other]
            for piece, progress in enumerate(places):
                if bits[progress] == landing:
                    if rules.stack_capture != "none" or places.count(progress) == 1:
                        captures.append(Capture(other, piece))
                    if rules.stack_capture != "all":
                        break
    to = HOME if captures and rules.capturer_goes_home else move.to
    return Move(move.die, move.piece, move.from_, move.lands_on, to, tuple(captures))


def _rivals(pieces: Pieces, side: Collection[Color], exposed: _Bits) -> int:
    """The squares that hold a piece of another side."""
    held = 0
    for other, (a, b, c, d) in pieces.items():
        if other not in side:
            bits = exposed[other]
            held |= bits[a] | bits[b] | bits[c] | bits[d]
    return held


def _blocks(pieces: Pieces, side: Collection[Color], exposed: _Bits) -> int:
    """The squares that hold two or more pieces of one color of another side."""
    doubled = 0
    for other, (a, b, c, d) in pieces.items():
        if other not in side:
            bits = exposed[other]
            if a in (b, c, d):
                doubled |= bits[a]
            if b in (c, d):
                doubled |= bits[b]
            if c == d:
                doubled |= bits[c]
    return doubled


@cache
def _tables(
    color: Color, entry_rolls: tuple[int, ...], entry: str, safe_squares: str, dice: tuple[int, ...]
) -> tuple[list[Sequence[_Step | None]], _Bits]:
    """The steps of each distinct die, lowest first, and the squares on which rivals are exposed."""
    by_die = [_steps(color, entry_rolls, entry, safe_squares, die) for die in sorted(set(dice))]
    return by_die, _BITS_PAST_START if safe_squares == "own_start" else _SQUARE_BITS


@cache
def _steps(
    color: Color, entry_rolls: tuple[int, ...], entry: str, safe_squares: str, die: int
) -> Sequence[_Step | None]:
    """What `die` does from each progress."""
    bits = _SQUARE_BITS[color]
    unsafe = ~sum(1 << at for at in SAFE_SQUARES[safe_squares])

    def step(progress: int) -> _Step | None:
        lands_on = 0 if progress == BASE and entry == "start_square" else progress + die
        if lands_on > HOME or (progress == BASE and die not in entry_rolls):
            return None
        visited = sum(bits[progress + 1 : lands_on + 1])
        quiet = (Move(die, n, progress, lands_on, lands_on) for n in _PIECES)
        return visited & unsafe, bits[lands_on] & unsafe, tuple(quiet)

    return list(map(step, _PROGRESSES))
