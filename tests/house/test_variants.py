"""What the house makes of sides, places, short games and the rules about stacks and safety."""

import pytest

from ludo_api.engine import PRESETS, piece_color, position
from ludo_api.house import HOUSE_PLAYERS, Situation, choose, rank, throw_worths, win_chances
from ludo_api.lab.games import play_game

NAIJA, TEAMS, TWO_HOUSES = PRESETS["naija"], PRESETS["teams"], PRESETS["two_houses"]
PLACES = NAIJA.with_options({"play_for_places": True})
WARY = ["bros-emeka", "aunty-ngozi"]


def red_to_play(rules, line, *dice, **options):
    rules = rules.with_options({"dice_count": len(dice), **options})
    return Situation(rules, position(line), "red", dice, (dice,), ())


@pytest.mark.parametrize("player", WARY)
def test_a_partner_is_no_threat(player):
    # Yellow at 0 stands on red's 26, just behind where red's leader would land.
    line = "red 3 24 56 56 / green / yellow 0 56 56 56 / blue"
    assert choose(player, red_to_play(PRESETS["masters"], line, 4)).from_ == 3
    assert choose(player, red_to_play(PRESETS["masters"], line, 4, sides="teams")).from_ == 24


@pytest.mark.parametrize("player", WARY)
def test_the_second_house_flees_from_what_is_behind_it(player):
    # Blue at 20 stands on yellow's 33, and nothing is behind red's 36.
    line = "red 36 / green / yellow 35 / blue 20"
    move = choose(player, red_to_play(PRESETS["box"], line, 4, sides="two_houses"))
    assert (piece_color("red", move), move.to) == ("yellow", 39)


@pytest.mark.parametrize("player", [*WARY, "baba-ludo"])
def test_a_capture_is_found_in_either_house(player):
    # Blue at 44 stands on yellow's 5.
    situation = red_to_play(TWO_HOUSES, "red 30 / green / yellow 2 / blue 44", 3, 5)
    move = choose(player, situation._replace(dice=(3,)))
    assert (piece_color("red", move), move.captures) == ("yellow", (("blue", 0),))


@pytest.mark.parametrize("player", [*WARY, "baba-ludo"])
def test_a_seat_that_is_home_captures_for_its_partner(player):
    situation = red_to_play(TEAMS, "red 56 56 56 56 / green / yellow 2 20 / blue 44", 3, 5)
    move = choose(player, situation._replace(dice=(3,)))
    assert (piece_color("red", move), move.captures) == ("yellow", (("blue", 0),))


@pytest.mark.parametrize("player", HOUSE_PLAYERS)
def test_a_short_game_is_won_when_it_can_be(player):
    assert choose(player, red_to_play(PRESETS["quick"], "red 49 53 / yellow 26", 3)).to == 56


@pytest.mark.parametrize("player", WARY)
def test_a_piece_on_its_own_safe_start_does_not_flee(player):
    # Yellow at 22 stands four squares behind red's start.
    line = "red 0 30 56 56 / yellow 22 56 56 56"
    assert choose(player, red_to_play(NAIJA, line, 5)).from_ == 0
    assert choose(player, red_to_play(NAIJA, line, 5, safe_squares="own_start")).from_ == 30


def test_aunty_ngozi_pairs_her_pieces_where_a_pair_cannot_be_captured():
    line = "red 11 13 56 56 / yellow 36 56 56 56"
    assert choose("aunty-ngozi", red_to_play(NAIJA, line, 2)).from_ == 13
    assert choose("aunty-ngozi", red_to_play(NAIJA, line, 2, stack_capture="none")).from_ == 11


def test_chances_are_by_seat_and_partners_have_their_sides():
    pieces = position("red 56 56 56 56 / green 9 / yellow 40 56 / blue 3")
    teams, houses = win_chances(TEAMS, pieces, "red"), win_chances(TWO_HOUSES, pieces, "red")
    assert 1 > teams["red"] == teams["yellow"] > teams["green"] == teams["blue"] > 0
    assert list(houses) == ["red", "green"]
    assert win_chances(TWO_HOUSES, pieces, "yellow") == houses


def test_a_side_that_has_won_is_certain():
    won = position("red 56 56 56 56 / green 9 / yellow 56 56 56 56 / blue 3")
    assert win_chances(TEAMS, won, "green") == {"red": 1, "green": 0, "yellow": 1, "blue": 0}
    assert win_chances(TWO_HOUSES, won, "green") == {"red": 1, "green": 0}


def test_under_places_chances_are_of_the_next_place_with_or_without_the_finished():
    racers, everybody = "red 9 30 / blue 12", "red 9 30 / green 56 56 56 56 / blue 12"
    expected = win_chances(NAIJA, position(racers), "blue") | {"green": 0}
    assert win_chances(PLACES, position(everybody), "blue") == expected
    assert win_chances(PLACES, position(everybody), "green") == expected
    short, full = (red_to_play(PLACES, line, 2, 5) for line in (racers, everybody))
    for one, other in zip(rank(short), rank(full), strict=True):
        assert other.chances == one.chances | {"green": 0}
        assert other.pieces == one.pieces | {"green": (56,) * 4}
    assert throw_worths(*full[:3], ()) == throw_worths(*short[:3], ())
    assert all(choose(player, full) == choose(player, short) for player in HOUSE_PLAYERS)


def test_the_play_that_takes_a_place_is_certain_of_it():
    line = "red 54 56 56 56 / green 56 56 56 56 / yellow 3 / blue 12"
    situation = red_to_play(PLACES, line, 1, 2)
    best = rank(situation)[0]
    assert best.chances == {"red": 1, "green": 0, "yellow": 0, "blue": 0}
    after = situation._replace(pieces=best.pieces, dice=(), moves=best.moves)
    assert rank(after)[0].chances == best.chances


def test_in_a_short_game_the_leaders_count_for_most():
    pieces = position("red 56 53 / yellow 30 32 34 36")
    assert win_chances(PRESETS["box"], pieces, "red")["red"] < 0.5
    short = PRESETS["box"].with_options({"pieces_to_win": 2})
    assert win_chances(short, pieces, "red")["red"] > 0.7


@pytest.mark.parametrize("preset", ["two_houses", "teams"])
@pytest.mark.parametrize("player", [*WARY, "baba-ludo"])
def test_a_side_of_house_players_beats_random_clearly(player, preset):
    each = 2 if preset == "teams" else 1
    line_up = (player,) * each + ("random",) * each
    games = [play_game(PRESETS[preset], line_up, 7, number) for number in range(20)]
    assert sum(game.places[game.colors[0]] == 1 for game in games) > 13
