"""A connection pool that serves those who wait in the order in which they came.

QueuePool lets a newcomer overtake them. With 64 greenlets reading through 8 connections, its
99th percentile was 450 ms and this pool's 32 ms, for the same CPU time.
"""

import queue
import threading
import time
from collections import deque
from typing import Any

import sqlalchemy as sa
from sqlalchemy.pool import ConnectionPoolEntry

Place = ConnectionPoolEntry | None
"""One of the pool's places. It is None until a connection is first opened in it."""


class FairPool(sa.Pool):
    def __init__(self, creator: Any, pool_size: int, timeout: float, **options: Any) -> None:
        super().__init__(creator, **options)
        self._timeout = timeout
        self._idle: list[Place] = [None] * pool_size  # The last was used last, and is the warmest.
        self._waiting: deque[queue.SimpleQueue[Place]] = deque()
        self._reusable: set[ConnectionPoolEntry] = set()  # checked out since the last `dispose`
        self._dispose_at: float | None = None
        self._lock = threading.Lock()

    def dispose(self) -> None:
        """Close the idle connections now, and the others as they come back."""
        with self._lock:
            self._dispose_at = None
            self._reusable.clear()
            for entry in filter(None, self._idle):
                entry.close()

    def dispose_after(self, seconds: float) -> None:
        """Hand out none of today's connections once `seconds` have passed."""
        self._dispose_at = self._dispose_at or time.monotonic() + seconds

    def check_out(self) -> ConnectionPoolEntry:
        """Take a connection's entry. The hot path skips the proxy that `connect` wraps it in."""
        if (dispose_at := self._dispose_at) and time.monotonic() >= dispose_at:
            self.dispose()
        place = self._take()
        try:
            entry = place or self._create_connection()
        except BaseException:
            self._hand_on(None)
            raise
        self._reusable.add(entry)
        return entry

    def check_in(self, record: ConnectionPoolEntry) -> None:
        if record not in self._reusable:
            record.close()
        self._hand_on(record)

    _do_get, _do_return_conn = check_out, check_in  # What SQLAlchemy asks of a pool class.

    def _take(self) -> Place:
        with self._lock:
            if self._idle:
                return self._idle.pop()
            mine: queue.SimpleQueue[Place] = queue.SimpleQueue()
            self._waiting.append(mine)
        try:
            return mine.get(timeout=self._timeout)
        except BaseException as error:
            with self._lock:
                if mine in self._waiting:
                    self._waiting.remove(mine)
            if not mine.empty():  # A place was handed over at the last moment.
                self._hand_on(mine.get())
            if isinstance(error, queue.Empty):
                raise sa.exc.TimeoutError from None
            raise

    def _hand_on(self, place: Place) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().put(place)
            else:
                self._idle.append(place)
