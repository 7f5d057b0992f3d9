"""Routes for players, accounts and tokens."""

from flask import Response

from ludo_api.game.times import format_time
from ludo_api.house import HOUSE_PLAYERS
from ludo_api.service import players, tokens
from ludo_api.service.paging import page_upwards
from ludo_api.store.players import Player
from ludo_api.store.tokens import Token
from ludo_api.web import shapes
from ludo_api.web.operations import Access, Call, Resource, answer
from ludo_api.web.replies import empty_reply, json_reply
from ludo_api.web.schemas import players as schemas
from ludo_api.web.schemas.queries import PageQuery

resource = Resource("Players", "Accounts, a token for each device, and the house players.")


@resource.route(
    "POST /v1/players",
    Access.READER,
    {
        201: answer(
            "The new player, with their secrets.", schemas.Credentials, headers=["Location"]
        ),
        200: answer("The player who already has this `external_id`.", schemas.Account),
    },
    body=schemas.NewPlayer,
    cost=10,
    as_player=False,
)
def register_player(call: Call) -> Response:
    """Register a player.

    Keep `token` on the device and show the person `recovery_code`: neither is shown again.
    With an application key as bearer the player belongs to that application, and the same
    `external_id` always gives the same player.
    """
    name, external_id = call.body["name"], call.body.get("external_id")
    account = players.register(call.ctx, name, call.caller.application_id, external_id)
    if account.token is None:
        return json_reply(_account(account.player))
    return _credentials(account)


@resource.route(
    "POST /v1/recover",
    Access.ANYBODY,
    {201: answer("The player, with a new token.", schemas.Credentials, headers=["Location"])},
    body=schemas.Recovery,
    refusals=["unauthenticated", "limit_reached"],
    cost=10,
    as_player=False,
)
def recover_account(call: Call) -> Response:
    """Get a new token with a recovery code.

    For a lost phone or a second device. The code stays valid.
    """
    code, revoke_others = call.body["recovery_code"], call.body["revoke_others"]
    return _credentials(players.recover(call.ctx, code, revoke_others, call.body.get("label")))


@resource.route("GET /v1/me", Access.PLAYER, {200: answer("Your account.", schemas.Account)})
def get_me(call: Call) -> Response:
    """Read your account.

    It also tells whether a token still works.
    """
    return json_reply(_account(players.account(call.ctx, call.player_id)))


@resource.route(
    "PATCH /v1/me",
    Access.PLAYER,
    {200: answer("Your account.", schemas.Account)},
    body=schemas.NewName,
)
def rename_me(call: Call) -> Response:
    """Change your name.

    Every game of yours, past ones too, shows the new name.
    """
    players.rename(call.ctx, call.player_id, call.body["name"])
    return get_me(call)


@resource.route("DELETE /v1/me", Access.PLAYER, {204: answer("The account is gone.")})
def delete_me(call: Call) -> Response:
    """Delete your account.

    Resigns or leaves your open games, and erases your name, tokens, webhooks and imports.
    Histories stay whole and show "Deleted player". After a 503, ask again.
    """
    players.delete(call.ctx, call.player_id)
    return empty_reply()


@resource.route(
    "POST /v1/me/tokens",
    Access.PLAYER,
    {201: answer("The new token.", schemas.IssuedToken)},
    body=schemas.NewToken,
    refusals=["limit_reached"],
)
def create_token(call: Call) -> Response:
    """Make a token for another device.

    With a token to each device, a lost one can be revoked alone.
    """
    row, token = tokens.create(call.ctx, call.player_id, call.body.get("label"))
    return json_reply(_token(call, row) | {"token": token}, 201)


@resource.route(
    "GET /v1/me/tokens",
    Access.PLAYER,
    {200: answer("Your tokens.", schemas.TokenPage)},
    query=PageQuery,
)
def list_tokens(call: Call) -> Response:
    """List your tokens.

    Only their ids and labels: the server keeps no more than a hash of each.
    """
    rows = tokens.of_player(call.ctx, call.player_id)
    page = page_upwards(rows, call.paging, lambda row: (row.created_at, row.id))
    return json_reply(shapes.page(page, lambda row: _token(call, row)))


@resource.route("DELETE /v1/me/tokens/{token_id}", Access.PLAYER, {204: answer("It is revoked.")})
def revoke_token(call: Call, token_id: str) -> Response:
    """Revoke a token.

    It stops working at once, on every server.
    """
    tokens.revoke(call.ctx, call.player_id, token_id)
    return empty_reply()


@resource.route(
    "GET /v1/players/{player_id}", Access.ANYBODY, {200: answer("The player.", schemas.Profile)}
)
def get_player(call: Call, player_id: str) -> Response:
    """Read a player and their record.

    House players have one too.
    """
    name, played, won = players.profile(call.ctx, player_id)
    shown = shapes.player(player_id, {player_id: name})
    return json_reply(shown | {"games_played": played, "games_won": won})


@resource.route(
    "GET /v1/house-players",
    Access.ANYBODY,
    {200: answer("The house players.", schemas.HousePlayerPage)},
    query=PageQuery,
    tagged=True,
)
def list_house_players(call: Call) -> Response:
    """List the house players.

    They fill empty seats and cover for absent people, and see only what a person sees.
    """
    items = [
        shapes.player(h.id, {}) | {"description": h.description} for h in HOUSE_PLAYERS.values()
    ]
    return json_reply(shapes.fixed_page(items, call.paging))


def _account(player: Player) -> shapes.Json:
    return {"id": player.id, "name": player.name, "house": False, "external_id": player.external_id}


def _credentials(account: players.Account) -> Response:
    secrets = {"token": account.token, "recovery_code": account.recovery_code}
    location = {"Location": f"/v1/players/{account.player.id}"}
    return json_reply(_account(account.player) | secrets, 201, location)


def _token(call: Call, row: Token) -> shapes.Json:
    return {
        "id": row.id,
        "label": row.label,
        "created_at": format_time(row.created_at),
        "current": row.id == call.caller.token_id,
    }
