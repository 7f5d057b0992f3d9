"""Routes for the presets and the board."""

from ludo_api.engine import (
    BASE,
    COLORS,
    HOME,
    PIECES_PER_COLOR,
    PRESETS,
    TRACK_SQUARES,
    Color,
    grid,
)
from ludo_api.engine.board import START_SQUARES
from ludo_api.engine.rules import OPTION_VALUES, SAFE_SQUARES
from ludo_api.service.paging import page_of_fixed
from ludo_api.web.auth import Access, authenticate
from ludo_api.web.blueprint import Blueprint, Json
from ludo_api.web.etags import conditional
from ludo_api.web.rulebook import OPTIONS, PRESET_WORDS
from ludo_api.web.schemas import rules as schemas
from ludo_api.web.schemas.board import Board
from ludo_api.web.schemas.queries import PageQuery

blp = Blueprint("rules", __name__, tag="Rules")


@blp.get("/v1/presets")
@authenticate(Access.ANYBODY)
@blp.arguments(PageQuery, location="query")
@conditional
@blp.response(200, schemas.PresetPage, description="The presets and the options.")
def list_presets(query: Json) -> Json:
    """List the presets, and explain each option.

    Options may be mixed freely, except where an option's description says what it needs.
    """
    presets = {
        preset: {"id": preset, **PRESET_WORDS[preset]._asdict(), "rules": rules}
        for preset, rules in PRESETS.items()
    }
    page = page_of_fixed(presets, query["paging"])
    return page._asdict() | {"options": list(map(_option, OPTIONS))}


@blp.get("/v1/board")
@authenticate(Access.ANYBODY)
@conditional
@blp.response(200, Board, description="The board.")
def get_board() -> Json:
    """Read the board's geometry.

    A piece is drawn at `colors[color].path[progress]`, or in base at `base_places[piece]`.
    """
    return {
        "size": grid.GRID_CELLS,
        "track": [grid.track_cell(at) for at in range(TRACK_SQUARES)],
        "safe_squares": {option: sorted(squares) for option, squares in SAFE_SQUARES.items()},
        "colors": {color: _route(color) for color in COLORS},
    }


def _option(option: str) -> Json:
    name, description, meanings = OPTIONS[option]
    values = [
        {"value": value, "description": meaning}
        for value, meaning in zip(OPTION_VALUES[option], meanings, strict=True)
    ]
    return {"id": option, "name": name, "description": description, "values": values}


def _route(color: Color) -> Json:
    x, y = grid.base_corner(color)
    return {
        "start_square": START_SQUARES[color],
        "base": {"x": x, "y": y, "size": grid.BASE_CELLS},
        "base_places": [grid.cell(color, BASE, piece) for piece in range(PIECES_PER_COLOR)],
        "path": [grid.cell(color, progress) for progress in range(HOME + 1)],
    }
