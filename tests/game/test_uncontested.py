"""A win makes a champion only if an opposing person stayed until the 40th throw."""

import pytest

from ludo_api.engine import COLORS
from ludo_api.game import commands as cmd
from ludo_api.game import results
from tests.support.tables import Game


@pytest.mark.parametrize(
    ("preset", "people", "resigned_at", "champions"),
    [
        ("naija", "red green", {"green": 39}, []),
        ("naija", "red green", {"green": 40}, ["red"]),
        ("naija", "red green yellow", {"green": 5}, ["red"]),
        ("naija", "red green yellow", {"green": 5, "yellow": 39}, []),
        ("naija", "red green yellow", {"green": 5, "yellow": 40}, ["red"]),
        ("teams", "red green yellow blue", {"green": 5}, ["red", "yellow"]),
        ("teams", "red green yellow blue", {"yellow": 5}, ["red"]),
    ],
)
def test_who_is_a_champion_after_resignations(preset, people, resigned_at, champions):
    game = Game(tuple(people.split()), preset=preset, colors=COLORS, auto_play=False)
    if game.state.status == "waiting":
        game.do(cmd.Start("red"))
    for color, throws in resigned_at.items():
        game.state = game.state._replace(throw_count=throws)
        game.do(cmd.Resign(color))
    partner = " / yellow 56 56 56 56" if preset == "teams" else ""
    game.arrange(f"red 55 56 56 56{partner}", "red", 1).play((1, 0))
    assert (game.state.result, results.champions(game.state)) == (("red", "all_home"), champions)
