"""Routes that create and change games."""

from collections.abc import Callable
from typing import Any

from flask import Response

from ludo_api.errors import invalid
from ludo_api.game import commands as cmd
from ludo_api.service.games.commands import return_everywhere, run_command, take_seat
from ludo_api.service.games.commit import Changed
from ludo_api.service.games.create import NewGame, open_game
from ludo_api.service.games.rematch import rematch
from ludo_api.web import shapes
from ludo_api.web.operations import Access, Call, Resource, View, answer
from ludo_api.web.replies import json_reply
from ludo_api.web.schemas import games as schemas
from ludo_api.web.schemas.kit import Nothing
from ludo_api.web.schemas.queries import WatchQuery

resource = Resource("Playing", "Setting up a table, moving, and stepping away from it.")

_CHANGED = {200: answer("The game as it now stands, and its new events.", schemas.ChangedGame)}
_CREATED = answer("The new game, with its codes.", schemas.CreatedGame, headers=["Location"])


def _command(verb: str, *refusals: str, **details: Any) -> Callable[[View], View]:
    details = {"answers": _CHANGED, "body": Nothing, "query": WatchQuery, "keyed": True, **details}
    line = f"POST /v1/games/{{game_id}}/{verb}"
    return resource.route(line, Access.PLAYER, refusals=refusals, **details)


@resource.route(
    "POST /v1/games",
    Access.PLAYER,
    {201: _CREATED},
    body=schemas.NewGame,
    keyed=True,
    refusals=["limit_reached"],
)
def create_game(call: Call) -> Response:
    """Create a game.

    You are its host and have a seat. It starts when the last seat is taken, or when you start it.
    """
    return _with_codes(open_game(call.ctx, call.player_id, NewGame(**call.body), call.keyed), 201)


@_command(
    "join",
    "already_seated",
    "game_not_waiting",
    "color_taken",
    "limit_reached",
    body=schemas.Joining,
)
def join_game(call: Call, game_id: str) -> Response:
    """Take a seat.

    A private game needs its `invite_code` or an invitation. Taking the last seat starts the game.
    """
    command = cmd.Join(call.player_id, call.body.get("color"), call.body.get("entropy"))
    codes = call.body.get("invite_code"), call.reader.watch_code
    return json_reply(
        shapes.changed_game(take_seat(call.ctx, game_id, command, *codes, call.keyed))
    )


@_command("start", "not_host", "game_not_waiting", "not_enough_players", body=schemas.Starting)
def start_game(call: Call, game_id: str) -> Response:
    """Start a game that has empty seats.

    For the host. The empty seats go to house players, or with `"fill": false` are dropped.
    """
    fill, house = call.body["fill"], tuple(call.body.get("house", ()))
    if house and not fill:
        raise invalid(
            "/house", 'With "fill": false no house player is seated. Send one or the other.'
        )
    return _play(call, game_id, cmd.Start(call.player_id, fill, house))


@_command("leave", "not_seated", "game_not_waiting")
def leave_game(call: Call, game_id: str) -> Response:
    """Give up a seat before the start.

    If the host leaves, the game is cancelled.
    """
    return _play(call, game_id, cmd.Leave(call.player_id))


@_command(
    "moves",
    *("not_seated", "game_not_playing", "stale_version", "not_your_turn", "illegal_move"),
    body=schemas.Moving,
    with_game=True,
)
def make_moves(call: Call, game_id: str) -> Response:
    """Move.

    Choose from `turn.legal_moves`. There is no call to throw: the server throws, wastes dead
    dice, plays forced moves and house seats, and stops where a person must choose.

    `version` is stale if a throw, move, waste or resignation came after it. Moving also takes
    back a seat that the house was covering.
    """
    choices = tuple((move["die"], move["piece"]) for move in call.body["moves"])
    return _play(call, game_id, cmd.MakeMoves(call.player_id, call.body["version"], choices))


@_command("resign", "not_seated", "game_not_playing")
def resign_game(call: Call, game_id: str) -> Response:
    """Resign.

    Your pieces return to base and the others play on. With no person left the game is
    abandoned; otherwise a last color left wins. Asking again changes nothing.
    """
    return _play(call, game_id, cmd.Resign(call.player_id))


@_command("away", "not_seated", "game_not_playing", "limit_reached")
def go_away(call: Call, game_id: str) -> Response:
    """Hand your seat to the house.

    It plays for you until you return or move. With no person present the game pauses.
    """
    return _play(call, game_id, cmd.GoAway(call.player_id))


@_command("return", "not_seated", "game_not_playing", "limit_reached")
def return_to_game(call: Call, game_id: str) -> Response:
    """Take your seat back from the house.

    A running deadline is not extended. Asking again changes nothing.
    """
    return _play(call, game_id, cmd.Return(call.player_id))


@resource.route(
    "POST /v1/me/return",
    Access.PLAYER,
    {200: answer("The games in which you were away.", schemas.ChangedGames)},
    body=Nothing,
    keyed=True,
)
def return_to_all_games(call: Call) -> Response:
    """Take back all your seats.

    Call it whenever the app reconnects or comes to the front.
    """
    returned = return_everywhere(call.ctx, call.player_id, call.keyed)
    return json_reply({"items": [shapes.changed_game(each) for each in returned], "next": None})


@_command(
    "rematch",
    *("not_seated", "game_not_finished", "game_not_waiting", "limit_reached"),
    body=schemas.Rematching,
    answers={
        201: _CREATED,
        200: answer(
            "The rematch that exists, with you seated.", schemas.CreatedGame, headers=["Location"]
        ),
    },
)
def rematch_game(call: Call, game_id: str) -> Response:
    """Play a finished game's table again.

    The first to ask makes one new game, with the same settings and house players and new dice,
    and the other people are invited. Whoever asks next is seated in that same game.
    The rematch of a practice game has hidden dice, and counts.
    """
    wish = cmd.Join(call.player_id, None, call.body.get("entropy"))
    changed, is_new = rematch(call.ctx, game_id, wish, call.reader.watch_code, call.keyed)
    return _with_codes(changed, 201 if is_new else 200)


def _play(call: Call, game_id: str, command: cmd.Command) -> Response:
    changed = run_command(call.ctx, game_id, command, call.reader, call.keyed, call.stored)
    return json_reply(shapes.changed_game(changed))


def _with_codes(changed: Changed, status: int) -> Response:
    keys = changed.game.keys
    codes = {"invite_code": keys.invite_code, "watch_code": keys.watch_code}
    location = {"Location": f"/v1/games/{keys.game_id}"}
    return json_reply(shapes.changed_game(changed) | codes, status, location)
