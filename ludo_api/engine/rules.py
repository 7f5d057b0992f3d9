"""The rule options, and the presets that name some of their values."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from ludo_api.engine.board import STAR_SQUARES, START_SQUARES

OPTION_VALUES: Mapping[str, tuple[Any, ...]] = {
    "dice_count": (1, 2),
    "entry_rolls": ((6,), (1, 6)),
    "entry": ("start_square", "count_from_start"),
    "blocks": (False, True),
    "safe_squares": ("none", "starts", "starts_and_stars"),
    "capturer_goes_home": (False, True),
    "stack_capture": ("all", "one"),
    "must_use_both_dice": (False, True),
    "third_six_forfeits": (False, True),
    "throw_again_on_capture": (False, True),
    "throw_again_on_home": (False, True),
    "first_player": ("lots", "highest_throw"),
}

SAFE_SQUARES: Mapping[str, frozenset[int]] = {
    "none": frozenset(),
    "starts": frozenset(START_SQUARES.values()),
    "starts_and_stars": frozenset((*START_SQUARES.values(), *STAR_SQUARES)),
}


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
    safe_squares: Literal["none", "starts", "starts_and_stars"] = "none"
    capturer_goes_home: bool = False
    stack_capture: Literal["all", "one"] = "all"
    must_use_both_dice: bool = False
    third_six_forfeits: bool = False
    throw_again_on_capture: bool = False
    throw_again_on_home: bool = False
    first_player: Literal["lots", "highest_throw"] = "lots"

    def __post_init__(self) -> None:
        for option, values in OPTION_VALUES.items():
            # Compared as written, since 1 == True == 1.0.
            if repr(getattr(self, option)) not in map(repr, values):
                allowed = " or ".join(str(_plain(value)).lower() for value in values)
                raise InvalidRules(option, f"{option} must be {allowed}")
        if self.must_use_both_dice and self.dice_count != 2:
            raise InvalidRules("must_use_both_dice", "must_use_both_dice needs dice_count 2")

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


PRESETS: Mapping[str, Rules] = {
    "naija": Rules(dice_count=2, capturer_goes_home=True),
    "masters": Rules(entry="count_from_start", blocks=True, first_player="highest_throw"),
    "box": Rules(blocks=True, safe_squares="starts_and_stars", first_player="highest_throw"),
    "app": Rules(
        safe_squares="starts_and_stars",
        third_six_forfeits=True,
        throw_again_on_capture=True,
        throw_again_on_home=True,
    ),
}
