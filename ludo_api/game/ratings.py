"""Ratings: how a rated game's end ranks its seats, and what that does to their skill."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce

from ludo_api import limits
from ludo_api.engine import Color, side_of
from ludo_api.game import results
from ludo_api.game.state import State

FIRST_RATING = 1500

# docs/finding.md has the experiment by which these were chosen.
FIRST_SIGMA = 70.0  # small, since one game says little: a first win is worth 12 points
BETA = 125.0  # puts ratings near Elo's scale, where a lead of 200 wins three games in four
TAU = 5.0  # keeps a settled rating moving, by about five points a game

# OpenSkill's own gamma slows the fall of sigma, which here would leave ratings to follow the dice.
MODEL = PlackettLuce(mu=0.0, sigma=FIRST_SIGMA, beta=BETA, tau=TAU, gamma=lambda *_: 1.0)
_BELOW_THE_REST = {"away": 1, "resigned": 2}

Rank = tuple[int, int]
"""Lower is better: how far a seat's status puts it down, and then its place."""


class Skill(NamedTuple):
    """A player's skill at one preset. By default, a newcomer's."""

    mu: float = 0.0
    sigma: float = FIRST_SIGMA
    games: int = 0

    @property
    def rating(self) -> int:
        return max(0, round(FIRST_RATING + self.mu))

    @property
    def provisional(self) -> bool:
        return self.games < limits.PROVISIONAL_GAMES


def ranking(state: State) -> dict[tuple[Color, ...], Rank]:
    """Who is rated together, with their rank. Once partners rank apart, each seat stands alone."""
    ranks = {
        color: (_BELOW_THE_REST.get(state.seats[color].status, 0), place)
        for color, place in (results.places(state) or {}).items()
    }
    sides = defaultdict(list)
    for color in ranks:
        sides[side_of(state.settings.rules, color)].append(color)
    if any(ranks[color] != ranks[seats[0]] for seats in sides.values() for color in seats):
        return {(color,): rank for color, rank in ranks.items()}
    return {tuple(seats): ranks[seats[0]] for seats in sides.values()}


def rate(
    ranked: Mapping[tuple[Color, ...], Rank],
    skills: Mapping[Color, Skill],
    model: PlackettLuce = MODEL,
) -> dict[Color, Skill]:
    """Each seat's skill after a game."""
    order = sorted(set(ranked.values()))
    teams = [[model.rating(skills[c].mu, skills[c].sigma) for c in team] for team in ranked]
    rated = model.rate(teams, ranks=[order.index(rank) for rank in ranked.values()])
    return {
        color: Skill(new.mu, new.sigma, skills[color].games + 1)
        for team, members in zip(ranked, rated, strict=True)
        for color, new in zip(team, members, strict=True)
    }
