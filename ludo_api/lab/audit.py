"""Holding the evaluator to what happened in games: its calibration, and the luck that it sees."""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from ludo_api.house import throw_worths
from ludo_api.house.evaluation.evaluator import Prospect, judge_prospects, sixes_in_a_row
from ludo_api.house.situation import racing
from ludo_api.lab.estimates import Estimate, ratio
from ludo_api.lab.games import Game

TENTHS = 10


class Forecasts(NamedTuple):
    """The chances of one game that fell in one tenth."""

    made: int
    given: float
    """Their sum."""
    won: int


class Tenth(NamedTuple):
    tenth: int
    """0 for chances below 10%, up to 9."""
    positions: int
    given: float
    won: float
    gap: Estimate
    """The share won less the mean chance given."""


def forecasts(game: Game) -> list[Forecasts]:
    """Every racing seat's chance before every throw, by tenth."""
    rules = game.rules
    prospects = [
        Prospect(racing(rules, pieces), color, sixes_in_a_row(rules, earlier_throws))
        for pieces, color, earlier_throws, _ in game.throws
    ]
    # One call judges one set of colors, and the set shrinks as places are taken.
    stages = groupby(prospects, key=lambda prospect: len(prospect.pieces))
    judged = [chances for _, stage in stages for chances in judge_prospects(rules, [*stage])]
    made, given, won = [0] * TENTHS, [0.0] * TENTHS, [0] * TENTHS
    for chances in judged:
        next_place = min(game.places[color] for color in chances)
        for color, chance in chances.items():
            tenth = min(int(chance * TENTHS), TENTHS - 1)
            made[tenth] += 1
            given[tenth] += chance
            won[tenth] += game.places[color] == next_place
    return list(map(Forecasts, made, given, won))


def calibration(games: Sequence[Sequence[Forecasts]]) -> list[Tenth]:
    """A row for each tenth in which some chance fell."""
    rows = []
    for tenth, by_game in enumerate(zip(*games, strict=True)):
        if met := [game for game in by_game if game.made]:
            made, given, won = zip(*met, strict=True)
            gap = ratio([game.won - game.given for game in met], made)
            count = sum(made)
            rows.append(Tenth(tenth, count, sum(given) / count, sum(won) / count, gap))
    return rows


def luck(game: Game) -> list[float]:
    """Each player's luck summed over the game, in the order of the line-up."""
    total = dict.fromkeys(game.colors, 0.0)
    for throw in game.throws:
        worths = throw_worths(game.rules, throw.pieces, throw.color, throw.earlier_throws)
        total[throw.color] += worths[throw.faces] - fmean(worths.values())
    return list(total.values())
