"""Presets, the board and analysis, and the conformance cases through the API."""

from itertools import pairwise

import pytest

from ludo_api.engine import COLORS
from tests.support.api import Table, ok, refused
from tests.support.cases import conformance

POSITION = {
    "pieces": {"red": [24, 3, -1, -1], "yellow": [2, -1, -1, -1]},
    "color": "red",
    "faces": [6, 4],
}


def test_every_conformance_position_gets_its_answer(sqlite_api):
    for case in conformance("positions"):
        response = sqlite_api.post("/v1/analysis", case["request"])
        if "reason" in case["answer"]:
            assert refused(response, "illegal_move")["reason"] == case["answer"]["reason"], case
        else:
            assert ok(response) == case["answer"], case


def shortest_games():
    return sorted(conformance("games"), key=lambda case: len(case["moves"]))[:6]


@pytest.mark.parametrize("case", shortest_games())
def test_a_conformance_game_plays_out_the_same_through_the_api(sqlite_api, case):
    colors, people = case["colors"], sqlite_api.people(len(case["colors"]))
    entropies = [*case["salt"].split("|"), "", "", ""]
    wishes = [{"color": c, "entropy": e or None} for c, e in zip(colors, entropies, strict=False)]
    game = people[0].create(
        rules=case["rules"], dice_secret=case["dice_secret"], visibility="public", **wishes[0]
    )
    for person, wish in zip(people[1:], wishes[1:], strict=True):
        game = person.do(game, "join", wish)
    if game["status"] == "waiting":
        game = people[0].do(game, "start", {"fill": False})
    for color, die, piece, forced in case["moves"]:
        if not forced:
            body = {"version": game["version"], "moves": [{"die": die, "piece": piece}]}
            game = people[colors.index(color)].do(game, "moves", body)
    thrown = [[e["color"], e["faces"]] for e in people[0].events(game) if "faces" in e]
    assert thrown == case["throws"]
    assert (game["pieces"], game["result"]["winner"]) == (case["pieces"], case["winner"])


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"pieces": {"red": [1, 2, 3, 4]}}, "/pieces"),
        ({"pieces": {"red": [1, 2, 3], "blue": [-1] * 4}}, "/pieces/red"),
        ({"pieces": {"red": [1, 2, 3, 57], "blue": [-1] * 4}}, "/pieces/red/3"),
        ({"pieces": {"red": [1, 2, 3, 4], "blue": [56] * 4}}, "/pieces/blue"),
        ({"color": "green"}, "/color"),
        ({"faces": [6]}, "/faces"),
        ({"faces": [6, 7]}, "/faces/1"),
        ({"preset": "masters", "rules": {"must_use_both_dice": True}}, "/rules/must_use_both_dice"),
        ({"rules": {"entry_rolls": [5]}}, "/rules/entry_rolls"),
    ],
)
def test_an_impossible_position_is_refused_at_its_field(sqlite_api, change, pointer):
    problem = refused(sqlite_api.post("/v1/analysis", POSITION | change), "invalid_request")
    assert [error["pointer"] for error in problem["errors"]] == [pointer]


def test_ranked_plays_are_legal_distinct_and_best_first(sqlite_api):
    ranked = ok(sqlite_api.post("/v1/analysis", POSITION | {"rank": True}))
    chances = [play["win_chance"] for play in ranked["plays"]]
    assert chances == sorted(chances, reverse=True)
    assert 0 < chances[-1] < chances[0] < 1
    endings = set()
    for play in ranked["plays"]:
        moves = [{"die": move["die"], "piece": move["piece"]} for move in play["moves"]]
        after = ok(sqlite_api.post("/v1/analysis", POSITION | {"moves": moves, "rank": True}))
        assert (after["outcome"], after["plays"]) == ("next_player", [])
        endings.add(str({color: sorted(places) for color, places in after["pieces"].items()}))
    assert len(endings) == len(chances)
    other_rules = POSITION | {"rank": True, "rules": {"blocks": True}}
    assert ok(sqlite_api.post("/v1/analysis", other_rules))["approximate"] > ranked["approximate"]


def test_each_listed_preset_and_option_value_can_be_played(sqlite_api):
    listed, ada = ok(sqlite_api.get("/v1/presets")), sqlite_api.register()
    assert [preset["id"] for preset in listed["items"]] == ["naija", "masters", "box", "app"]
    for preset in listed["items"]:
        game = Table(ada, seats=2, preset=preset["id"]).game
        assert (game["rules"], game["modified"]) == (preset["rules"], False)
    assert len(listed["options"]) == 12
    for option in listed["options"]:
        for value in (each["value"] for each in option["values"]):
            assert ada.create(rules={option["id"]: value})["rules"][option["id"]] == value


def test_the_board_gives_each_color_an_unbroken_path_over_one_track(sqlite_api):
    board = ok(sqlite_api.get("/v1/board"))
    assert len({tuple(cell) for cell in board["track"]}) == 52
    own_cells = []
    for index, color in enumerate(COLORS):
        path = board["colors"][color]["path"]
        assert path[:51] == [board["track"][(13 * index + at) % 52] for at in range(51)]
        assert {max(abs(x - a), abs(y - b)) for (x, y), (a, b) in pairwise(path)} == {1}
        own_cells += path[51:] + board["colors"][color]["base_places"]
    assert len({tuple(cell) for cell in own_cells + board["track"]}) == 52 + 4 * (6 + 4)
