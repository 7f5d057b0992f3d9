"""Routes for invitations and the champions board."""

from flask import Response

from ludo_api.game.times import format_optional, format_time
from ludo_api.service import champions, invitations
from ludo_api.service.paging import page_upwards
from ludo_api.store.champions import Champion
from ludo_api.store.invitations import Invitation
from ludo_api.web import shapes
from ludo_api.web.operations import Access, Call, Resource, answer
from ludo_api.web.replies import empty_reply, json_reply
from ludo_api.web.schemas import invitations as schemas
from ludo_api.web.schemas.queries import WatchQuery

resource = Resource("Lounge", "Inviting people to a table, and each day's champions.")


@resource.route(
    "GET /v1/games/{game_id}/invitations",
    Access.PLAYER,
    {200: answer("The codes and the invitations.", schemas.Invitations)},
    query=schemas.InvitationsQuery,
    refusals=["not_seated"],
)
def list_invitations(call: Call, game_id: str) -> Response:
    """Read a game's codes and who is invited.

    For its seated players.
    """
    keys, invited = invitations.of_game(call.ctx, game_id, call.reader)
    codes = {"invite_code": keys.invite_code, "watch_code": keys.watch_code}
    page = page_upwards(
        invited.invitations, call.paging, lambda each: (each.created_at, each.player_id)
    )
    return json_reply(codes | shapes.page(page, lambda each: _invitation(each, invited.names)))


@resource.route(
    "POST /v1/games/{game_id}/invitations",
    Access.PLAYER,
    {
        201: answer("The new invitation.", schemas.Invitation),
        200: answer("The invitation that this player already had.", schemas.Invitation),
    },
    query=WatchQuery,
    body=schemas.NewInvitation,
    keyed=True,
    refusals=["not_seated", "game_not_waiting", "already_seated", "limit_reached"],
)
def invite_player(call: Call, game_id: str) -> Response:
    """Invite a player.

    The game appears in their inbox. They accept by joining, with no code. No seat is kept for them.
    """
    guest_id = call.body["player_id"]
    invited, is_new = invitations.invite(call.ctx, game_id, call.reader, guest_id, call.keyed)
    return json_reply(_invitation(invited.invitations[0], invited.names), 201 if is_new else 200)


@resource.route(
    "DELETE /v1/games/{game_id}/invitations/{player_id}",
    Access.PLAYER,
    {204: answer("The invitation is gone.")},
    query=WatchQuery,
    refusals=["not_seated"],
)
def remove_invitation(call: Call, game_id: str, player_id: str) -> Response:
    """Decline an invitation, or take one back.

    The invited player may decline, and any seated player may take it back.
    """
    invitations.remove(call.ctx, game_id, call.reader, player_id)
    return empty_reply()


@resource.route(
    "GET /v1/champions",
    Access.ANYBODY,
    {200: answer("The day's winners.", schemas.Champions)},
    query=schemas.ChampionsQuery,
    tagged=True,
)
def list_champions(call: Call) -> Response:
    """List a day's champions.

    A win counts if two or more people started the game, it is neither practice nor imported, the
    winner is a person who is present, and it came by `all_home` or after at least 40 throws.
    """
    day = call.query.get("date") or champions.today(call.ctx)
    page = champions.of_day(call.ctx, day, call.query.get("room"), call.paging)
    when = {"date": day.isoformat(), "timezone": call.ctx.settings.timezone}
    return json_reply(when | shapes.page(page, _champion))


def _invitation(invitation: Invitation, names: dict[str, str]) -> shapes.Json:
    return {
        "player": shapes.player(invitation.player_id, names),
        "invited_by": shapes.player(invitation.invited_by, names),
        "created_at": format_time(invitation.created_at),
        "lapsed_at": format_optional(invitation.lapsed_at),
    }


def _champion(row: Champion) -> shapes.Json:
    player = shapes.player(row.player_id, {row.player_id: row.name})
    return {"player": player, "wins": row.wins, "rank": row.rank}
