"""Judging positions and plays by each color's chance of winning."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement, product, repeat
from typing import NamedTuple

import numpy as np

from ludo_api.engine import (
    COLORS,
    PIECES_PER_COLOR,
    PRESETS,
    Color,
    Faces,
    Move,
    Pieces,
    Play,
    Rules,
    earns_throw,
    is_forfeited,
    next_color,
    outcome,
    plays,
)
from ludo_api.house.evaluation.features import ABSENT, NO_MASTER
from ludo_api.house.evaluation.models import nearest_preset, shipped_network
from ludo_api.house.evaluation.network import evaluate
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

    def board(self, count_sixes: bool, master: Color | None) -> list[int]:
        seating = _SEATING[self.to_throw]
        places: list[int] = []
        for color in seating:
            places += sorted(self.pieces.get(color, _NOT_PLAYING))
        master_seat = seating.index(master) if master else NO_MASTER
        return [*places, self.sixes if count_sixes else 0, master_seat]


def win_chances(rules: Rules, pieces: Pieces, to_throw: Color) -> Chances:
    """Each color's chance of winning if everybody plays well. They sum to 1."""
    if to_throw not in pieces:
        raise ValueError(f"{to_throw} is not playing")
    return judge_prospects(rules, [Prospect(pieces, to_throw)])[0]


def rank(situation: Situation) -> list[RankedPlay]:
    """Each distinct way to finish the throw, best first for the mover."""
    found = open_plays(situation)
    judged = judge_prospects(situation.rules, [prospect_after(situation, play) for play in found])
    ranked = [
        RankedPlay(play.moves, play.pieces, chances[situation.color], chances)
        for play, chances in zip(found, judged, strict=True)
    ]
    return sorted(ranked, key=lambda play: -play.win_chance)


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
        for play in open_plays(situation):
            throws.append(throw)
            prospects.append(prospect_after(situation, play))
    best: dict[Faces, float] = {}
    for throw, chances in zip(throws, judge_prospects(rules, prospects), strict=True):
        best[throw] = max(best.get(throw, 0.0), chances[color])
    return {throw: best[tuple(sorted(throw))] for throw in product(faces, repeat=rules.dice_count)}


def open_plays(situation: Situation) -> list[Play]:
    """The engine's plays, or the one empty play of a throw that is forfeited."""
    if is_forfeited(situation.rules, situation.throws):
        return [Play((), situation.pieces)]
    return plays(situation.rules, situation.pieces, situation.color, situation.dice)


def prospect_after(situation: Situation, play: Play) -> Prospect:
    rules, _, color, _, throws, moves = situation
    if is_forfeited(rules, throws) or not earns_throw(rules, throws[-1], (*moves, *play.moves)):
        return Prospect(play.pieces, next_color(color, play.pieces))
    return Prospect(play.pieces, color, sixes_in_a_row(rules, throws))


def sixes_in_a_row(rules: Rules, throws: Sequence[Faces]) -> int:
    """How many of a turn's last throws count towards a forfeit."""
    sixes = 0
    if rules.third_six_forfeits:
        while sixes < len(throws) and set(throws[-1 - sixes]) == {6}:
            sixes += 1
    return sixes


def judge_prospects(
    rules: Rules, prospects: Sequence[Prospect], master: Color | None = None
) -> list[Chances]:
    """The chances in prospects of one game, by one call of the network.

    They are between equals, unless a `master` is named, whose rivals often go by habit.
    """
    players = len(prospects[0].pieces)
    if players == 1:
        return [{prospect.to_throw: 1.0} for prospect in prospects]
    preset = nearest_preset(rules)
    # A network that never met a count of sixes would make nonsense of one.
    count_sixes = PRESETS[preset].third_six_forfeits
    boards = np.array([each.board(count_sixes, master) for each in prospects], dtype=np.int64)
    by_seat = evaluate(shipped_network(preset, players), rules, boards).tolist()
    return list(map(_by_color, repeat(rules), prospects, by_seat))


def _by_color(rules: Rules, prospect: Prospect, by_seat: Sequence[float]) -> Chances:
    if over := outcome(rules, prospect.pieces):
        return {color: float(color in over.winners) for color in prospect.pieces}
    seating = _SEATING[prospect.to_throw]
    return {color: by_seat[seating.index(color)] for color in prospect.pieces}
