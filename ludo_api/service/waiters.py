"""The requests of this process that sleep until a game or a player's affairs change."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, TypeVar, cast

from ludo_api.service import work
from ludo_api.service.concurrency import ConcurrencyLimit, Queues, busy, cooperative_yield

T = TypeVar("T")

CROWD = 4
"""This many waiters on one topic share their reads. For fewer it is not worth the memory."""
_TOO_MANY = "Too many waiting requests came at once."

_OWNER_PREFIX = "owner:"


def owner_topic(owner: str) -> str:
    """The topic that wakes all of one owner's waiters, whatever they wait for."""
    return _OWNER_PREFIX + owner


class Waiter:
    """A ring that comes before the sleep is kept, so none is lost between a read and the sleep."""

    __slots__ = ("_bell", "owner", "topic", "woken_at")

    def __init__(self, topic: str, owner: str | None) -> None:
        self.topic = topic
        self.owner = owner
        self.woken_at = time.monotonic()  # A read that began before this may lack its news.
        self._bell = threading.Lock()  # An Event takes several times the memory.
        self._bell.acquire()

    def ring(self) -> None:
        self.woken_at = time.monotonic()
        with suppress(RuntimeError):
            self._bell.release()

    def sleep(self, seconds: float) -> bool:
        """Whether it was rung."""
        if not (rung := self._bell.acquire(timeout=max(seconds, 0))):
            self.woken_at = time.monotonic()
        return rung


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
        self._shared: dict[str, dict[str, tuple[Hashable, float, Any]]] = {}
        self._queues = Queues(refusal=lambda: busy(_TOO_MANY))
        self._last_queue: Hashable = None
        self._let_others_run = cooperative_yield()
        self.reading = ConcurrencyLimit(most_reading, _TOO_MANY)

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
                self._shared.pop(waiter.topic, None)
            self._count(waiter.owner, -1)

    def read_slot(self, queue: Hashable) -> AbstractContextManager[None]:
        """Waiters read the database a few at a time, so that they leave connections for moves.

        They come in crowds: when a game that many watch changes, and when another server stops.
        Those of one `queue` go one by one, so that a crowd holds up nobody outside it.
        """
        return work.holding(lambda: self._slot(queue))

    def shared(self, waiter: Waiter | None, what: str, key: Hashable, read: Callable[[], T]) -> T:
        """What `read` gives, or gave for the same `key` to another waiter since this one woke."""
        if waiter is None or len(self._by_topic[waiter.topic]) < CROWD:
            return read()
        kept = self._shared.setdefault(waiter.topic, {})
        if what in kept:
            kept_key, began_at, found = kept[what]
            if kept_key == key and began_at > waiter.woken_at:
                return cast(T, found)
        began_at, fresh = time.monotonic(), read()
        if what not in kept or kept[what][1] < began_at:  # A later read may have ended sooner.
            kept[what] = key, began_at, fresh
        return fresh

    def wake(self, topics: Collection[str] | None) -> None:
        """None wakes everybody."""
        for topic in list(self._by_topic) if topics is None else topics:
            for waiter in self._listening_to(topic):
                waiter.ring()

    def close(self) -> None:
        """Wake everybody, and take no more."""
        self.closed = True
        self.wake(None)

    @contextmanager
    def _slot(self, queue: Hashable) -> Iterator[None]:
        with self._queues.turn(queue):
            with self.reading.slot():
                yield
            # On SQLite no read yields, so a crowd would be served in a row and never queue.
            is_in_a_row, self._last_queue = queue == self._last_queue, queue
            if is_in_a_row and self._queues.length(queue) == 1:
                self._let_others_run()

    def _listening_to(self, topic: str) -> list[Waiter]:
        if not topic.startswith(_OWNER_PREFIX):
            return list(self._by_topic.get(topic, ()))
        owner = topic.removeprefix(_OWNER_PREFIX)
        if owner not in self._by_owner:
            return []
        with self._lock:  # This is rare, so it walks them all and no index is kept.
            return [w for crowd in self._by_topic.values() for w in crowd if w.owner == owner]

    def _count(self, owner: str | None, change: int) -> None:
        self.count += change
        self._by_owner[owner] += change
        if not self._by_owner[owner]:
            del self._by_owner[owner]
        self.on_count(self.count)
