"""Routes that need no game: the presets, the board and analysis."""

from typing import Any

from flask import Response

from ludo_api import house
from ludo_api.engine import BASE, COLORS, HOME, PRESETS, TRACK_SQUARES, Color, IllegalMove, grid
from ludo_api.engine.analysis import Analysis, analyse
from ludo_api.engine.board import PIECES_PER_COLOR, START_SQUARES, Pieces, has_won
from ludo_api.engine.rules import OPTION_VALUES, SAFE_SQUARES
from ludo_api.errors import invalid
from ludo_api.game.codec import encode_move
from ludo_api.game.decide import refuse_move
from ludo_api.web.operations import Access, Call, Resource, answer
from ludo_api.web.replies import json_reply
from ludo_api.web.rulebook import OPTIONS, PRESET_WORDS
from ludo_api.web.schemas import rules as schemas
from ludo_api.web.schemas.queries import PageQuery
from ludo_api.web.shapes import Json, fixed_page

resource = Resource("Rules", "The rule sets, the board's geometry, and the engine with no game.")


@resource.route(
    "GET /v1/presets",
    Access.ANYBODY,
    {200: answer("The presets and the options.", schemas.PresetPage)},
    query=PageQuery,
    tagged=True,
)
def list_presets(call: Call) -> Response:
    """List the presets, and explain each option.

    Any mix of options may be played, apart from `must_use_both_dice` with one die.
    """
    presets = [
        {"id": preset, **PRESET_WORDS[preset]._asdict(), "rules": rules.options()}
        for preset, rules in PRESETS.items()
    ]
    return json_reply(fixed_page(presets, call.paging) | {"options": list(map(_option, OPTIONS))})


@resource.route(
    "GET /v1/board", Access.ANYBODY, {200: answer("The board.", schemas.Board)}, tagged=True
)
def get_board(call: Call) -> Response:
    """Read the board's geometry.

    A piece is drawn at `colors[color].path[progress]`, or in base at `base_places[piece]`.
    """
    return json_reply(
        {
            "size": grid.GRID_CELLS,
            "track": [grid.track_cell(at) for at in range(TRACK_SQUARES)],
            "safe_squares": {option: sorted(squares) for option, squares in SAFE_SQUARES.items()},
            "colors": {color: _route(color) for color in COLORS},
        }
    )


@resource.route(
    "POST /v1/analysis",
    Access.ANYBODY,
    {200: answer("What follows from the moves.", schemas.Analysis)},
    body=schemas.Position,
    refusals=["illegal_move"],
)
def analyse_position(call: Call) -> Response:
    """Try moves in any position.

    Nothing plays itself and no throw is forfeited. With `rank`, Baba Ludo's evaluator also
    judges each distinct way to finish the throw.
    """
    rules, color, faces = call.body["rules"], call.body["color"], tuple(call.body["faces"])
    choices = [(move["die"], move["piece"]) for move in call.body["moves"]]
    try:
        found = analyse(rules, _checked_pieces(call.body), color, faces, choices)
    except IllegalMove as error:
        raise refuse_move(error) from None
    shown = {
        "pieces": found.pieces,
        "dice": found.dice,
        "legal_moves": [encode_move(move) for move in found.legal_moves],
        "outcome": found.outcome,
    }
    return json_reply(shown | (_ranking(call.body, found) if call.body["rank"] else {}))


def _checked_pieces(body: dict[str, Any]) -> Pieces:
    pieces = {color: tuple(body["pieces"][color]) for color in COLORS if color in body["pieces"]}
    if len(pieces) < 2:
        raise invalid("/pieces", "pieces must hold two to four colors.")
    for color in pieces:
        if has_won(pieces, color):
            raise invalid(
                f"/pieces/{color}", f"{color} has already won, so nothing is left to play."
            )
    if body["color"] not in pieces:
        raise invalid("/color", f"color must be one of those in pieces: {' or '.join(pieces)}.")
    if len(body["faces"]) != (count := body["rules"].dice_count):
        raise invalid("/faces", f"faces must hold {count}, one for each die under these rules.")
    return pieces


def _ranking(body: dict[str, Any], found: Analysis) -> Json:
    rules, throws = body["rules"], [tuple(body["faces"])]
    situation = house.Situation(rules, found.pieces, body["color"], found.dice, throws, found.moves)
    plays = [
        {
            "moves": [encode_move(move) for move in play.moves],
            "win_chance": round(play.win_chance, 4),
        }
        for play in (house.rank(situation) if found.legal_moves else ())
    ]
    return {"plays": plays, "approximate": not house.is_exact(rules)}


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
