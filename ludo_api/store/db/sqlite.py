"""Waiting for SQLite's locks cooperatively.

SQLite's own busy timeout sleeps in C, which would freeze every greenlet of the process.
"""

import fcntl
import os
import sqlite3
import threading
import time
from contextlib import ExitStack
from typing import Any, Self

WAIT_SECONDS = 5
_PAUSE_SECONDS = 0.001


class PatientCursor(sqlite3.Cursor):
    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        """Run a statement, sleeping between tries while another process holds the lock."""
        give_up_at = None
        while True:
            try:
                return super().execute(sql, parameters)
            except sqlite3.OperationalError as error:
                give_up_at = give_up_at or time.monotonic() + WAIT_SECONDS
                busy = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
                if not busy or time.monotonic() > give_up_at:
                    raise
            time.sleep(_PAUSE_SECONDS)


class PatientConnection(sqlite3.Connection):
    def cursor(self, factory: Any = PatientCursor) -> Any:
        return super().cursor(factory)


CONNECT = {"factory": PatientConnection, "timeout": 0, "check_same_thread": False}
SETUP = (
    "PRAGMA fullfsync = ON",  # On macOS, a plain fsync leaves a commit in the drive's cache.
    "PRAGMA journal_mode = WAL",
    "PRAGMA synchronous = FULL",
    "PRAGMA secure_delete = ON",  # An erased name does not linger in a free page.
)


class WriteLock:
    """Lets one writer at a time at a database, from before its BEGIN until after its COMMIT.

    Within a process writers queue, which is cheaper and fairer than polling. Between processes
    they lock a file, because SQLite releases its own lock before the checkpoint that may end a
    COMMIT, and until 3.51.3 another process's commit at that moment could be lost.
    """

    def __init__(self, database_path: str) -> None:
        self._path = f"{database_path}-turn"
        self._queue = threading.Lock()

    def acquire(self) -> ExitStack:
        """Take the lock, and return what releases it. Raises OSError, such as TimeoutError."""
        if not self._queue.acquire(timeout=WAIT_SECONDS):
            raise TimeoutError("the queue of writers is not moving")
        with ExitStack() as held:
            held.callback(self._queue.release)
            descriptor = os.open(self._path, os.O_RDONLY | os.O_CREAT, 0o644)
            held.callback(os.close, descriptor)
            _lock_file(descriptor)
            return held.pop_all()


def _lock_file(descriptor: int) -> None:
    give_up_at = time.monotonic() + WAIT_SECONDS
    while time.monotonic() < give_up_at:
        try:
            return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(_PAUSE_SECONDS)
    raise TimeoutError("another process is not finishing its write")
