"""The rule options, and the presets that name some of their values."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from ludo_api.engine.board import STAR_SQUARES, START_SQUARES, Color, square

OPTION_VALUES: Mapping[str, tuple[Any, ...]] = {
    "dice_count": (1, 2),
    "entry_rolls": ((6,), (1, 6)),
    "entry": ("start_square", "count_from_start"),
    "blocks": (False, True),
    "safe_squares": ("none", "starts", "starts_and_stars", "own_start"),
    "capturer_goes_home": (False, True),
    "stack_capture": ("all", "one", "none"),
    "must_use_both_dice": (False, True),
    "third_six_forfeits": (False, True),
    "throw_again_on_capture": (False, True),
    "throw_again_on_home": (False, True),
    "first_player": ("lots", "highest_throw"),
    "sides": ("solo", "two_houses", "teams"),
    "play_for_places": (False, True),
    "pieces_to_win": (4, 1, 2, 3),
    "pieces_out": (0, 1, 2),
    "stack_limit": (4, 1, 2),
    "lone_piece_plays_sum": (False, True),
}

SAFE_SQUARES: Mapping[str, frozenset[int]] = {
    "none": frozenset(),
    "starts": frozenset(START_SQUARES.values()),
    "starts_and_stars": frozenset((*START_SQUARES.values(), *STAR_SQUARES)),
    "own_start": frozenset(),
}
"""The squares that are safe for every color. `Rules.is_safe` also knows a color's own start."""


class InvalidRules(ValueError):
    def __init__(self, option: str, message: str) -> None:
        super().__init__(message)
        self.option = option


@dataclass(frozen=True, slots=True)
class Rules:
    """One value for each option. Every `Rules` that can be made is playable.

    A stored game that lacks an option is played by its default, so a default never changes.
    """

    dice_count: int = 1
    entry_rolls: tuple[int, ...] = (6,)
    entry: Literal["start_square", "count_from_start"] = "start_square"
    blocks: bool = False
    safe_squares: Literal["none", "starts", "starts_and_stars", "own_start"] = "none"
    capturer_goes_home: bool = False
    stack_capture: Literal["all", "one", "none"] = "all"
    must_use_both_dice: bool = False
    third_six_forfeits: bool = False
    throw_again_on_capture: bool = False
    throw_again_on_home: bool = False
    first_player: Literal["lots", "highest_throw"] = "lots"
    sides: Literal["solo", "two_houses", "teams"] = "solo"
    play_for_places: bool = False
    pieces_to_win: int = 4
    pieces_out: int = 0
    stack_limit: int = 4
    lone_piece_plays_sum: bool = False

    def __post_init__(self) -> None:
        for option, values in OPTION_VALUES.items():
            # Compared as written, since 1 == True == 1.0.
            if repr(getattr(self, option)) not in map(repr, values):
                allowed = " or ".join(str(_plain(value)).lower() for value in values)
                raise InvalidRules(option, f"{option} must be {allowed}")
        for option in ("must_use_both_dice", "lone_piece_plays_sum"):
            if getattr(self, option) and self.dice_count != 2:
                raise InvalidRules(option, f"{option} needs dice_count 2")
        if self.play_for_places and (self.sides, self.pieces_to_win) != ("solo", 4):
            raise InvalidRules(
                "play_for_places", "play_for_places needs sides solo and pieces_to_win 4"
            )
        if self.pieces_out > self.stack_limit:
            raise InvalidRules("pieces_out", "pieces_out must be no more than stack_limit")

    def is_safe(self, color: Color, progress: int) -> bool:
        """Whether a piece at `progress` cannot be captured. Off the track, none can."""
        at = square(color, progress)
        on_own_start = progress == 0 and self.safe_squares == "own_start"
        return at is None or on_own_start or at in SAFE_SQUARES[self.safe_squares]

    def with_options(self, options: Mapping[str, Any]) -> "Rules":
        """These rules with some options changed, given as in JSON.

        >>> PRESETS["masters"].with_options({"entry_rolls": [1, 6]}).entry_rolls
        (1, 6)
        """
        for option in options:
            if option not in OPTION_VALUES:
                raise InvalidRules(option, f"{option!r} is not an option")
        changes: dict[str, Any] = {
            option: tuple(value) if isinstance(value, list) else value
            for option, value in options.items()
        }
        return replace(self, **changes) if changes else self

    def options(self) -> dict[str, Any]:
        """Every option, as in JSON."""
        return {option: _plain(getattr(self, option)) for option in OPTION_VALUES}


def _plain(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value


_NAIJA = Rules(dice_count=2, capturer_goes_home=True)
_APP = Rules(
    safe_squares="starts_and_stars",
    third_six_forfeits=True,
    throw_again_on_capture=True,
    throw_again_on_home=True,
)
PRESETS: Mapping[str, Rules] = {
    "naija": _NAIJA,
    "masters": Rules(entry="count_from_start", blocks=True, first_player="highest_throw"),
    "box": Rules(blocks=True, safe_squares="starts_and_stars", first_player="highest_throw"),
    "app": _APP,
    "two_houses": replace(_NAIJA, sides="two_houses", lone_piece_plays_sum=True),
    "teams": replace(_NAIJA, sides="teams"),
    "quick": replace(_APP, pieces_out=2, pieces_to_win=1),
}
