"""Telling other processes that something was committed.

A signal names topics, which are ids of games and players. It is only a hint: whoever is woken
reads the database, and whoever misses one catches up at the next heartbeat.
"""

import logging
import secrets
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from contextlib import closing

import sqlalchemy as sa

from ludo_api.store.db import raw
from ludo_api.store.db.connections import SQLITE, Database, Unavailable, first_line
from ludo_api.store.tables import signals

log = logging.getLogger(__name__)

Wake = Callable[[Collection[str] | None], None]
"""Takes topics, or None where signals may have been missed and everybody should look."""

CHANNEL = "ludo_api"
POLL_SECONDS = 0.015
RECONNECT_SECONDS = 0.5
PING_SECONDS = 2
GATHER_SECONDS = 0.025  # after one NOTIFY, before the next
TOPICS_PER_NOTIFY = 250  # a payload holds 8,000 bytes
KEPT_SIGNALS = 1000
TRIAL_BYTES = 64 * 1024  # more than a move writes

_NEWEST = sa.select(sa.func.max(signals.c.id))
_SINCE = signals.select().where(signals.c.id > sa.bindparam("after")).order_by(signals.c.id)
_INSERT = signals.insert().values(message=sa.bindparam("message"))
_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("message", type_=sa.Text)))


class Signals(ABC):
    def __init__(self, db: Database, wake: Wake) -> None:
        self._db = db
        self._wake = wake
        self._sender = secrets.token_hex(4)  # Our own waiters are woken directly.
        self._closed = threading.Event()
        self._threads: dict[str, threading.Thread] = {}

    def writes(self, topics: Collection[str]) -> list[raw.Write]:
        """What to write inside the transaction."""
        return []

    def committed(self, topics: Collection[str]) -> None:
        """Wake whoever waits on `topics`, once the transaction has committed."""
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
                log.warning("lost the signals of other processes: %s", first_line(error))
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

    def writes(self, topics: Collection[str]) -> list[raw.Write]:
        return [raw.Write(_INSERT, {"message": self._message(topics)})] if topics else []

    def _listen(self) -> None:
        last = self._db.execute(_NEWEST).scalar() or 0
        self._wake(None)
        while not self._closed.wait(POLL_SECONDS):
            for signal_id, message in raw.read(self._db, _SINCE, after=last):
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
                raw.read(self._db, _NOTIFY, message=self._message(topics))
            except Unavailable:
                self._unsent.update(topics)
                self._has_unsent.set()
                return False
        return True

    def _listen(self) -> None:
        with closing(self._db.connect_unpooled()) as listener:
            listener.execute(f"LISTEN {CHANNEL}")
            self._wake(None)
            while not self._closed.is_set():
                for notification in listener.notifies(timeout=PING_SECONDS):
                    self._heard(notification.payload)
                listener.execute(f"LISTEN {CHANNEL}")  # A dead link shows only when it is used.


def signals_for(db: Database, wake: Wake) -> Signals:
    return (SqliteSignals if db.name == SQLITE else PostgresSignals)(db, wake)


def try_writing(conn: sa.Connection) -> None:
    """Make a write that needs the lock and room on the disk, and leaves nothing behind."""
    message = secrets.token_hex(TRIAL_BYTES // 2)
    conn.execute(_INSERT, {"message": message})
    conn.execute(signals.delete().where(signals.c.message == message))


def prune(conn: sa.Connection) -> None:
    """Delete all but the newest signals."""
    conn.execute(signals.delete().where(signals.c.id < _NEWEST.scalar_subquery() - KEPT_SIGNALS))
