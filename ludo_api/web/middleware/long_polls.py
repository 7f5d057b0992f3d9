"""Long polls. A held request sleeps outside Flask, and is dispatched afresh at each wake.

So it holds little memory and no connection, and its token and access are checked each time.
"""

import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent

from ludo_api.errors import Refusal
from ludo_api.service.auth import ID_PATTERN
from ludo_api.service.context import Context
from ludo_api.service.waiters import Waiter
from ludo_api.web.operations import Call
from ludo_api.web.replies import problem_reply

HEARTBEAT_SECONDS = 15
_HOLD = "ludo.hold"
_POLLED_PATH = re.compile(f"/v1/(games/{ID_PATTERN}(/events)?|me/inbox|me/games)")


class Hold:
    __slots__ = ("idle", "until", "waiter")

    def __init__(self) -> None:
        self.waiter: Waiter | None = None
        self.until: float | None = None
        self.idle = False


def subscribe(call: Call, topic: str) -> None:
    """Call it before reading, so that a change just after the read still wakes the request."""
    hold: Hold | None = call.environ.get(_HOLD)
    if hold and hold.until is None and call.query.get("wait"):
        hold.until = time.monotonic() + call.query["wait"]
        hold.waiter = enter(call, topic)


def nothing_new(call: Call) -> None:
    """The answer being made is to be sent only once the wait is over."""
    if hold := call.environ.get(_HOLD):
        hold.idle = True


def enter(call: Call, topic: str) -> Waiter | None:
    call.ctx.signals.listen()
    return call.ctx.waiters.enter(topic, call.caller.player_id)


def sleep(environ: WSGIEnvironment, waiter: Waiter, seconds: float) -> bool:
    """Returns False if the client has hung up, which under gunicorn shows at once."""
    client = environ.get("gunicorn.socket")
    if client is None:
        waiter.sleep(seconds)
        return True
    readable = gevent.get_hub().loop.io(client.fileno(), 1)
    connected = True

    def hung_up() -> None:
        nonlocal connected
        connected = False
        readable.stop()
        waiter.ring()

    readable.start(hung_up)
    try:
        waiter.sleep(seconds)
        return connected
    finally:
        readable.stop()
        readable.close()


class LongPolls:
    def __init__(self, app: WSGIApplication, ctx: Context) -> None:
        self._app = app
        self._waiters = ctx.waiters

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not _may_wait(environ):
            return self._app(environ, start_response)
        hold = environ[_HOLD] = Hold()
        try:
            body = self._attempt(environ, hold, start_response)
            while body is None:
                assert hold.waiter
                assert hold.until
                if not sleep(
                    environ, hold.waiter, min(hold.until - time.monotonic(), HEARTBEAT_SECONDS)
                ):
                    hold.until = 0
                body = self._attempt(environ, hold, start_response)
            return body
        except Refusal as refusal:
            return problem_reply(refusal)(environ, start_response)
        finally:
            if hold.waiter:
                self._waiters.leave(hold.waiter)

    def _attempt(
        self, environ: WSGIEnvironment, hold: Hold, start_response: StartResponse
    ) -> Iterable[bytes] | None:
        started: list[Any] = []
        hold.idle = False
        with self._waiters.turn_to_look():
            body = self._app(environ, lambda *given: started.extend(given))  # type: ignore[arg-type]
        time_left = (hold.until or 0) > time.monotonic()
        if hold.idle and hold.waiter and time_left and not self._waiters.closed:
            return None
        start_response(*started)
        return body


def _may_wait(environ: WSGIEnvironment) -> bool:
    """Only these take turns to look. A slow route that took one would hold up every waiter."""
    path = environ["PATH_INFO"]
    is_poll = "wait=" in environ.get("QUERY_STRING", "") and _POLLED_PATH.fullmatch(path)
    return environ["REQUEST_METHOD"] == "GET" and bool(is_poll or path.endswith("/stream"))
