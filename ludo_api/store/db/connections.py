"""Connections and transactions, and what the two databases need to keep a commit safe."""

import fcntl
import logging
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any, TypeVar

import sqlalchemy as sa

from ludo_api.errors import Refusal, SetupError
from ludo_api.store.db.pool import Pool
from ludo_api.store.db.statements import (
    POSTGRESQL,
    SQLITE,
    Params,
    Row,
    Statement,
    Step,
    driver_name,
)

log = logging.getLogger(__name__)
T = TypeVar("T")

WAIT_SECONDS = 5  # for a connection, and for a lock
STATEMENT_SECONDS = 30
RETRY_AFTER_SECONDS = 1
_BUSY_PAUSE_SECONDS = 0.001
_KEPT_CURSORS = 32

_SQLITE_SETUP = (
    "PRAGMA journal_mode = WAL",
    "PRAGMA synchronous = FULL",
    "PRAGMA secure_delete = ON",  # an erased name does not linger in a free page
)
_POSTGRESQL_SETUP = (
    f"SET lock_timeout = '{WAIT_SECONDS}s'; SET statement_timeout = '{STATEMENT_SECONDS}s'; "
    f"SET idle_in_transaction_session_timeout = '{STATEMENT_SECONDS}s'; "
    "SET jit = off",  # Compiling a plan takes longer than any statement of ours.
)
_POSTGRESQL_CONNECT = {
    "connect_timeout": WAIT_SECONDS,
    "application_name": "ludo-api",
    "client_encoding": "utf8",
    "keepalives_idle": 30,
    "keepalives_interval": 5,
    "tcp_user_timeout": STATEMENT_SECONDS * 1000,
}
_LOST_A_RACE = ("23505", "40001", "40P01")  # unique violation, serialization failure, deadlock


class Conflict(Exception):
    """Another writer came first, and nothing was stored. Look again and decide again."""


class Unavailable(Refusal):
    """`cause` is for the operator; clients are not told it."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            "unavailable",
            "The database cannot be used just now. Try again shortly, with the same "
            "Idempotency-Key if this was a change.",
            retry_after=RETRY_AFTER_SECONDS,
        )
        self.cause = cause


class Connection:
    """One borrowed connection. Every statement of the application goes through `execute`."""

    def __init__(self, database: str, raw: Any) -> None:
        self.database = database
        self._raw = raw
        # A psycopg cursor that runs the same statement again keeps what it learned of its types.
        self._runner = lru_cache(_KEPT_CURSORS)(lambda sql: partial(raw.cursor().execute, sql))

    def execute(self, sql: str, values: Sequence[Any] = ()) -> Any:
        if self.database == SQLITE:
            return _patiently(self._raw, sql, values)
        return self._runner(sql)(values or None)

    def rows(self, statement: Statement, /, **params: Any) -> list[Row]:
        rows: list[Row] = self.execute(*statement.bind(self.database, params)).fetchall()
        return rows

    def row(self, statement: Statement, /, **params: Any) -> Row | None:
        return next(iter(self.rows(statement, **params)), None)

    def value(self, statement: Statement, /, **params: Any) -> Any:
        row = self.row(statement, **params)
        return None if row is None else row[0]

    def run(self, statement: Statement, /, **params: Any) -> int:
        """Returns how many rows it changed."""
        changed: int = self.execute(*statement.bind(self.database, params)).rowcount
        return changed

    def run_all(self, steps: Iterable[Step]) -> None:
        for statement, params in steps:
            self.run(statement, **params)

    def close(self) -> None:
        self._raw.close()


class Database:
    """Reads borrow a connection for one statement, so nothing that waits can be holding one."""

    def __init__(self, url: str, pool_size: int = 8) -> None:
        self.url = parse_url(url)
        self.name = self.url.get_backend_name()
        self.engine = _engine(self.url)
        self._pool = Pool(lambda: Connection(self.name, self.connect_raw()), pool_size)
        self._driver_error = self.engine.dialect.loaded_dbapi.Error
        # SQLite has one writer. Queueing here is cheaper and fairer than polling its lock.
        self._write_turn = threading.Lock() if self.name == SQLITE else None

    def rows(self, statement: Statement, /, **params: Any) -> list[Row]:
        return self._read(statement, params, retries=1)

    def row(self, statement: Statement, /, **params: Any) -> Row | None:
        return next(iter(self.rows(statement, **params)), None)

    def value(self, statement: Statement, /, **params: Any) -> Any:
        row = self.row(statement, **params)
        return None if row is None else row[0]

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self._writing(), self.connection() as connection:
            connection.execute("BEGIN IMMEDIATE" if self.name == SQLITE else "BEGIN")
            yield connection
            connection.execute("COMMIT")

    def write(self, steps: Sequence[Step]) -> None:
        """Commit `steps`, no two of which may touch the same row.

        On PostgreSQL they travel as one statement, in which the first of them runs first.
        """
        if self.name == SQLITE:
            with self.transaction() as connection:
                return connection.run_all(steps)
        *others, (first, first_values) = [s.bind(self.name, params) for s, params in steps[::-1]]
        with_others = ", ".join(f"step{n} AS ({sql})" for n, (sql, _) in enumerate(others))
        values = [value for _, values in others for value in values] + first_values
        with self.connection() as connection:
            connection.execute(f"WITH {with_others} {first}" if others else first, values)
        return None

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """Outside a transaction, each statement commits by itself."""
        connection = self._borrow()
        try:
            yield connection
        except BaseException as error:
            self._recover(connection)
            if isinstance(error, self._driver_error):
                raise _translated(error) from error
            raise
        finally:
            self._pool.give_back(connection)

    def connect_raw(self) -> Any:
        """A new connection of the driver's own, outside the pool. The caller closes it."""
        opened = self.engine.raw_connection()
        raw = opened.driver_connection
        opened.detach()
        return raw

    def close(self) -> None:
        self._pool.close_all()

    def describe(self) -> str:
        """Where the database is, with no password."""
        return self.url.set(drivername=self.name, query={}).render_as_string(hide_password=True)

    def _read(self, statement: Statement, params: Params, retries: int) -> list[Row]:
        connection = None
        try:
            with self.connection() as connection:
                return connection.rows(statement, **params)
        except Unavailable:
            # A pooled connection may have died unnoticed. A read can safely go again.
            if not retries or connection is None or not getattr(connection._raw, "closed", False):
                raise
        return self._read(statement, params, retries - 1)

    def _borrow(self) -> Connection:
        try:
            connection = self._pool.borrow(WAIT_SECONDS)
        except self._driver_error as error:
            raise _unavailable(error) from error
        if connection is None:
            raise _unavailable("every pooled connection is in use")
        return connection

    def _recover(self, connection: Connection) -> None:
        """Leave no transaction open. Where one connection has died, so have its neighbours."""
        try:
            connection._raw.rollback()
        except self._driver_error:
            self._pool.close_all()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        if self._write_turn is None:
            yield
            return
        if not self._write_turn.acquire(timeout=WAIT_SECONDS):
            raise _unavailable("the queue of writers is not moving")
        try:
            with _alone_among_processes(f"{self.url.database}-turn"):
                yield
        finally:
            self._write_turn.release()


