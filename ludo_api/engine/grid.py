"""Where every square lies on the usual 15 by 15 board, for whoever draws it.

A cell is (x, y), counted from the top left. Red's base is there; the others follow clockwise.
"""

from ludo_api.engine.board import BASE, COLORS, LAST_TRACK, TRACK_SQUARES, Color, square

Cell = tuple[int, int]

GRID_CELLS = 15
BASE_CELLS = 6

# Red's quarter of the board. The other three are the same, turned.
_TRACK = (*((x, 6) for x in range(1, 6)), *((6, y) for y in range(5, -1, -1)), (7, 0), (8, 0))
_COLUMN_AND_HOME = tuple((x, 7) for x in range(1, 7))
_BASE_PLACES = ((1, 1), (4, 1), (1, 4), (4, 4))


def track_cell(at: int) -> Cell:
    """The cell of track square `at`."""
    quarter, index = divmod(at, TRACK_SQUARES // 4)
    return _turned(_TRACK[index], quarter)


def cell(color: Color, progress: int, piece: int = 0) -> Cell:
    """The cell of a piece at `progress`. Only in base does its number matter.

    >>> cell("red", 0), cell("green", 0), cell("red", 56)
    ((1, 6), (8, 1), (6, 7))
    """
    at = square(color, progress)
    if at is not None:
        return track_cell(at)
    red = _BASE_PLACES[piece] if progress == BASE else _COLUMN_AND_HOME[progress - LAST_TRACK - 1]
    return _turned(red, COLORS.index(color))


def base_corner(color: Color) -> Cell:
    """The top left cell of a color's base, which is BASE_CELLS wide and high."""
    x, y = _turned((0, 0), COLORS.index(color))
    return min(x, GRID_CELLS - BASE_CELLS), min(y, GRID_CELLS - BASE_CELLS)


def _turned(red: Cell, quarters: int) -> Cell:
    x, y = red
    for _ in range(quarters):
        x, y = GRID_CELLS - 1 - y, x
    return x, y
