"""Random four-player games in one engine: throws.py ENGINE SECONDS prints its throws a second.

It runs in the other engines' own environment, so each import waits until it is needed.
"""

import random
import sys
import time
from collections.abc import Callable
from functools import partial

FACES = range(1, 7)


def ludo_api(preset: str) -> int:
    from ludo_api.engine import COLORS, PRESETS, Match, starting_pieces

    rules, throws = PRESETS[preset], 0
    rolls = [(a, b)[: rules.dice_count] for a in FACES for b in FACES]
    match = Match(rules, starting_pieces(COLORS), "red")
    while not match.winner:
        match.throw(random.choice(rolls))
        throws += 1
        while match.legal_moves:
            match.play(random.choice(match.legal_moves))
    return throws


def ludo_king_engine() -> int:
    from ludo_engine import LudoGame, PlayerColor

    game, throws = LudoGame(list(PlayerColor)), 0
    while not game.game_over:
        player, die = game.get_current_player(), game.roll_dice()
        throws += 1
        moves = game.get_valid_moves(player, die)
        made = moves and game.execute_move(player, random.choice(moves).token_id, die)
        if not (made and made.extra_turn):
            game.next_turn()
    return throws


def ludopy() -> int:
    from ludopy import Game

    game, throws, won = Game(), 0, False
    while not won:
        (_, movable, *_), _ = game.get_observation()
        throws += 1
        *_, won = game.answer_observation(random.choice(movable) if len(movable) else -1)
    return throws


ENGINES: dict[str, Callable[[], int]] = {
    "naija": partial(ludo_api, "naija"),
    "app": partial(ludo_api, "app"),
    "ludo-king-engine": ludo_king_engine,
    "ludopy": ludopy,
}


def throws_a_second(play_game: Callable[[], int], seconds: float) -> float:
    play_game()
    began, throws = time.perf_counter(), 0
    while time.perf_counter() - began < seconds:
        throws += play_game()
    return throws / (time.perf_counter() - began)


if __name__ == "__main__":
    print(throws_a_second(ENGINES[sys.argv[1]], float(sys.argv[2])))
