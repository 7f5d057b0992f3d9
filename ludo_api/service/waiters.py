"""The requests of this process that sleep until a game or a player's affairs change."""

import threading
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress

from ludo_api.service.concurrency import ConcurrencyLimit


class Waiter:
    """A ring that comes before the sleep is kept, so none is lost between a read and the sleep."""

    __slots__ = ("_bell", "owner", "topic")

    def __init__(self, topic: str, owner: str | None) -> None:
        self.topic = topic
        self.owner = owner
        self._bell = threading.Lock()  # An Event takes several times the memory.
        self._bell.acquire()

    def ring(self) -> None:
        with suppress(RuntimeError):
            self._bell.release()

    def sleep(self, seconds: float) -> bool:
        """Whether it was rung."""
        return self._bell.acquire(timeout=max(seconds, 0))


class Waiters:
    def __init__(self, most: int, most_per_owner: int, most_reading: int) -> None:
        self.count = 0
        self.closed = False
        self.on_count: Callable[[int], None] = lambda count: None
        self._most = most
        self._most_per_owner = most_per_owner
        self._by_topic: dict[str, set[Waiter]] = {}
        self._by_owner: Counter[str | None] = Counter()
        self._lock = threading.Lock()
        # Waiters read the database a few at a time, so that they leave connections for moves.
        # They come in crowds: when a game that many watch changes, and when another server stops.
        self.read_slot = ConcurrencyLimit(
            most_reading, "Too many waiting requests came at once."
        ).slot

    def enter(
        self, topic: str, owner: str | None, *, is_application: bool = False
    ) -> Waiter | None:
        """None where there is no room.

        Those with no `owner` share half of it. An application, which follows many people's games,
        may have a quarter.
        """
        share = self._most_per_owner if owner else (self._most + 1) // 2
        if is_application:
            share = max(share, self._most // 4)
        with self._lock:
            if self.closed or self.count >= self._most or self._by_owner[owner] >= share:
                return None
            waiter = Waiter(topic, owner)
            self._by_topic.setdefault(topic, set()).add(waiter)
            self._count(owner, 1)
        return waiter

    def leave(self, waiter: Waiter) -> None:
        with self._lock:
            self._by_topic[waiter.topic].remove(waiter)
            if not self._by_topic[waiter.topic]:
                del self._by_topic[waiter.topic]
            self._count(waiter.owner, -1)

    def wake(self, topics: Collection[str] | None) -> None:
        """None wakes everybody."""
        for topic in list(self._by_topic) if topics is None else topics:
            for waiter in list(self._by_topic.get(topic, ())):
                waiter.ring()

    def close(self) -> None:
        """Wake everybody, and take no more."""
        self.closed = True
        self.wake(None)

    def _count(self, owner: str | None, change: int) -> None:
        self.count += change
        self._by_owner[owner] += change
        if not self._by_owner[owner]:
            del self._by_owner[owner]
        self.on_count(self.count)
