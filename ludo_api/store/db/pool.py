"""Lending a few connections to many borrowers, first come first served.

SQLAlchemy's pool lets a newcomer overtake those who wait, which under load made the slowest
requests ten times slower than the median. It also costs more than an idle poll's statement.
"""

import threading
from collections import deque
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar


class Closable(Protocol):
    def close(self) -> None: ...


T = TypeVar("T", bound=Closable)


class _Ticket(Generic[T]):
    """A place in the queue. `called` is released once `item` has been handed over."""

    def __init__(self) -> None:
        self.item: T | None = None
        self.called = threading.Lock()
        self.called.acquire()


class Pool(Generic[T]):
    """Connections are opened when they are first needed. None stands for the right to open one."""

    def __init__(self, connect: Callable[[], T], size: int) -> None:
        self._connect = connect
        self._idle: list[T | None] = [None] * size  # The last was used last, and is the warmest.
        self._trusted: set[T] = set()
        self._queue: deque[_Ticket[T]] = deque()
        self._lock = threading.Lock()

    def borrow(self, seconds: float) -> T | None:
        """None if no connection comes free in time."""
        with self._lock:
            if self._idle:
                item, ticket = self._idle.pop(), None
            else:
                self._queue.append(ticket := _Ticket[T]())
        if ticket:
            if not self._await_turn(ticket, seconds):
                return None
            item = ticket.item
        return item or self._open()

    def give_back(self, item: T | None) -> None:
        with self._lock:
            kept = item if item in self._trusted else None
            if self._queue:
                ticket = self._queue.popleft()
                ticket.item = kept
                ticket.called.release()
            else:
                self._idle.append(kept)
        if item and not kept:
            item.close()

    def close_all(self) -> None:
        """Those on loan are closed when they come back. The pool can still open others."""
        with self._lock:
            idle, self._idle = self._idle, [None] * len(self._idle)
            self._trusted.clear()
        for item in filter(None, idle):
            item.close()

    def _await_turn(self, ticket: _Ticket[T], seconds: float) -> bool:
        called = False
        try:
            called = ticket.called.acquire(timeout=seconds)
        finally:
            if not called:
                self._leave_queue(ticket)
        return called

    def _leave_queue(self, ticket: _Ticket[T]) -> None:
        with self._lock:
            if ticket in self._queue:
                return self._queue.remove(ticket)
        return self.give_back(ticket.item)  # It was handed over at the last moment.

    def _open(self) -> T:
        try:
            item = self._connect()
        except BaseException:
            self.give_back(None)
            raise
        self._trusted.add(item)
        return item
