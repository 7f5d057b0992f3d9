"""Sides, the colors that win together, and the seats that play them.

A seat is named by a color. Only under `two_houses` does it differ from the color of its pieces.
"""

from collections.abc import Iterable, Mapping

from ludo_api.engine.board import ALL_HOME, COLORS, Color, Pieces
from ludo_api.engine.rules import Rules

PARTNERS: Mapping[Color, Color] = {
    "red": "yellow",
    "green": "blue",
    "yellow": "red",
    "blue": "green",
}

_SIDES: Mapping[Color, tuple[Color, ...]] = {
    color: tuple(each for each in COLORS if each in (color, PARTNERS[color])) for color in COLORS
}


def side_of(rules: Rules, color: Color) -> tuple[Color, ...]:
    """The colors that win with `color`, itself included, in color order."""
    return (color,) if rules.sides == "solo" else _SIDES[color]


def seat_of(rules: Rules, color: Color) -> Color:
    """The seat that holds `color`."""
    return _SIDES[color][0] if rules.sides == "two_houses" else color


def colors_of(rules: Rules, seat: Color) -> tuple[Color, ...]:
    """The colors that `seat` holds."""
    return _SIDES[seat] if rules.sides == "two_houses" else (seat,)


def seats_among(rules: Rules, colors: Iterable[Color]) -> tuple[Color, ...]:
    """Those of `colors` that name a seat, and so take turns."""
    return tuple(color for color in colors if seat_of(rules, color) == color)


def required_seats(rules: Rules) -> tuple[Color, ...] | None:
    """The seats that a game of sides must have. None under `solo`, where any will do."""
    return None if rules.sides == "solo" else seats_among(rules, COLORS)


def colors_to_move(rules: Rules, pieces: Pieces, seat: Color) -> tuple[Color, ...]:
    """The colors whose pieces `seat` moves now. In teams, a seat that is home helps its partner."""
    if rules.sides == "teams" and pieces[seat] == ALL_HOME:
        return (PARTNERS[seat],)
    return colors_of(rules, seat)
