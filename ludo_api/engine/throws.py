"""A throw as a whole: the ways to finish it, when it plays itself, and what it earns."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ludo_api.engine.board import HOME, Color, Pieces
from ludo_api.engine.moves import Move, apply_move, legal_moves
from ludo_api.engine.outcomes import has_finished
from ludo_api.engine.rules import Rules

Faces = tuple[int, ...]

_ALL_SIXES = ((6,), (6, 6))


class Play(NamedTuple):
    """One way to finish a throw, and the position that it leaves."""

    moves: tuple[Move, ...]
    pieces: Pieces


def without(dice: Faces, die: int) -> Faces:
    """The dice that are left once `die` is played."""
    return dice[1:] if dice[0] == die else dice[:1]


def is_forfeited(rules: Rules, throws: Sequence[Faces]) -> bool:
    """Whether the last of one turn's `throws` is a third six in a row, and is not played."""
    return (
        rules.third_six_forfeits
        and len(throws) >= 3
        and all(faces in _ALL_SIXES for faces in throws[-3:])
    )


def earns_throw(rules: Rules, faces: Faces, moves: Iterable[Move]) -> bool:
    """Whether a throw that was not forfeited, played as `moves`, earns another."""
    if faces in _ALL_SIXES:
        return True
    for move in moves:
        if rules.throw_again_on_capture and move.captures:
            return True
        if rules.throw_again_on_home and move.to == HOME:
            return True
    return False


def plays(rules: Rules, pieces: Pieces, color: Color, dice: Faces) -> list[Play]:
    """Each distinct way to finish the throw, in the order of `legal_moves`.

    Two ways are the same if they end in the same position and agree on whether their moves earn
    a throw. Where nothing can move, the one way has no moves.
    """
    distinct: dict[Hashable, Play] = {}
    for play in _every_play(rules, pieces, color, dice):
        ending = _ending(rules, play.pieces, color)
        again = earns_throw(rules, (), play.moves) and not has_finished(rules, play.pieces, color)
        distinct.setdefault((ending, again), play)
    return list(distinct.values())


def forced_move(rules: Rules, pieces: Pieces, color: Color, dice: Faces) -> Move | None:
    """The move that plays itself because the choice does not matter, if there is one."""
    moves = legal_moves(rules, pieces, color, dice)
    if not moves:
        return None
    first = moves[0]
    kind = _kind(first)
    if all(_kind(move) == kind for move in moves):
        return first
    endings = (
        _ending(rules, play.pieces, color) for play in _every_play(rules, pieces, color, dice)
    )
    ending = next(endings)
    return first if all(other == ending for other in endings) else None


def _every_play(rules: Rules, pieces: Pieces, color: Color, dice: Faces) -> Iterator[Play]:
    moves = [] if has_finished(rules, pieces, color) else legal_moves(rules, pieces, color, dice)
    if not moves:
        yield Play((), pieces)
    tried = set()
    for move in moves:
        if (kind := _kind(move)) in tried:
            continue
        tried.add(kind)
        after = apply_move(pieces, color, move)
        if len(dice) == 1:
            yield Play((move,), after)
            continue
        for rest in _every_play(rules, after, color, without(dice, move.die)):
            yield Play((move, *rest.moves), rest.pieces)


def _kind(move: Move) -> tuple[int, int, type]:
    """The die, color and progress. Moves that agree on these differ only in the piece's number."""
    return move.die, move.from_, type(move)


def _ending(rules: Rules, pieces: Pieces, color: Color) -> Hashable:
    """A position with piece numbers forgotten. Wins that end the game are one ending, None."""
    if has_finished(rules, pieces, color) and not rules.play_for_places:
        return None
    return tuple([tuple(sorted(places)) for places in pieces.values()])
