"""The conformance cases, and random valid rules."""

import json
from pathlib import Path

from ludo_api.engine import COLORS, Rules, required_seats
from ludo_api.engine.rules import OPTION_VALUES

ROOT = Path(__file__).parents[2]


def conformance(name):
    lines = (ROOT / "tests" / "conformance" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def random_rules(rng):
    options = {option: rng.choice(values) for option, values in OPTION_VALUES.items()}
    for needs_two_dice in ("must_use_both_dice", "lone_piece_plays_sum"):
        options[needs_two_dice] &= options["dice_count"] == 2
    if options["play_for_places"] and rng.random() < 0.5:
        options |= {"sides": "solo", "pieces_to_win": 4}
    options["play_for_places"] &= (options["sides"], options["pieces_to_win"]) == ("solo", 4)
    options["pieces_out"] = min(options["pieces_out"], options["stack_limit"])
    return Rules(**options)


def random_colors(rng, rules):
    """The seats of a game under `rules`."""
    if seats := required_seats(rules):
        return seats
    chosen = rng.sample(COLORS, rng.randint(2, 4))
    return tuple(color for color in COLORS if color in chosen)
