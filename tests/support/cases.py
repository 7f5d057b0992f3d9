"""The conformance cases, and random valid rules."""

import json
from pathlib import Path

from ludo_api.engine import COLORS, Rules
from ludo_api.engine.rules import OPTION_VALUES

ROOT = Path(__file__).parents[2]


def conformance(name):
    lines = (ROOT / "tests" / "conformance" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def random_rules(rng):
    options = {option: rng.choice(values) for option, values in OPTION_VALUES.items()}
    options["must_use_both_dice"] &= options["dice_count"] == 2
    return Rules(**options)


def random_colors(rng):
    chosen = rng.sample(COLORS, rng.randint(2, 4))
    return tuple(color for color in COLORS if color in chosen)
