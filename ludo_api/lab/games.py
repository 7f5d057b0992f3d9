"""One seeded game between house players and baselines."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from ludo_api import house
from ludo_api.engine import COLORS, Color, Faces, Match, Move, Pieces, Rules, starting_position
from ludo_api.house.strategies.habits import hunt

CONTENDERS = (*house.HOUSE_PLAYERS, "tips", "random")

TABLES: Mapping[int, tuple[Color, ...]] = {2: ("red", "yellow"), 3: COLORS[:3], 4: COLORS}
"""The colors in play, by the number of players."""


class Throw(NamedTuple):
    """A throw, and the position in which it was made."""

    pieces: Pieces
    color: Color
    earlier_throws: tuple[Faces, ...]
    faces: Faces


class Game(NamedTuple):
    rules: Rules
    colors: tuple[Color, ...]
    """The color of each player, in the order of the line-up."""
    throws: list[Throw]
    winner: Color


def play_game(rules: Rules, line_up: tuple[str, ...], seed: int, number: int) -> Game:
    """Game `number` of a seed. Seats and the first throw go by lot."""
    # Seeded by text, so that the games share no stream with each other or with training.
    dice, whims = (Random(f"{use}:{seed}:{number}") for use in ("dice", "whims"))
    colors = tuple(dice.sample(TABLES[len(line_up)], len(line_up)))
    players = dict(zip(colors, line_up, strict=True))
    match = Match(rules, starting_position(rules, colors), dice.choice(colors))
    throws = []
    while match.winner is None:
        roll = int(dice.random() * 36)
        faces = (roll % 6 + 1, roll // 6 + 1)[: rules.dice_count]
        throws.append(Throw(match.pieces, match.color, tuple(match.throws), faces))
        match.throw(faces)
        while match.legal_moves:
            match.play(_move(players[match.color], match, whims))
    return Game(rules, colors, throws, match.winner)


def _move(player: str, match: Match, whims: Random) -> Move:
    if len(match.legal_moves) == 1:
        return match.legal_moves[0]
    if player == "random":
        return whims.choice(match.legal_moves)
    situation = house.Situation(
        match.rules, match.pieces, match.color, match.dice, match.throws, match.moves
    )
    if player == "tips":
        return hunt(situation, match.legal_moves)
    return house.choose(player, situation)
