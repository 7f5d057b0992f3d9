"""The checks before every view, in their fixed order: token, rate limit, query, body, key."""

from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Response, request

from ludo_api.errors import Refusal
from ludo_api.service import auth
from ludo_api.service.auth import NOBODY, Caller
from ludo_api.service.context import Context
from ludo_api.store.games import Stored
from ludo_api.web import intake, replies
from ludo_api.web.middleware.edge import OPERATION
from ludo_api.web.operations import Access, Call, Operation
from ludo_api.web.rate_limits import RateLimits


class Endpoint:
    """An operation as a Flask view."""

    def __init__(self, ctx: Context, rate_limits: RateLimits, operation: Operation) -> None:
        self._ctx = ctx
        self._rate_limits = rate_limits
        self.operation = operation
        self._query = operation.query()
        self._body = operation.body() if operation.body else None

    def __call__(self, **path: str) -> Response:
        environ, operation = request.environ, self.operation
        environ[OPERATION] = operation.view.__name__
        caller, stored = self._admit(environ, path["game_id"] if operation.with_game else None)
        query = intake.query(environ, self._query)
        call = Call(self._ctx, environ, caller, query, {}, stored=stored)
        if self._body:
            parsed = intake.json_body(environ)
            call.body = intake.load(self._body, parsed)
            if operation.keyed:
                call.keyed = intake.keyed(environ, call.owner_id, _without_nulls(parsed))
        response = operation.view(call, **path)
        if call.keyed and call.keyed.replayed:
            response.headers["Idempotent-Replayed"] = "true"
        if operation.tagged and response.status_code == 200 and "ETag" not in response.headers:
            response = replies.tagged(environ, response)
        return replies.compressed(environ, response)

    def _admit(self, environ: WSGIEnvironment, game_id: str | None) -> tuple[Caller, Stored | None]:
        access, cost = self.operation.access, self.operation.cost
        if not cost:
            return NOBODY, None
        try:
            caller, stored = _identify_at(self._ctx, environ, game_id)
        except Refusal as refusal:
            if access is not Access.ANYBODY:
                if refusal.status != 503:
                    self._rate_limits.charge(environ, NOBODY, cost)
                raise
            caller, stored = NOBODY, None
        payer = caller if self.operation.as_player else caller._replace(player_id=None)
        self._rate_limits.charge(environ, payer, cost)
        _check_access(access, caller)
        return caller, stored


def identify(ctx: Context, environ: WSGIEnvironment) -> Caller:
    token = intake.bearer(environ)
    if token is None:
        return NOBODY
    return auth.authenticate(ctx, token, environ.get("HTTP_LUDO_PLAYER") or None)


def _identify_at(
    ctx: Context, environ: WSGIEnvironment, game_id: str | None
) -> tuple[Caller, Stored | None]:
    found = None
    if game_id and "HTTP_LUDO_PLAYER" not in environ:
        found = auth.authenticate_at(ctx, intake.bearer(environ), game_id)
    return found or (identify(ctx, environ), None)


def _check_access(access: Access, caller: Caller) -> None:
    if access in (Access.PLAYER, Access.OWNER) and caller == NOBODY:
        raise Refusal(
            "unauthenticated",
            "Send `Authorization: Bearer TOKEN`. POST /v1/players with a name gives you a token.",
        )
    if access is Access.PLAYER and caller.player_id is None:
        detail = "An application must say whom it acts for, in the header `Ludo-Player: ID`."
        raise Refusal("forbidden", detail)


def _without_nulls(parsed: Any) -> Any:
    """Null stands for an absent field, so the two make the same request."""
    if isinstance(parsed, dict):
        return {name: _without_nulls(value) for name, value in parsed.items() if value is not None}
    return parsed
