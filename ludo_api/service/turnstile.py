"""Letting long computations through one at a time, so that many cannot crowd out play."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from ludo_api.errors import Refusal

WAIT_SECONDS = 20
RETRY_AFTER_SECONDS = 5


class Turnstile:
    def __init__(self) -> None:
        self._lock = threading.Lock()

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._lock.acquire(timeout=WAIT_SECONDS):
            detail = "The server is busy with other long games. Try again shortly."
            raise Refusal("unavailable", detail, retry_after=RETRY_AFTER_SECONDS)
        try:
            yield
        finally:
            self._lock.release()
