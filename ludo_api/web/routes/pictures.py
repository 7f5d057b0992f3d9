"""Routes that draw a game's board."""

from flask import Response

from ludo_api.records.render.picture import draw_svg
from ludo_api.service import records
from ludo_api.service.games.load import game_as_of, read_game
from ludo_api.web import current
from ludo_api.web.auth import Access, authenticate
from ludo_api.web.blueprint import TEXT, Blueprint, Json
from ludo_api.web.etags import conditional
from ludo_api.web.routes.records import game_file
from ludo_api.web.schemas import pictures as schemas

blp = Blueprint("pictures", __name__, tag="Histories")


_SVG = "image/svg+xml"


@blp.get("/v1/games/<id:game_id>/board.svg")
@authenticate(Access.READER, cost=2)
@blp.arguments(schemas.PictureQuery, location="query")
@conditional
@blp.response(200, TEXT, content_type=_SVG, description="The picture.", example=schemas.SVG_EXAMPLE)
def get_board_picture(query: Json, game_id: str) -> Response:
    """Draw a game's board.

    The pieces, the names, the last move and the dice in hand. For an `img` tag, which sends no
    token, pass a private game's `watch_code`.
    """
    ctx = current.ctx()
    game = read_game(ctx, game_id, current.reader(query))
    game = game_as_of(ctx, game, query.get("at", game.state.version))
    return game_file(game, draw_svg(records.scene(ctx, game)), _SVG, ".svg")
