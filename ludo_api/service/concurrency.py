"""Keeping costly work from crowding out play: concurrency limits, threads and yields."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from gevent import monkey
from gevent.threadpool import ThreadPool

from ludo_api.errors import Refusal

T = TypeVar("T")

WAIT_SECONDS = 20
RETRY_AFTER_SECONDS = 5
INLINE_EVENTS = 300
COMPUTE_THREADS = 3  # One for a review, one for a long record, and one for all shorter work.
GIL_SWITCH_SECONDS = 0.0002
YIELD_SECONDS = 0.005


class ConcurrencyLimit:
    def __init__(
        self, at_once: int = 1, why_full: str = "The server is busy with other long games."
    ) -> None:
        self._slots = threading.Semaphore(at_once)
        self._why_full = why_full

    @contextmanager
    def slot(self) -> Iterator[None]:
        """Hold one of the slots for the block. Refuses with 503 if none comes free in time."""
        if not self._slots.acquire(timeout=WAIT_SECONDS):
            detail = f"{self._why_full} Try again shortly."
            raise Refusal("unavailable", detail, retry_after=RETRY_AFTER_SECONDS)
        try:
            yield
        finally:
            self._slots.release()


def off_loop(compute: Callable[[], T], *, events: int | None = None) -> T:
    """Run a pure computation on a native thread, so that gevent's loop goes on serving.

    `events` is the length of the log that it works through, if known: a short one is run inline.
    `compute` must not touch the database or anything else that belongs to the loop.
    """
    is_short = events is not None and events <= INLINE_EVENTS
    if is_short or not monkey.is_module_patched("threading"):  # Then there is no loop to block.
        return compute()

    def attempt() -> T | Exception:
        try:
            return compute()
        except Exception as error:  # gevent would print a traceback for one that left the thread.
            return error

    outcome: T | Exception = _threads().apply(attempt)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


@cache
def _threads() -> ThreadPool:
    """A pool apart from the hub's, where computations would hold up DNS look-ups."""
    # The loop gives up the GIL at every system call, and waits this long to have it back.
    sys.setswitchinterval(GIL_SWITCH_SECONDS)
    return ThreadPool(COMPUTE_THREADS)


def cooperative_yield() -> Callable[[], None]:
    """A function for a long loop to call at each step. Every few milliseconds it lets others run.

    It is for loops that use the database, which `off_loop` cannot take.
    """
    last = time.monotonic()

    def let_others_run() -> None:
        nonlocal last
        if time.monotonic() - last > YIELD_SECONDS:
            time.sleep(0.001)  # With 0, gevent would not look at the sockets.
            last = time.monotonic()

    return let_others_run
