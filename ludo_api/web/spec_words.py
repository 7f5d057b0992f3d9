"""The parts of the OpenAPI document that belong to no one operation."""

from typing import Any

from ludo_api import limits
from ludo_api.errors import Refusal
from ludo_api.web.replies import problem
from ludo_api.web.schemas.games import GAME_ID
from ludo_api.web.schemas.play import STEP_EXAMPLE
from ludo_api.web.schemas.players import ADA_ID

_INTRODUCTION = f"""\
Ludo played by turns, over minutes or weeks: Nigerian two-dice Ludo, the Masters convention or any \
mix of house rules.

## A first game

1. `register_player` gives a `token`. Send it as `Authorization: Bearer TOKEN`.
2. `create_game`, then `start_game` to play the house. Or share `invite_code` for `join_game`.
3. When `turn.player_id` is yours, send the `die` and `piece` of one of `turn.legal_moves` to \
`make_moves`, with the game's `version`. The server throws the dice.
4. Otherwise call `get_game` with `after` and `wait`, which answers as soon as something happens.

## Conventions

- **Retries.** Send a new `Idempotency-Key` with each change, and the same one to retry it after a \
lost reply or a 503. The change is made once, and you get the first answer. Keys are kept for \
{limits.IDEMPOTENCY_DAYS} days.
- **Growth.** Replies gain fields, and every set of values but the colors may grow. Ignore fields \
and event types that you do not know.
- **Requests.** `null` stands for an absent field. An unknown field is refused.
- **Lists.** Send a page's `next` as `cursor` until it is null.
- **Errors** are RFC 9457 problems. Branch on `code`; `detail` says what to do. After 429 or 503, \
wait `Retry-After` seconds.
- **Applications** serve many people with one key from the operator. They register players with \
an `external_id`, and act for one with the `Ludo-Player` header.
"""

HEAD: dict[str, Any] = {
    "info": {"summary": "A server for Ludo played by turns.", "description": _INTRODUCTION},
    "servers": [{"url": "/", "description": "The server that this file came from."}],
}

SECURITY_SCHEMES = {
    "playerToken": {
        "type": "http",
        "scheme": "bearer",
        "description": "A player's token, from registering, recovering or `create_token`.",
    },
    "applicationKey": {
        "type": "http",
        "scheme": "bearer",
        "description": "An application's key. Add `Ludo-Player` to act for one of its players.",
    },
}

HEADERS = {
    "ETag": ("Send it as `If-None-Match` to get 304 while nothing changes.", "string"),
    "Idempotent-Replayed": ("`true` if this repeats the first answer to the key.", "string"),
    "Location": ("The path of what was made.", "string"),
    "Retry-After": ("How many seconds to wait.", "integer"),
    "X-Request-Id": ("Names this request in the server's logs. Every reply has one.", "string"),
}

_TEXT = {"type": "string"}
PARAMETERS = {
    "Ludo-Player": ("With an application key: the id of the player to act for.", _TEXT),
    "Idempotency-Key": (
        "Any text that is new for each change, such as a UUID. Send the same one to retry.",
        _TEXT | {"minLength": 1, "maxLength": limits.IDEMPOTENCY_KEY_CHARS},
    ),
    "If-None-Match": ("The `ETag` of the answer that you hold.", _TEXT),
    "Last-Event-ID": ("The `seq` of the last event that you received.", _TEXT),
    "webhook-id": ("The same on every attempt. Use it to drop repeats.", _TEXT),
    "webhook-timestamp": ("When this attempt was made, in seconds since 1970.", _TEXT),
    "webhook-signature": ("`v1,` and an HMAC-SHA256, as in Standard Webhooks.", _TEXT),
}
SIGNED = ("webhook-id", "webhook-timestamp", "webhook-signature")

DELIVERY = (
    "Sent at least once and in no fixed order. Verify it with the webhook's secret and a Standard "
    "Webhooks library, then read the game for its present state."
)
RECEIVER = {
    "2XX": "Received. Answer within 10 seconds.",
    "410": "Disables the webhook.",
    "default": "Anything else, a redirect too, is tried again over about three days.",
}

_PATH_PARAMETERS = {
    "game_id": ("The game's id.", GAME_ID),
    "player_id": ("The player's id.", ADA_ID),
    "token_id": ("The token's id, not the token.", "t7hd2wq5nxk3mbz6cfyr4vje"),
    "webhook_id": ("The webhook's id.", "h4wq7zn2kx5tbd3mrj6cyfve"),
}
_SEATS = "seats must be a whole number from 2 to 4."
_PROBLEMS: dict[str, tuple[str, dict[str, Any]]] = {
    "malformed_request": ("The key 'seats' is given twice.", {}),
    "unauthenticated": ("Send your token as `Authorization: Bearer TOKEN`.", {}),
    "forbidden": ("Ludo-Player must be the id of a player that this application registered.", {}),
    "not_seated": ("You have no seat in this game, so you can only watch it.", {}),
    "not_host": ("Only the host can start the game. Ask them to.", {}),
    "not_found": ("There is no such game, or it is private.", {}),
    "stale_version": ("The game is at version 15, not 12. Read it again.", {"version": 15}),
    "not_your_turn": ("It is yellow's move, and you play red.", {"version": 15}),
    "game_not_playing": ("This game is finished. Start another.", {"version": 410}),
    "game_not_waiting": ("This game has already started.", {"version": 12}),
    "game_not_finished": ("This game is playing.", {"version": 12}),
    "already_seated": ("You already play red in this game.", {}),
    "color_taken": ("Somebody else plays red. Choose yellow.", {}),
    "not_enough_players": ("A game needs two players.", {}),
    "limit_reached": ("You are in 500 unfinished games. Finish, leave or resign one.", {}),
    "too_large": ("The body may be at most 64 KiB.", {}),
    "unsupported_media_type": ("Send JSON as application/json, not as 'text/xml'.", {}),
    "invalid_request": (_SEATS, {"errors": [{"pointer": "/seats", "detail": _SEATS}]}),
    "illegal_move": (
        "Piece 2 is in base and needs a 6 to come out.",
        {"version": 12, "reason": "cannot_enter", "legal_moves": [STEP_EXAMPLE]},
    ),
    "invalid_record": ("Line 7: Piece 2 is in base and needs a 6 to come out.", {"line": 7}),
    "idempotency_key_reused": ("You sent this Idempotency-Key with a different request.", {}),
    "rate_limited": ("Wait 12 s. To follow a game with few requests, use ?wait=.", {}),
    "unavailable": ("The database cannot be used just now. Try again shortly.", {}),
}


def path_parameter(name: str) -> dict[str, Any]:
    description, example = _PATH_PARAMETERS[name]
    return {"description": description, "schema": _TEXT, "example": example}


def problem_example(code: str) -> dict[str, object]:
    detail, extra = _PROBLEMS[code]
    return problem(Refusal(code, detail, **extra))
