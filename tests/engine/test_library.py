"""The engine on its own, as a library."""

import doctest
import random
import subprocess
import sys
from collections import Counter
from importlib import import_module

import pytest

from ludo_api.engine import (
    PRESETS,
    Dice,
    IllegalMove,
    InvalidRules,
    Match,
    has_finished,
    has_won,
    judge,
    outcome,
    piece_color,
    position,
    side_of,
    starting_position,
)
from tests.support.cases import ROOT, random_colors, random_rules

WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "ludo_api").rglob("*.py"))
    if ">>> " in path.read_text()
]


def test_importing_the_engine_loads_nothing_else():
    script = (
        "import sys; before = set(sys.modules); import ludo_api.engine;"
        "print(*(m for m in set(sys.modules) - before"
        " if m.partition('.')[0] not in sys.stdlib_module_names))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name for name in loaded if not name.startswith("ludo_api.engine")} == {"ludo_api"}


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_in_docstrings_are_right(module):
    failed, attempted = doctest.testmod(import_module(module))
    assert attempted
    assert not failed


@pytest.mark.parametrize(
    ("preset", "options", "line", "dice", "die", "reason", "words"),
    [
        ("naija", {}, "red 5 / green", (3, 4), 6, "die_not_available", "has a 3 and a 4 left"),
        ("naija", {}, "red 56 5 / green", (3, 4), 3, "already_home", "already home"),
        ("naija", {}, "red -1 5 / green", (3, 3), 3, "cannot_enter", "needs a 6 to come out"),
        ("naija", {}, "red 54 5 / green", (3, 4), 3, "overshoots_home", "2 from home"),
        ("masters", {}, "red 12 30 / green 1 1", (4,), 4, "blocked", "land on or cross a block"),
        (
            "naija",
            {"must_use_both_dice": True},
            "red 50 55 56 56 / green",
            (1, 6),
            1,
            "must_use_both_dice",
            "no move for the other die",
        ),
    ],
)
def test_an_illegal_move_is_told_its_rule(preset, options, line, dice, die, reason, words):
    with pytest.raises(IllegalMove, match=words) as refusal:
        judge(PRESETS[preset].with_options(options), position(line), "red", dice, die, 0)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    "options",
    [
        {"dice_count": 3},
        {"dice_count": True},
        {"blocks": 1},
        {"must_use_both_dice": True},
        {"x": 1},
    ],
)
def test_rules_that_cannot_be_played_cannot_be_made(options):
    with pytest.raises(InvalidRules, match=next(iter(options))):
        PRESETS["masters"].with_options(options)


def test_every_throw_of_two_dice_is_about_equally_likely():
    dice = Dice(bytes(32), "")
    counts = Counter(dice.throw(n, 2) for n in range(36_000))
    assert len(counts) == 36
    # Fair dice pass 66.6 once in a thousand secrets.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 66.6


@pytest.mark.parametrize("seed", range(10))
def test_random_games_end_and_every_piece_is_accounted_for(seed):
    rng = random.Random(seed)
    for _ in range(10):
        rules = random_rules(rng)
        colors = random_colors(rng, rules)
        match = Match(rules, starting_position(rules, colors), colors[0])
        for _ in range(50_000):
            match.throw(tuple(rng.randint(1, 6) for _ in range(rules.dice_count)))
            while match.legal_moves:
                move = rng.choice(match.legal_moves)
                color = piece_color(match.color, move)
                expected = {each: list(places) for each, places in match.pieces.items()}
                assert expected[color][move.piece] == move.from_ < move.lands_on <= move.to <= 56
                expected[color][move.piece] = move.to
                for victim, piece in move.captures:
                    assert victim not in side_of(rules, color)
                    assert 0 <= expected[victim][piece] <= 50
                    expected[victim][piece] = -1
                match.play(move)
                assert {each: list(places) for each, places in match.pieces.items()} == expected
            if match.winner:
                break
        side = side_of(rules, match.winner)
        assert sum(match.pieces[c].count(56) for c in side) == rules.pieces_to_win * len(side)
        assert match.outcome.places.keys() == set(colors)
        if rules.play_for_places:
            assert sorted(match.outcome.places.values()) == list(range(1, len(colors) + 1))


@pytest.mark.parametrize(
    ("line", "places"),
    [
        ("red 56 56 56 55 / yellow 56 56 56", None),
        ("red 56 56 56 56 / yellow", {"red": 1, "yellow": 2}),
        ("red 55 / green / blue 56 56 56 56", {"blue": 1, "red": 2, "green": 2}),
    ],
)
def test_the_outcome_says_whether_a_game_is_over_and_who_placed_where(line, places):
    rules, pieces = PRESETS["naija"], position(line)
    over = outcome(rules, pieces)
    assert (over and over.places) == places
    winners = [over.winner] if over else []
    assert [color for color in pieces if has_finished(rules, pieces, color)] == winners
    assert [color for color in pieces if has_won(pieces, color)] == winners


@pytest.mark.parametrize(
    ("preset", "seats", "line"),
    [
        *((preset, ["blue", "red"], "red / blue") for preset in ("naija", "masters", "box", "app")),
        ("quick", ["blue", "red"], "red 0 0 / blue 0 0"),
        ("two_houses", ["red", "green"], "red / green / yellow / blue"),
    ],
)
def test_the_rules_give_the_starting_position_in_color_order(preset, seats, line):
    start = starting_position(PRESETS[preset], seats)
    assert list(start.items()) == list(position(line).items())


def test_a_match_skips_a_color_that_its_caller_takes_off_the_board():
    match = Match(PRESETS["masters"], position("red / green / blue"), "red")
    match.pieces = position("red / blue")
    match.throw((1,))
    assert match.color == "blue"
