"""Judging positions and plays by each color's chance of winning."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np

from ludo_api.engine import (
    COLORS,
    PIECES_PER_COLOR,
    Color,
    Faces,
    Move,
    Pieces,
    Play,
    Rules,
    earns_throw,
    has_won,
    is_forfeited,
    next_color,
    plays,
)
from ludo_api.house.features import ABSENT
from ludo_api.house.models import nearest_preset, shipped_network
from ludo_api.house.network import evaluate
from ludo_api.house.situation import Situation

Chances = dict[Color, float]

_NOT_PLAYING = (ABSENT,) * PIECES_PER_COLOR
_SEATING: Mapping[Color, tuple[Color, ...]] = {
    color: COLORS[at:] + COLORS[:at] for at, color in enumerate(COLORS)
}


class RankedPlay(NamedTuple):
    moves: tuple[Move, ...]
    pieces: Pieces
    win_chance: float
    """The mover's."""
    chances: Chances


class Prospect(NamedTuple):
    """A position just before a throw."""

    pieces: Pieces
    to_throw: Color
    sixes: int = 0
    """Sixes just thrown in a row, counted only where a third would be forfeited."""

    def board(self) -> list[int]:
        places: list[int] = []
        for color in _SEATING[self.to_throw]:
            places += sorted(self.pieces.get(color, _NOT_PLAYING))
        return [*places, self.sixes]


def win_chances(rules: Rules, pieces: Pieces, to_throw: Color) -> Chances:
    """Each color's chance of winning if everybody plays like Baba Ludo. They sum to 1."""
    if to_throw not in pieces:
        raise ValueError(f"{to_throw} is not playing")
    return _judge(rules, [Prospect(pieces, to_throw)])[0]


def rank(situation: Situation) -> list[RankedPlay]:
    """Each distinct way to finish the throw, best first for the mover."""
    return _ranked(situation, _plays(situation))


def best_move(situation: Situation, moves: Sequence[Move]) -> Move:
    """The first move of the best play. Where all plays come to the same, nothing is evaluated."""
    found = plays(situation.rules, situation.pieces, situation.color, situation.dice)
    return moves[0] if len(found) == 1 else _ranked(situation, found)[0].moves[0]


def throw_worths(
    rules: Rules, pieces: Pieces, color: Color, earlier_throws: Sequence[Faces]
) -> dict[Faces, float]:
    """The mover's chance after the best play of each of the 6 or 36 equally likely throws.

    `earlier_throws` are those of the same turn. A throw's luck is its worth minus their mean.
    """
    faces = range(1, 7)
    throws: list[Faces] = []
    prospects: list[Prospect] = []
    for throw in combinations_with_replacement(faces, rules.dice_count):
        situation = Situation(rules, pieces, color, throw, (*earlier_throws, throw), ())
        for play in _plays(situation):
            throws.append(throw)
            prospects.append(_prospect(situation, play))
    best: dict[Faces, float] = {}
    for throw, chances in zip(throws, _judge(rules, prospects), strict=True):
        best[throw] = max(best.get(throw, 0.0), chances[color])
    return {throw: best[tuple(sorted(throw))] for throw in product(faces, repeat=rules.dice_count)}


def _plays(situation: Situation) -> list[Play]:
    if is_forfeited(situation.rules, situation.throws):
        return [Play((), situation.pieces)]
    return plays(situation.rules, situation.pieces, situation.color, situation.dice)


def _ranked(situation: Situation, found: Sequence[Play]) -> list[RankedPlay]:
    judged = _judge(situation.rules, [_prospect(situation, play) for play in found])
    ranked = [
        RankedPlay(play.moves, play.pieces, chances[situation.color], chances)
        for play, chances in zip(found, judged, strict=True)
    ]
    return sorted(ranked, key=lambda play: -play.win_chance)


def _prospect(situation: Situation, play: Play) -> Prospect:
    rules, _, color, _, throws, moves = situation
    if is_forfeited(rules, throws) or not earns_throw(rules, throws[-1], (*moves, *play.moves)):
        return Prospect(play.pieces, next_color(color, play.pieces))
    sixes = 0
    if rules.third_six_forfeits:
        while sixes < len(throws) and set(throws[-1 - sixes]) == {6}:
            sixes += 1
    return Prospect(play.pieces, color, sixes)


def _judge(rules: Rules, prospects: Sequence[Prospect]) -> list[Chances]:
    """The chances in prospects of one game, by one call of the network."""
    colors = list(prospects[0].pieces)
    if len(colors) == 1:
        return [{colors[0]: 1.0} for _ in prospects]
    network = shipped_network(nearest_preset(rules), len(colors))
    boards = np.array([prospect.board() for prospect in prospects], dtype=np.int64)
    judged = []
    for prospect, by_seat in zip(prospects, evaluate(network, rules, boards).tolist(), strict=True):
        seating = _SEATING[prospect.to_throw]
        chances = {color: by_seat[seating.index(color)] for color in colors}
        for winner in colors:
            if has_won(prospect.pieces, winner):
                chances = {color: float(color == winner) for color in colors}
        judged.append(chances)
    return judged
