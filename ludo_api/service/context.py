"""What every use case is handed: the database, the clock, fresh dice and the way to wake others."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from ludo_api.service.concurrency import ConcurrencyLimit
from ludo_api.service.waiters import Waiters
from ludo_api.settings import Settings
from ludo_api.store.db.connections import Connection, Database, Unavailable
from ludo_api.store.db.pubsub import Signals
from ludo_api.store.db.statements import Step


@dataclass(slots=True)
class Context:
    settings: Settings
    db: Database
    waiters: Waiters
    signals: Signals
    clock: Callable[[], int]
    new_dice_secret: Callable[[], bytes]
    reviewing: ConcurrencyLimit = field(default_factory=ConcurrencyLimit)
    reading_records: ConcurrencyLimit = field(default_factory=ConcurrencyLimit)
    doubts_writes: bool = False  # One has failed since the readiness probe last made its own.

    def write(self, steps: Sequence[Step], topics: Collection[str] = ()) -> None:
        """Commit `steps` as `Database.write` does, then wake whoever waits on `topics`."""
        try:
            self.db.write([*steps, *self.signals.steps(topics)])
        except Unavailable:
            self.doubts_writes = True
            raise
        self.signals.committed(topics)

    @contextmanager
    def transaction(self, topics: Collection[str] = ()) -> Iterator[Connection]:
        """`topics` is read at the end, so the block may add to it."""
        try:
            with self.db.transaction() as tx:
                yield tx
                tx.run_all(self.signals.steps(topics))
        except Unavailable:
            self.doubts_writes = True
            raise
        self.signals.committed(topics)

    def close(self) -> None:
        self.waiters.close()
        self.signals.close()
        self.db.close()
