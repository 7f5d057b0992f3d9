"""The checks before a view, in their fixed order: the token, the rate limit, then access."""

import enum
from collections.abc import Callable
from functools import wraps
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import current_app, g, request
from werkzeug.datastructures import Authorization

from ludo_api.errors import Refusal
from ludo_api.service import auth
from ludo_api.service.auth import NOBODY, Caller
from ludo_api.service.context import Context
from ludo_api.web import current
from ludo_api.web.blueprint import Decorator, mark


class Access(enum.Enum):
    ANYBODY = "A token is not needed, and a bad one is overlooked."
    READER = "A token is not needed, but one that is sent must be good."
    PLAYER = "A player's token, or an application's key with Ludo-Player."
    OWNER = "As PLAYER, or an application's key alone."


def authenticate(
    access: Access, *, cost: int = 1, as_player: bool = True, with_game: bool = False
) -> Decorator:
    """Admit the caller, and charge `cost` against their rate limit.

    A route that gives out an account has `as_player` false, so that each new player cannot pay for
    the next. `with_game` reads the path's game in the token's statement, into `g.stored_game`.
    """

    def decorate(view: Callable[..., Any]) -> Callable[..., Any]:
        @mark(access=access, cost=cost, as_player=as_player)
        @wraps(view)
        def admitted(**path: str) -> Any:
            environ, charge = request.environ, current_app.extensions["rate_limits"].charge
            try:
                caller = _identify(environ, path["game_id"] if with_game else None)
            except Refusal as refusal:
                if access is not Access.ANYBODY:
                    if refusal.status != 503:
                        charge(environ, NOBODY, cost)
                    raise
                caller = NOBODY
            charge(environ, caller if as_player else caller._replace(player_id=None), cost)
            _check_access(access, caller)
            g.caller = caller
            return view(**path)

        return admitted

    return decorate


def identify(ctx: Context, environ: WSGIEnvironment) -> Caller:
    """Who sent a request. It needs no Flask context, so a stream can ask again as it runs."""
    token = bearer_token(environ)
    if token is None:
        return NOBODY
    return auth.authenticate(ctx, token, environ.get("HTTP_LUDO_PLAYER") or None)


def bearer_token(environ: WSGIEnvironment) -> str | None:
    header = environ.get("HTTP_AUTHORIZATION", "").strip()
    if not header:
        return None
    given = Authorization.from_header(header)
    if given is None or given.type != "bearer" or not given.token:
        raise Refusal("unauthenticated", "Send your token as `Authorization: Bearer TOKEN`.")
    return given.token


def _identify(environ: WSGIEnvironment, game_id: str | None) -> Caller:
    ctx = current.ctx()
    if game_id and "HTTP_LUDO_PLAYER" not in environ:
        found = auth.authenticate_at(ctx, bearer_token(environ), game_id)
        if found:
            caller, g.stored_game = found
            return caller
    return identify(ctx, environ)


def _check_access(access: Access, caller: Caller) -> None:
    if access in (Access.PLAYER, Access.OWNER) and caller == NOBODY:
        raise Refusal(
            "unauthenticated",
            "Send `Authorization: Bearer TOKEN`. POST /v1/players with a name gives you a token.",
        )
    if access is Access.PLAYER and caller.player_id is None:
        detail = "An application must say whom it acts for, in the header `Ludo-Player: ID`."
        raise Refusal("forbidden", detail)
