"""Telling other processes that something was committed.

A signal names topics, which are ids of games and players. It is only a hint: whoever is woken
reads the database, and whoever misses one catches up at the next beat.
"""

import logging
import secrets
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from contextlib import closing

import sqlalchemy as sa

from ludo_api.store.db.connections import Connection, Database, Unavailable
from ludo_api.store.db.statements import SQLITE, Statement, Step, param
from ludo_api.store.tables import signals

log = logging.getLogger(__name__)

Wake = Callable[[Collection[str] | None], None]
"""Takes topics, or None where signals may have been missed and everybody should look."""

CHANNEL = "ludo_api"
POLL_SECONDS = 0.015
RECONNECT_SECONDS = 0.5
PING_SECONDS = 5
GATHER_SECONDS = 0.025  # after one NOTIFY, before the next
TOPICS_PER_NOTIFY = 250  # a payload holds 8,000 bytes
KEPT_SIGNALS = 1000
TRIAL_BYTES = 64 * 1024  # more than a move writes

_NEWEST = sa.select(sa.func.max(signals.c.id))
_LAST = Statement(_NEWEST)
_SINCE = Statement(signals.select().where(signals.c.id > param("after")).order_by(signals.c.id))
_INSERT = Statement(signals.insert().values(message=param("message")))
_DELETE = Statement(signals.delete().where(signals.c.message == param("message")))
_PRUNE = Statement(signals.delete().where(signals.c.id < _NEWEST.scalar_subquery() - KEPT_SIGNALS))
_NOTIFY = Statement(sa.select(sa.func.pg_notify(CHANNEL, param("message", sa.Text))))


class Signals(ABC):
    def __init__(self, db: Database, wake: Wake) -> None:
        self._db = db
        self._wake = wake
        self._sender = secrets.token_hex(4)  # Our own waiters are woken directly.
        self._closed = threading.Event()
        self._threads: dict[str, threading.Thread] = {}

    def steps(self, topics: Collection[str]) -> list[Step]:
        """What to write inside the transaction."""
        return []

    def committed(self, topics: Collection[str]) -> None:
        self._wake(topics)

    def listen(self) -> None:
        """Start hearing other processes, if we do not yet."""
        self._run_once(self._keep_listening)

    def close(self) -> None:
        self._closed.set()

    @abstractmethod
    def _listen(self) -> None: ...

    def _keep_listening(self) -> None:
        while not self._closed.is_set():
            try:
                self._listen()
            except Unavailable:
                self._closed.wait(RECONNECT_SECONDS)
            except Exception as error:
                log.warning("lost the signals of other processes: %s", error)
                self._closed.wait(RECONNECT_SECONDS)

    def _run_once(self, loop: Callable[[], None]) -> None:
        if loop.__name__ not in self._threads:
            thread = threading.Thread(target=loop, name=loop.__name__, daemon=True)
            if self._threads.setdefault(loop.__name__, thread) is thread:
                thread.start()

    def _message(self, topics: Collection[str]) -> str:
        return " ".join((self._sender, *topics))

    def _heard(self, message: str) -> None:
        sender, *topics = message.split()
        if sender != self._sender:
            self._wake(topics)


class SqliteSignals(Signals):
    """SQLite's writers take turns, so rows of `signals` appear in the order of their ids."""

    def steps(self, topics: Collection[str]) -> list[Step]:
        return [Step(_INSERT, {"message": self._message(topics)})] if topics else []

    def _listen(self) -> None:
        last = self._db.value(_LAST) or 0
        self._wake(None)
        while not self._closed.wait(POLL_SECONDS):
            for signal_id, message in self._db.rows(_SINCE, after=last):
                if signal_id != last + 1:
                    self._wake(None)
                self._heard(message)
                last = signal_id


class PostgresSignals(Signals):
    """NOTIFY goes out after the commit and in batches: inside it, it makes commits queue."""

    def __init__(self, db: Database, wake: Wake) -> None:
        super().__init__(db, wake)
        self._unsent: set[str] = set()
        self._has_unsent = threading.Event()

    def committed(self, topics: Collection[str]) -> None:
        super().committed(topics)
        if topics:
            self._unsent.update(topics)
            self._has_unsent.set()
            self._run_once(self._keep_sending)

    def close(self) -> None:
        super().close()
        self._has_unsent.set()
        self._send()

    def _keep_sending(self) -> None:
        while self._has_unsent.wait() and not self._closed.is_set():
            self._has_unsent.clear()
            self._closed.wait(GATHER_SECONDS if self._send() else RECONNECT_SECONDS)

    def _send(self) -> bool:
        while self._unsent:
            topics = list(self._unsent)[:TOPICS_PER_NOTIFY]
            self._unsent.difference_update(topics)
            try:
                self._db.rows(_NOTIFY, message=self._message(topics))
            except Unavailable:
                self._unsent.update(topics)
                self._has_unsent.set()
                return False
        return True

    def _listen(self) -> None:
        with closing(self._db.connect_raw()) as raw:
            raw.execute(f"LISTEN {CHANNEL}")
            self._wake(None)
            while not self._closed.is_set():
                for notification in raw.notifies(timeout=PING_SECONDS):
                    self._heard(notification.payload)
                raw.execute(f"LISTEN {CHANNEL}")  # A dead link shows only when it is used.


def signals_for(db: Database, wake: Wake) -> Signals:
    return (SqliteSignals if db.name == SQLITE else PostgresSignals)(db, wake)


def try_writing(tx: Connection) -> None:
    """Needs the write lock and room on the disk, and leaves nothing behind."""
    message = secrets.token_hex(TRIAL_BYTES // 2)
    tx.run(_INSERT, message=message)
    tx.run(_DELETE, message=message)


def prune(tx: Connection) -> None:
    tx.run(_PRUNE)