def retrying(attempt: Callable[[], T], attempts: int = 12) -> T:
    """Call `attempt` again each time that it loses a race."""
    for _ in range(attempts):
        try:
            return attempt()
        except Conflict:
            continue
    raise _unavailable(f"a write lost {attempts} races in a row")


def parse_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unreadable")
    name = POSTGRESQL if url.get_backend_name() == "postgres" else url.get_backend_name()
    if name not in (SQLITE, POSTGRESQL):
        raise SetupError(
            "The database URL (LUDO_DATABASE_URL) must look like sqlite:///FILE or "
            "postgresql://USER:PASSWORD@HOST/NAME."
        )
    if name == SQLITE and url.database in (None, "", ":memory:"):
        raise SetupError("The database URL (LUDO_DATABASE_URL) must name a file: sqlite:///FILE.")
    return url.set(drivername=driver_name(name))


def _engine(url: sa.URL) -> sa.Engine:
    on_sqlite = url.get_backend_name() == SQLITE
    # SQLite's own busy timeout would freeze every greenlet of the process: see _patiently.
    defaults = {"timeout": 0, "check_same_thread": False} if on_sqlite else _POSTGRESQL_CONNECT
    engine = sa.create_engine(
        url,
        isolation_level="AUTOCOMMIT",
        connect_args={name: value for name, value in defaults.items() if name not in url.query},
        poolclass=sa.NullPool,
        pool_reset_on_return=None,
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def set_up(raw: Any, _record: object) -> None:
        for sql in _SQLITE_SETUP if on_sqlite else _POSTGRESQL_SETUP:
            Connection(url.get_backend_name(), raw).execute(sql)

    return engine


@contextmanager
def _alone_among_processes(path: str) -> Iterator[None]:
    """SQLite lets go of its write lock before the checkpoint that may end a COMMIT.

    Until 3.51.3, another process's commit at that moment could be lost (the WAL-reset bug).
    """
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_CREAT, 0o644)
    except OSError as error:
        raise _unavailable(error) from error
    try:
        give_up_at = time.monotonic() + WAIT_SECONDS
        while not _took_lock(descriptor):
            if time.monotonic() > give_up_at:
                raise _unavailable("another process is not finishing its write")
            time.sleep(_BUSY_PAUSE_SECONDS)
        yield
    finally:
        os.close(descriptor)


def _took_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _patiently(raw: sqlite3.Connection, sql: str, values: Sequence[Any]) -> sqlite3.Cursor:
    """Wait for another process's lock by sleeping, which lets other greenlets run."""
    give_up_at = None
    while True:
        try:
            return raw.execute(sql, values)
        except sqlite3.OperationalError as error:
            give_up_at = give_up_at or time.monotonic() + WAIT_SECONDS
            busy = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
            if not busy or time.monotonic() > give_up_at:
                raise
        time.sleep(_BUSY_PAUSE_SECONDS)


def _translated(error: BaseException) -> Exception:
    sqlite_name = getattr(error, "sqlite_errorname", "")
    unique = sqlite_name in ("SQLITE_CONSTRAINT_PRIMARYKEY", "SQLITE_CONSTRAINT_UNIQUE")
    if unique or getattr(error, "sqlstate", None) in _LOST_A_RACE:
        return Conflict()
    return _unavailable(error)


def _unavailable(cause: object) -> Unavailable:
    # Only the first line: PostgreSQL quotes the row, secrets and all, on the later ones.
    first_line = " ".join(str(cause).partition("\n")[0].split())
    log.warning("database unavailable: %s", first_line)
    return Unavailable(first_line)
