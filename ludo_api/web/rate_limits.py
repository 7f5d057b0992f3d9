"""Work a minute, counted by application, by player, or failing both by address."""

import logging
import math
import re
import time
from collections import Counter
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import Any
from wsgiref.types import WSGIEnvironment

from limits import RateLimitItemPerMinute
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter

from ludo_api.errors import Refusal
from ludo_api.game.times import SECOND_MS
from ludo_api.service import work
from ludo_api.service.auth import Caller
from ludo_api.service.concurrency import Pace, Queues
from ludo_api.service.context import Context
from ludo_api.settings import Settings

log = logging.getLogger(__name__)

WINDOW_SECONDS = 60
QUICKEST_SPENDING_SECONDS = 30
"""A large allowance quickens the pace of requests, so that it can be spent in this time."""
LONGEST_REQUEST_SECONDS = 0.05
"""The most pace that a request's fixed cost books. A high one stands for more than CPU time."""
STORAGE_SECONDS = 0.5
STORAGE_REST_SECONDS = 10
IPV6_PREFIX = 64  # what one subscriber is given
_CHARGED = "ludo.charged"
_WITH_PORT = re.compile(r"([0-9.]+):[0-9]+|\[(.+)\](?::[0-9]+)?")  # as some proxies write it


class RateLimits:
    """Counts in this process, unless a shared store is set and can be reached."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._shared = _shared_limiter(ctx.settings)
        self._shared_rests_until = 0
        self._window = 0
        self._counts: Counter[str] = Counter()
        self._pace = Pace()
        self._requests = Queues(work.REQUESTS_AT_ONCE)

    def charge(self, environ: WSGIEnvironment, caller: Caller, cost: int) -> work.Bill | None:
        """Count a request, wait for its caller's pace, and return the bill for its further work.

        A request that is held and looked at again pays `cost` once.
        """
        settings = self._ctx.settings
        if not settings.rate_limits:
            return None
        if caller.application_id:
            who, allowed = caller.application_id, settings.rate_limit_application
        elif caller.player_id:
            who, allowed = caller.player_id, settings.rate_limit_player
        else:
            who, allowed = client_address(environ, settings), settings.rate_limit_address
        seconds = 0.0
        if not environ.get(_CHARGED):
            environ[_CHARGED] = True
            self._admit(who, min(cost, allowed), allowed)
            each = min(work.UNIT_SECONDS, QUICKEST_SPENDING_SECONDS / allowed)
            seconds = min(cost * each, LONGEST_REQUEST_SECONDS)
        # An application's players share its allowance, but none of them waits for another.
        paced = caller.player_id or who
        work.keep_pace(self._pace, paced, seconds)
        return work.Bill(
            paced,
            self._pace,
            self._requests,
            count=lambda units: self._hit(who, units, allowed),
            check=lambda: self._admit(who, 0, allowed),
        )

    def count_guess(self, environ: WSGIEnvironment, what: str, allowed: int) -> None:
        """Count a try at a short code against the address, whichever account it comes from."""
        settings = self._ctx.settings
        who = f"{what}:{client_address(environ, settings)}"
        if settings.rate_limits and (wait := self._hit(who, 1, allowed)):
            detail = f"This address has tried {allowed} {what} in a minute. Wait {wait} s."
            raise Refusal("rate_limited", detail, retry_after=wait)

    def _admit(self, who: str, cost: int, allowed: int) -> None:
        if wait := self._hit(who, cost, allowed):
            detail = f"Wait {wait} s. To follow a game with few requests, use ?wait=."
            raise Refusal("rate_limited", detail, retry_after=wait)

    def _hit(self, who: str, cost: int, allowed: int) -> int:
        """Count a request. Returns the seconds to wait, or 0 if it is within the allowance."""
        now = self._ctx.clock() // SECOND_MS
        if self._shared and now >= self._shared_rests_until:
            limit = RateLimitItemPerMinute(allowed, namespace="ludo")
            try:
                if self._shared.hit(limit, who, cost=cost):
                    return 0
                reset_time = self._shared.get_window_stats(limit, who).reset_time
                return max(1, math.ceil(reset_time - time.time()))
            except Exception as error:  # Games must go on without it.
                self._shared_rests_until = now + STORAGE_REST_SECONDS
                log.warning("the rate limit store failed: %s", type(error).__name__)
        # The MemoryStorage of `limits` walks all its keys a hundred times a second. That costs 0.1
        # ms a request with few callers and 0.4 ms with 10,000, which is as much as an idle poll.
        window, elapsed = divmod(now, WINDOW_SECONDS)
        if window != self._window:
            self._window, self._counts = window, Counter()
        self._counts[who] += cost
        return 0 if self._counts[who] <= allowed else WINDOW_SECONDS - elapsed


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


def _shared_limiter(settings: Settings) -> FixedWindowRateLimiter | None:
    if not (settings.rate_limits and settings.rate_limit_storage):
        return None
    timeouts: dict[str, Any] = {
        "socket_timeout": STORAGE_SECONDS,
        "socket_connect_timeout": STORAGE_SECONDS,
    }
    return FixedWindowRateLimiter(RedisStorage(settings.rate_limit_storage, **timeouts))
