"""What the picture is drawn with: paints, pieces, stars and dice."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from ludo_api.engine import Color

Point = tuple[float, float]


class Paint(NamedTuple):
    main: str
    dark: str
    light: str
    pale: str
    ink: str
    """For text on `main`."""


INK = "#26221d"
PAPER = "#fffdf7"
PAINTS: Mapping[Color, Paint] = {
    "red": Paint("#d1302c", "#7f1512", "#f2a19a", "#fbe3df", "#ffffff"),
    "green": Paint("#17843f", "#0a4a21", "#93d3a4", "#dff3e2", "#ffffff"),
    "yellow": Paint("#f6c21c", "#7d5c00", "#fbe38c", "#fef5d3", INK),
    "blue": Paint("#1f66c9", "#0f366f", "#9cc2f2", "#e0ecfb", "#ffffff"),
}

# Each color has a shape too, for eyes and printers that do not tell the colors apart.
# Red is a circle. These are the others' corners, for a radius of 1.
_CORNERS: Mapping[Color, tuple[Point, ...]] = {
    "green": ((0, -1.15), (1.15, 0.9), (-1.15, 0.9)),
    "yellow": ((-0.88, -0.88), (0.88, -0.88), (0.88, 0.88), (-0.88, 0.88)),
    "blue": ((0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)),
}
_PIP_PAIRS = {2: (1, -1), 4: (1, 1), 6: (1, 0)}  # from which face on, and where


def add(parent: Element, tag: str, **attributes: object) -> Element:
    written = {
        name.replace("_", "-"): f"{value:g}" if isinstance(value, float) else str(value)
        for name, value in attributes.items()
    }
    return SubElement(parent, tag, written)


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in corners)


def add_text(
    parent: Element,
    text: str,
    at: Point,
    size: float,
    fill: str,
    anchor: str = "middle",
    weight: str = "bold",
) -> None:
    font = {"font_size": size, "font_weight": weight, "text_anchor": anchor}
    add(parent, "text", x=at[0], y=at[1], fill=fill, **font).text = text


def add_shape(parent: Element, color: Color, at: Point, radius: float, **paint: object) -> None:
    x, y = at
    if color in _CORNERS:
        corners = points((x + right * radius, y + down * radius) for right, down in _CORNERS[color])
        add(parent, "polygon", points=corners, stroke_linejoin="round", **paint)
    else:
        add(parent, "circle", cx=x, cy=y, r=radius, **paint)


def add_piece(parent: Element, color: Color, piece: int, at: Point, radius: float) -> None:
    """A piece with its number on it, counted from 1 as people count."""
    paint, (x, y) = PAINTS[color], at
    group = add(parent, "g", data_color=color)
    add_shape(group, color, at, radius, fill=PAPER, stroke=PAPER, stroke_width=radius / 2.8)
    add_shape(group, color, at, radius, fill=paint.main, stroke=paint.dark, stroke_width=radius / 8)
    y += radius * 0.2 if color == "green" else 0  # A triangle's middle lies low.
    size = radius * (1.3 if color == "green" else 1.45)
    add_text(group, str(piece + 1), (x, y + size * 0.36), size, paint.ink)


def add_star(parent: Element, at: Point, radius: float, fill: str) -> None:
    tips = ((radius * (0.45 if n % 2 else 1), n * math.pi / 5) for n in range(10))
    corners = points((at[0] + r * math.sin(a), at[1] + 1 - r * math.cos(a)) for r, a in tips)
    add(parent, "polygon", points=corners, fill=fill, stroke="#6f6759", stroke_linejoin="round")


def add_die(parent: Element, face: int, at: Point, unplayed: bool) -> None:
    x, y = at
    group = add(parent, "g", fill=INK, opacity=1 if unplayed else 0.5)
    add(group, "rect", x=x - 21, y=y - 21, width=42, height=42, rx=8, fill=PAPER)
    pips = [(0, 0)] if face % 2 else []
    for lowest, (right, down) in _PIP_PAIRS.items():
        pips += [(right, down), (-right, -down)] if face >= lowest else []
    for right, down in pips:
        add(group, "circle", cx=x + 11 * right, cy=y + 11 * down, r=4)
