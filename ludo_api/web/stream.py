"""A game's events as server-sent events."""

import time
from collections.abc import Iterator

from flask import Response

from ludo_api.errors import Refusal
from ludo_api.service.games.load import check_reached, events_after, read_game
from ludo_api.service.waiters import Waiter
from ludo_api.web import dispatch, intake, replies
from ludo_api.web.middleware import long_polls
from ludo_api.web.operations import Call
from ludo_api.web.schemas.following import StreamQuery

RECONNECT_MS = 3000
_HEADERS = {"Cache-Control": "private, no-store, no-transform", "X-Accel-Buffering": "no"}


def stream_reply(call: Call, game_id: str) -> Response:
    after = call.query["after"]
    if resumed := call.environ.get("HTTP_LAST_EVENT_ID", "").strip():
        after = _last_event_id(resumed)
    game = read_game(call.ctx, game_id, call.reader)
    check_reached(game, after, "/after")
    if game.state.ended and after == game.state.version:
        return replies.empty_reply()
    return Response(_chunks(call, game_id, after), 200, _HEADERS, content_type="text/event-stream")


def _last_event_id(text: str) -> int:
    try:
        return int(intake.load(StreamQuery(), {"after": text})["after"])
    except Refusal:
        raise Refusal("malformed_request", "Last-Event-ID must be an event's seq.") from None


def _chunks(call: Call, game_id: str, after: int) -> Iterator[bytes]:
    """With no room to wait, it sends what there is and ends, and the client comes back."""
    waiter = long_polls.enter(call, game_id)
    try:
        yield f"retry: {RECONNECT_MS}\n\n".encode()
        yield from _follow(call, game_id, after, waiter)
    except Refusal:
        pass  # The status has gone out. The client's next request is told why.
    finally:
        if waiter:
            call.ctx.waiters.leave(waiter)


def _follow(call: Call, game_id: str, after: int, waiter: Waiter | None) -> Iterator[bytes]:
    beat_at = time.monotonic() + long_polls.HEARTBEAT_SECONDS
    while True:
        lines, has_more, ended = _look(call, game_id, after)
        if lines:
            numbered = enumerate(lines, after + 1)
            yield "".join(f"id: {seq}\ndata: {line}\n\n" for seq, line in numbered).encode()
            after += len(lines)
        del lines
        if has_more:
            continue
        if ended or waiter is None or call.ctx.waiters.closed:
            return
        if time.monotonic() >= beat_at:
            beat_at = time.monotonic() + long_polls.HEARTBEAT_SECONDS
            yield b": beat\n\n"
        if not long_polls.sleep(call.environ, waiter, beat_at - time.monotonic()):
            return


def _look(call: Call, game_id: str, after: int) -> tuple[list[str], bool, bool]:
    """The next events, whether more follow, and whether the game has ended."""
    with call.ctx.waiters.turn_to_look():
        call.caller = dispatch.identify(call.ctx, call.environ)
        game = read_game(call.ctx, game_id, call.reader)
        return (*events_after(call.ctx, game, after), game.state.ended)
