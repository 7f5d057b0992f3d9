"""The route that runs the engine on any position, with no game."""

from ludo_api import house
from ludo_api.engine import COLORS, IllegalMove, Pieces, outcome
from ludo_api.engine.analysis import Analysis, analyse
from ludo_api.errors import invalid
from ludo_api.game.decide import refuse_move
from ludo_api.web.auth import Access, authenticate
from ludo_api.web.blueprint import Blueprint, Json, refuses
from ludo_api.web.schemas import analysis as schemas

blp = Blueprint("analysis", __name__, tag="Rules")


@blp.post("/v1/analysis")
@authenticate(Access.ANYBODY)
@blp.arguments(schemas.Position)
@blp.response(200, schemas.Analysis, description="What follows from the moves.")
@refuses("illegal_move")
def analyse_position(body: Json) -> Json:
    """Try moves in any position.

    Nothing plays itself and no throw is forfeited. With `rank`, Baba Ludo's evaluator also
    judges each distinct way to finish the throw.
    """
    rules, color, faces = body["rules"], body["color"], tuple(body["faces"])
    choices = [(move["die"], move["piece"]) for move in body["moves"]]
    try:
        found = analyse(rules, _checked_pieces(body), color, faces, choices)
    except IllegalMove as error:
        raise refuse_move(error, color) from None
    return found._asdict() | (_ranking(body, found) if body["rank"] else {})


def _checked_pieces(body: Json) -> Pieces:
    pieces = {color: tuple(body["pieces"][color]) for color in COLORS if color in body["pieces"]}
    if len(pieces) < 2:
        raise invalid("/pieces", "pieces must hold two to four colors.")
    if over := outcome(body["rules"], pieces):
        detail = f"{over.winner} has already won, so nothing is left to play."
        raise invalid(f"/pieces/{over.winner}", detail)
    if body["color"] not in pieces:
        raise invalid("/color", f"color must be one of those in pieces: {' or '.join(pieces)}.")
    if len(body["faces"]) != (count := body["rules"].dice_count):
        raise invalid("/faces", f"faces must hold {count}, one for each die under these rules.")
    return pieces


def _ranking(body: Json, found: Analysis) -> Json:
    rules, throws = body["rules"], [tuple(body["faces"])]
    situation = house.Situation(rules, found.pieces, body["color"], found.dice, throws, found.moves)
    ranked = house.rank(situation) if found.legal_moves else ()
    plays = [{"moves": play.moves, "win_chance": round(play.win_chance, 4)} for play in ranked]
    return {"plays": plays, "approximate": not house.is_exact(rules)}
