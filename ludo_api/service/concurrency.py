"""Letting costly work through a little at a time, so that much of it cannot crowd out play."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ludo_api.errors import Refusal

WAIT_SECONDS = 20
RETRY_AFTER_SECONDS = 5


class ConcurrencyLimit:
    def __init__(
        self, at_once: int = 1, why_full: str = "The server is busy with other long games."
    ) -> None:
        self._places = threading.Semaphore(at_once)
        self._why_full = why_full

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._places.acquire(timeout=WAIT_SECONDS):
            detail = f"{self._why_full} Try again shortly."
            raise Refusal("unavailable", detail, retry_after=RETRY_AFTER_SECONDS)
        try:
            yield
        finally:
            self._places.release()


BREATH_SECONDS = 0.005


def breather() -> Callable[[], None]:
    """A function for long computations to call often. Now and then it lets others run."""
    last = time.monotonic()

    def breathe() -> None:
        nonlocal last
        if time.monotonic() - last > BREATH_SECONDS:
            time.sleep(0.001)  # With 0, gevent would not look at the sockets.
            last = time.monotonic()

    return breathe
