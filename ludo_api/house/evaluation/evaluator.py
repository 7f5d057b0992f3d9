"""Judging positions and plays by each seat's chance of winning.

Partners both have the chance of their side. Under `play_for_places` it is the chance of taking
the next place, which is 0 for a color that already has one.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_api.engine import (
    COLORS,
    HOME,
    PIECES_PER_COLOR,
    PRESETS,
    Color,
    Faces,
    Move,
    Pieces,
    Play,
    Rules,
    earns_throw,
    has_finished,
    is_forfeited,
    next_color,
    plays,
    seat_of,
    seats_among,
    side_of,
)
from ludo_api.engine.board import ALL_HOME
from ludo_api.house.evaluation.features import ABSENT, NO_MASTER, SEATS, SIDES
from ludo_api.house.evaluation.models import nearest_preset, shipped_network
from ludo_api.house.evaluation.network import evaluate
from ludo_api.house.situation import Situation, racing

Chances = dict[Color, float]

_SPARE_PIECES_SHARE = 0.25  # of a chance: how much rests on pieces that need not get home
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
    """Without the colors that had taken a place before the play that led here."""
    to_throw: Color
    sixes: int = 0
    """Sixes just thrown in a row, counted only where a third would be forfeited."""

    def board(self, count_sixes: bool, master: Color | None, sides: int = SEATS) -> list[int]:
        seating = _SEATING[self.to_throw]
        places: list[int] = []
        for color in seating:
            places += sorted(self.pieces.get(color, _NOT_PLAYING))
        master_seat = seating.index(master) % sides if master else NO_MASTER
        return [*places, self.sixes if count_sixes else 0, master_seat]


def win_chances(rules: Rules, pieces: Pieces, to_throw: Color) -> Chances:
    """Each seat's chance of winning if everybody plays well. Those of the sides sum to 1."""
    if to_throw not in pieces:
        raise ValueError(f"{to_throw} is not playing")
    racers = racing(rules, pieces) or pieces
    thrower = seat_of(rules, to_throw) if to_throw in racers else next_color(to_throw, racers)
    return _for_every_seat(rules, pieces, judge_prospects(rules, [Prospect(racers, thrower)])[0])


def _for_every_seat(rules: Rules, pieces: Pieces, chances: Chances) -> Chances:
    return dict.fromkeys(pieces, 0.0) | chances if rules.play_for_places else chances


def rank(situation: Situation) -> list[RankedPlay]:
    """Each distinct way to finish the throw, best first for the mover."""
    found = open_plays(situation)
    rules, pieces, color = situation[:3]
    judged = judge_prospects(rules, [prospect_after(situation, play) for play in found])
    ranked = [
        RankedPlay(play.moves, play.pieces, chances[color], _for_every_seat(rules, pieces, chances))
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
    rules, before, color, _, throws, moves = situation
    pieces = play.pieces
    if rules.play_for_places:
        pieces = {each: pieces[each] for each in (*racing(rules, before), color)}
    if is_forfeited(rules, throws) or not earns_throw(rules, throws[-1], (*moves, *play.moves)):
        return Prospect(pieces, seat_of(rules, next_color(color, pieces)))
    return Prospect(pieces, color, sixes_in_a_row(rules, throws))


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
    colors = prospects[0].pieces.keys()
    seats = seats_among(rules, colors)
    if colors <= set(side_of(rules, seats[0])):
        return [dict.fromkeys(seats, 1.0) for _ in prospects]
    preset = nearest_preset(rules)
    trained = PRESETS[preset]
    network = shipped_network(preset, len(seats_among(trained, colors)))
    # A network that never met a count of sixes would make nonsense of one.
    count_sixes = trained.third_six_forfeits
    sides = SEATS if rules.sides == "solo" else SIDES
    if trained.sides == "solo" != rules.sides:
        master = None  # To this network, a master's partner would be a rival who goes by habit.

    def judged(shown: Sequence[Prospect]) -> NDArray[np.float64]:
        boards = [each.board(count_sixes, master, sides) for each in shown]
        return evaluate(network, rules, np.array(boards, dtype=np.int64))

    figures = judged(prospects)
    if rules.pieces_to_win < trained.pieces_to_win:
        race = judged([_with_spare_pieces_home(rules, each) for each in prospects])
        figures = race + _SPARE_PIECES_SHARE * (figures - race)
    return [
        _by_seat(rules, seats, prospect, row)
        for prospect, row in zip(prospects, figures.tolist(), strict=True)
    ]


def _with_spare_pieces_home(rules: Rules, prospect: Prospect) -> Prospect:
    """A short game as a network of full games can judge it: only the leaders are left to race."""
    pieces = {color: [*places] for color, places in prospect.pieces.items()}
    for side in {side_of(rules, color) for color in pieces}:
        held = [(at, color, n) for color in side for n, at in enumerate(pieces[color])]
        # Ties go by seat from the thrower, so that turning the board changes nothing.
        held.sort(key=lambda piece: (piece[0], _SEATING[prospect.to_throw].index(piece[1])))
        for _, color, piece in held[: -rules.pieces_to_win * len(side)]:
            pieces[color][piece] = HOME
    return prospect._replace(pieces={color: tuple(places) for color, places in pieces.items()})


def _by_seat(
    rules: Rules, seats: Sequence[Color], prospect: Prospect, figures: Sequence[float]
) -> Chances:
    """Name the network's figures, unless somebody has won and there is no chance left in it."""
    pieces, seating = prospect.pieces, _SEATING[prospect.to_throw]
    # This is asked of every position that is weighed, so the usual answer is found quickly.
    if rules.pieces_to_win < PIECES_PER_COLOR or ALL_HOME in pieces.values():
        certain = {seat: float(has_finished(rules, pieces, seat)) for seat in seats}
        if any(certain.values()):
            return certain
    return {seat: figures[seating.index(seat)] for seat in seats}
