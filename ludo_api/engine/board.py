"""The board: colors, squares, and where the pieces stand."""

from collections.abc import Collection, Container, Mapping
from typing import Literal

Color = Literal["red", "green", "yellow", "blue"]
Places = tuple[int, ...]
"""The progress of one color's four pieces, by piece number."""
Pieces = Mapping[Color, Places]
"""A position, in color order. It is never changed: a move makes a new one."""

COLORS: tuple[Color, ...] = ("red", "green", "yellow", "blue")
PIECES_PER_COLOR = 4
TRACK_SQUARES = 52

BASE = -1
LAST_TRACK = 50
HOME = 56

START_SQUARES: Mapping[Color, int] = {"red": 0, "green": 13, "yellow": 26, "blue": 39}
STAR_SQUARES = (8, 21, 34, 47)

ALL_IN_BASE: Places = (BASE,) * PIECES_PER_COLOR
ALL_HOME: Places = (HOME,) * PIECES_PER_COLOR

_FOLLOWING = {color: COLORS[at + 1 :] + COLORS[: at + 1] for at, color in enumerate(COLORS)}


def square(color: Color, progress: int) -> int | None:
    """The shared track square at `progress`, or None in base, the home column and home.

    >>> square("blue", 20)
    7
    """
    if 0 <= progress <= LAST_TRACK:
        return (START_SQUARES[color] + progress) % TRACK_SQUARES
    return None


def next_color(color: Color, playing: Container[Color]) -> Color:
    """The first of `playing` clockwise from `color`."""
    for following in _FOLLOWING[color]:
        if following in playing:
            return following
    raise ValueError("no color is playing")


def has_won(pieces: Pieces, color: Color) -> bool:
    """Whether all four of a color's pieces are home. `outcome` says whether a game is over."""
    return pieces[color] == ALL_HOME


def starting_pieces(colors: Collection[Color]) -> Pieces:
    """Every piece of `colors` in base. `starting_position` gives the start under some rules."""
    return {color: ALL_IN_BASE for color in COLORS if color in colors}


def position(line: str) -> Pieces:
    """Read a one-line position. Pieces left out are in base.

    >>> position("red 24 3 / yellow")
    {'red': (24, 3, -1, -1), 'yellow': (-1, -1, -1, -1)}
    """
    found: dict[str, Places] = {}
    for side in line.split("/"):
        name, *numbers = side.split() or [""]
        places = tuple(map(int, numbers))
        if name not in COLORS or name in found:
            raise ValueError(f"{name!r} is not a color, or is given twice")
        if len(places) > PIECES_PER_COLOR or not all(BASE <= place <= HOME for place in places):
            raise ValueError(f"{name} needs up to four places, each from {BASE} to {HOME}")
        found[name] = places + ALL_IN_BASE[len(places) :]
    return {color: found[color] for color in COLORS if color in found}
