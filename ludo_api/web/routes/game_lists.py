"""Routes that list games."""

from ludo_api.service.games.game import Game
from ludo_api.service.games.lists import count_games_of, games_of, public_games
from ludo_api.service.paging import Page
from ludo_api.web import current
from ludo_api.web.auth import Access, authenticate
from ludo_api.web.blueprint import Blueprint, Json
from ludo_api.web.etags import conditional
from ludo_api.web.middleware import long_polls
from ludo_api.web.middleware.long_polls import long_poll
from ludo_api.web.schemas import game_lists as schemas

blp = Blueprint("game_lists", __name__, tag="Following")


@blp.get("/v1/games")
@authenticate(Access.ANYBODY)
@blp.arguments(schemas.LobbyQuery, location="query")
@conditional
@blp.response(200, schemas.GamePage, description="A page of public games.")
def list_games(query: Json) -> Page[Game]:
    """List public games.

    `status=waiting` gives the tables with a seat open.
    """
    paging = query.pop("paging")
    return public_games(current.ctx(), query, paging)


@blp.get("/v1/me/games")
@long_poll
@authenticate(Access.PLAYER, while_suspended=True)
@blp.arguments(schemas.MyGamesQuery, location="query")
@conditional
@blp.response(200, schemas.MyGamePage, description="A page of your games.")
def list_my_games(query: Json) -> Json:
    """List your games, or wait for the list to change.

    Your imports are among them. A game that changes while you page moves to the front.
    """
    ctx, player_id, paging = current.ctx(), current.player_id(), query.pop("paging")
    long_polls.subscribe(player_id, query.pop("wait", None))
    page = games_of(ctx, player_id, query, paging)
    return page._asdict() | {"total": count_games_of(ctx, player_id, query)}
