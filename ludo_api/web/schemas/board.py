"""The board's geometry."""

from typing import Any

from marshmallow import fields

from ludo_api.engine import COLORS
from ludo_api.web.schemas.base import Reply, doc


def _cells(description: str, example: list[list[int]]) -> fields.Field[Any]:
    return fields.List(fields.List(fields.Integer()), metadata=doc(description, example))


class Base(Reply):
    x = fields.Integer(metadata=doc("The left column.", 0))
    y = fields.Integer(metadata=doc("The top row.", 0))
    size = fields.Integer(metadata=doc("Its width and height in cells.", 6))


class Route(Reply):
    """Where one color's pieces are drawn."""

    start_square = fields.Integer(metadata=doc("The index in `track` of its progress 0.", 0))
    base = fields.Nested(Base, metadata=doc("Its corner of the board."))
    base_places = _cells("The cells of pieces 0 to 3 in base.", [[1, 1], [4, 1], [1, 4], [4, 4]])
    path = _cells("The cell of each progress from 0 to 56.", [[1, 6], [2, 6], [3, 6]])


class Routes(Reply):
    """By color."""

    class Meta:
        include = {color: fields.Nested(Route, metadata=doc(f"For {color}.")) for color in COLORS}


class SafeSquares(Reply):
    """The indexes in `track` that are safe under each value of the `safe_squares` option."""

    none = fields.List(fields.Integer(), metadata=doc("No square.", []))
    starts = fields.List(fields.Integer(), metadata=doc("The start squares.", [0, 13, 26, 39]))
    starts_and_stars = fields.List(
        fields.Integer(), metadata=doc("Those and the stars.", [0, 8, 13, 21, 26, 34, 39, 47])
    )
    own_start = fields.List(
        fields.Integer(),
        metadata=doc("None is safe for all: each color is safe on its own `start_square`.", []),
    )


class Board(Reply):
    """A cell is `[x, y]`, counted from 0 at the top left."""

    size = fields.Integer(metadata=doc("The width and height in cells.", 15))
    track = _cells("The 52 shared squares, clockwise from red's start.", [[1, 6], [2, 6], [3, 6]])
    safe_squares = fields.Nested(SafeSquares, metadata=doc("Which squares are safe."))
    colors = fields.Nested(Routes, metadata=doc("Each color's base and path."))
