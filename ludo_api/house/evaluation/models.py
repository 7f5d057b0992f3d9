"""The trained networks that ship with the package, and which one serves some rules."""

import hashlib
from functools import cache, lru_cache
from pathlib import Path

from ludo_api.engine import PIECES_PER_COLOR, PRESETS, Rules
from ludo_api.house.evaluation.network import Network, layers, read_weights

WEIGHTS_DIRECTORY = Path(__file__).parents[1] / "weights"

# How much each option changes good play. A test fails if an option is missing here.
OPTION_IMPORTANCE = {
    "capturer_goes_home": 32,
    "pieces_to_win": 20,
    "sides": 16,
    "safe_squares": 6,
    "blocks": 4,
    "dice_count": 2,
    "entry": 2,
    "throw_again_on_capture": 2,
    "throw_again_on_home": 1,
    "third_six_forfeits": 1,
    "entry_rolls": 1,
    "stack_capture": 1,
    "must_use_both_dice": 1,
    "lone_piece_plays_sum": 1,
    "stack_limit": 1,
    "pieces_out": 1,
    "play_for_places": 1,
    "first_player": 0,
}
_CACHED_RULES = 256
_EDITION_DIGITS = 12


def network_name(preset: str, players: int) -> str:
    return f"{preset}-{players}"


def weights_path(directory: Path, name: str) -> Path:
    return directory / f"{name}.npy"


@lru_cache(maxsize=_CACHED_RULES)
def nearest_preset(rules: Rules) -> str:
    """The preset whose networks serve these rules."""
    able = [preset for preset in PRESETS if _can_serve(PRESETS[preset], rules)]
    return min(able, key=lambda preset: _distance(rules, PRESETS[preset]))


def _can_serve(trained: Rules, rules: Rules) -> bool:
    """A network of short games never saw a position past their end, so it serves no longer ones."""
    same_end = (trained.pieces_to_win, trained.sides) == (rules.pieces_to_win, rules.sides)
    return same_end or trained.pieces_to_win == PIECES_PER_COLOR


def is_exact(rules: Rules) -> bool:
    """Whether a network was trained for these rules, rather than for rules near them."""
    return _distance(rules, PRESETS[nearest_preset(rules)]) == 0


def _distance(one: Rules, other: Rules) -> int:
    return sum(
        importance
        for option, importance in OPTION_IMPORTANCE.items()
        if getattr(one, option) != getattr(other, option)
    )


@cache
def shipped_network(preset: str, players: int) -> Network:
    return layers(read_weights(weights_path(WEIGHTS_DIRECTORY, network_name(preset, players))))


@cache
def edition() -> str:
    """A short name for the shipped weights, which changes whenever they do."""
    digest = hashlib.sha256()
    for path in sorted(WEIGHTS_DIRECTORY.glob("*.npy")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:_EDITION_DIGITS]
