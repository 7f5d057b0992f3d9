"""Routes that read games and wait for them to change."""

from collections.abc import Callable

from flask import Response

from ludo_api.errors import invalid
from ludo_api.game.times import format_optional
from ludo_api.service import inbox
from ludo_api.service.games.game import Game
from ludo_api.service.games.lists import count_games_of, games_of, public_games
from ludo_api.service.games.load import check_reached, events_after, game_as_of, read_game
from ludo_api.store.inbox import InboxRow
from ludo_api.web import etags, replies, shapes, stream
from ludo_api.web.middleware import long_polls
from ludo_api.web.operations import Access, Call, Media, Resource, answer
from ludo_api.web.replies import empty_reply, json_reply
from ludo_api.web.schemas import following as schemas
from ludo_api.web.schemas.games import GameUpdate

resource = Resource("Following", "Reading games, and hearing of changes at little cost.")


@resource.route(
    "GET /v1/games",
    Access.ANYBODY,
    {200: answer("A page of public games.", schemas.GamePage)},
    query=schemas.LobbyQuery,
    tagged=True,
)
def list_games(call: Call) -> Response:
    """List public games.

    `status=waiting` gives the tables with a seat open.
    """
    filters = {name: value for name, value in call.query.items() if name not in ("cursor", "limit")}
    return json_reply(shapes.page(public_games(call.ctx, filters, call.paging), shapes.summary))


@resource.route(
    "GET /v1/games/{game_id}",
    Access.READER,
    {200: answer("The game.", GameUpdate)},
    query=schemas.GameQuery,
    tagged=True,
)
def get_game(call: Call, game_id: str) -> Response:
    """Read a game, or wait for it to change.

    To follow a game, send the last `seq` that you have as `after`, with `wait`. One request then
    brings the game and the events to animate, as soon as there are any.
    """
    at, after = call.query.get("at"), call.query.get("after")
    if at is not None and after is not None:
        raise invalid("/at", "Send at or after, not both.")
    long_polls.subscribe(call, game_id)
    game = read_game(call.ctx, game_id, call.reader)
    if at is not None:
        caching = {"Cache-Control": etags.caching(game.state.settings.visibility)}
        return json_reply(shapes.whole_game(game_as_of(call.ctx, game, at)), 200, caching)
    if after is None:
        return _unless_held(call, game, None, lambda: shapes.whole_game(game))
    return _unless_held(call, game, after, lambda: shapes.whole_game(game) | _events(call, game))


@resource.route(
    "GET /v1/games/{game_id}/events",
    Access.READER,
    {200: answer("A page of events.", schemas.EventPage)},
    query=schemas.EventsQuery,
    tagged=True,
)
def list_events(call: Call, game_id: str) -> Response:
    """Read a game's events, or wait for more.

    While `has_more` is true, ask again with the last `seq` as `after`.
    """
    long_polls.subscribe(call, game_id)
    game = read_game(call.ctx, game_id, call.reader)
    version = {"version": game.state.version}
    return _unless_held(call, game, call.query["after"], lambda: _events(call, game) | version)


@resource.route(
    "GET /v1/games/{game_id}/stream",
    Access.READER,
    {
        200: answer("The events, as they happen.", Media("text/event-stream")),
        204: answer("The game has ended, and you have all of it."),
    },
    query=schemas.StreamQuery,
    request_headers=["Last-Event-ID"],
    refusals=["malformed_request"],
)
def stream_events(call: Call, game_id: str) -> Response:
    """Follow a game as server-sent events.

    Each message's `id` is the `seq` and its `data` an Event. A comment comes every 15 seconds.
    The stream may end at any time: connect again with `Last-Event-ID`. A browser's EventSource
    cannot send a token, so give it `watch_code`.
    """
    return stream.stream_reply(call, game_id)


@resource.route(
    "GET /v1/me/inbox",
    Access.PLAYER,
    {200: answer("What needs you.", schemas.Inbox)},
    query=schemas.InboxQuery,
    tagged=True,
)
def get_inbox(call: Call) -> Response:
    """Read what needs you, or wait for it to change.

    One request with `If-None-Match` and `wait` watches all your games and invitations.
    """
    long_polls.subscribe(call, call.player_id)
    rows = inbox.rows_of(call.ctx, call.player_id)
    tag = etags.inbox_tag(call.player_id, rows, call.paging)
    if replies.is_held(call.environ, tag):
        long_polls.nothing_new(call)
        return empty_reply(304, {"ETag": replies.weak(tag)})
    found = inbox.page_of_games(call.ctx, rows, call.paging)
    page = shapes.page(found, lambda item: _inbox_item(call.player_id, *item))
    return json_reply(page | {"total": len(rows)}, 200, {"ETag": replies.weak(tag)})


@resource.route(
    "GET /v1/me/games",
    Access.PLAYER,
    {200: answer("A page of your games.", schemas.MyGamePage)},
    query=schemas.MyGamesQuery,
    tagged=True,
)
def list_my_games(call: Call) -> Response:
    """List your games, or wait for the list to change.

    Your imports are among them. A game that changes while you page moves to the front.
    """
    long_polls.subscribe(call, call.player_id)
    status = call.query.get("status")
    page = shapes.page(games_of(call.ctx, call.player_id, status, call.paging), shapes.summary)
    total = {"total": count_games_of(call.ctx, call.player_id, status)}
    response = replies.tagged(call.environ, json_reply(page | total))
    if response.status_code == 304:
        long_polls.nothing_new(call)
    return response


def _unless_held(
    call: Call, game: Game, after: int | None, body: Callable[[], shapes.Json]
) -> Response:
    version = game.state.version
    check_reached(game, after or 0, "/after")
    tag = etags.game_tag(version, game.names_revision, after)
    caching = etags.caching(game.state.settings.visibility)
    headers = {"ETag": replies.weak(tag), "Cache-Control": caching}
    held = etags.holds_game(replies.held_tags(call.environ), tag)
    if held or after == version:
        long_polls.nothing_new(call)
    return empty_reply(304, headers) if held else json_reply(body(), 200, headers)


def _events(call: Call, game: Game) -> shapes.Json:
    limit = {"limit": call.query["limit"]} if "limit" in call.query else {}
    lines, has_more = events_after(call.ctx, game, call.query["after"], **limit)
    return {"events": shapes.events(lines), "has_more": has_more}


def _inbox_item(player_id: str, row: InboxRow, game: Game) -> shapes.Json:
    return {
        "kind": row.kind,
        "color": game.state.people.get(player_id),
        "deadline": format_optional(row.deadline),
        "game": shapes.summary(game),
    }
