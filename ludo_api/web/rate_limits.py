"""Requests a minute, counted by application, by player, or failing both by address."""

import logging
import re
from collections import Counter
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import Any
from wsgiref.types import WSGIEnvironment

from limits.storage import RedisStorage

from ludo_api.errors import Refusal
from ludo_api.game.times import SECOND_MS
from ludo_api.service.auth import Caller
from ludo_api.service.context import Context
from ludo_api.settings import Settings

log = logging.getLogger(__name__)

WINDOW_SECONDS = 60
STORAGE_SECONDS = 0.5
STORAGE_REST_SECONDS = 10
IPV6_PREFIX = 64  # what one subscriber is given
_CHARGED = "ludo.charged"
_WITH_PORT = re.compile(r"([0-9.]+):[0-9]+|\[(.+)\](?::[0-9]+)?")  # as some proxies write it


class RateLimits:
    """Counts in this process, unless a shared store is set and can be reached."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._shared = _shared_store(ctx.settings)
        self._shared_rests_until = 0
        self._window = 0
        self._counts: Counter[str] = Counter()

    def charge(self, environ: WSGIEnvironment, caller: Caller, cost: int) -> None:
        """A request that is held and looked at again pays once."""
        settings = self._ctx.settings
        if not settings.rate_limits or environ.get(_CHARGED):
            return
        environ[_CHARGED] = True
        if caller.application_id:
            who, allowed = caller.application_id, settings.rate_limit_application
        elif caller.player_id:
            who, allowed = caller.player_id, settings.rate_limit_player
        else:
            who, allowed = client_address(environ, settings), settings.rate_limit_address
        now = self._ctx.clock() // SECOND_MS
        if self._count(who, min(cost, allowed), now) > allowed:
            left = WINDOW_SECONDS - now % WINDOW_SECONDS
            detail = f"Wait {left} s. To follow a game with few requests, use ?wait=."
            raise Refusal("rate_limited", detail, retry_after=left)

    def _count(self, who: str, cost: int, now: int) -> int:
        window = now // WINDOW_SECONDS
        if self._shared and now >= self._shared_rests_until:
            try:
                return self._shared.incr(f"ludo/{window}/{who}", 2 * WINDOW_SECONDS, amount=cost)
            except Exception as error:  # Games must go on without it.
                self._shared_rests_until = now + STORAGE_REST_SECONDS
                log.warning("the rate limit store failed: %s", type(error).__name__)
        if window != self._window:
            self._window, self._counts = window, Counter()
        self._counts[who] += cost
        return self._counts[who]


def client_address(environ: WSGIEnvironment, settings: Settings) -> str:
    """The nearest address that is no trusted proxy's. Those further off may be invented."""
    client = _parsed(environ.get("REMOTE_ADDR") or "127.0.0.1")  # A Unix socket has none.
    hops = environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
    while client and hops and any(client in proxies for proxies in settings.trusted_proxies):
        further = _parsed(hops.pop())
        if further is None:
            break
        client = further
    if isinstance(client, IPv6Address):
        return str(IPv6Network((int(client), IPV6_PREFIX), strict=False))
    return str(client)


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    with_port = _WITH_PORT.fullmatch(text.strip())
    try:
        address = ip_address(with_port[1] or with_port[2] if with_port else text.strip())
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def _shared_store(settings: Settings) -> RedisStorage | None:
    if not (settings.rate_limits and settings.rate_limit_storage):
        return None
    timeouts: dict[str, Any] = {
        "socket_timeout": STORAGE_SECONDS,
        "socket_connect_timeout": STORAGE_SECONDS,
    }
    return RedisStorage(settings.rate_limit_storage, **timeouts)
