"""Standing between the application and its database driver, on the hot path and off it."""

import sqlite3
from contextlib import contextmanager

import psycopg
import pytest
from sqlalchemy.engine.default import DefaultDialect


@contextmanager
def intercepted(meddle):
    """Calls `meddle(connection, sql, run)` in place of each statement, which `run()` sends."""

    def statements(real):
        def execute(dialect, cursor, sql, *rest):
            meddle(cursor.connection, sql, lambda: real(dialect, cursor, sql, *rest))

        return execute

    with pytest.MonkeyPatch.context() as patch:
        for name in ("do_execute", "do_executemany", "do_execute_no_params"):
            patch.setattr(DefaultDialect, name, statements(getattr(DefaultDialect, name)))
        yield


def disk_error(connection):
    """What the connection's driver raises when the disk fails."""
    if not isinstance(connection, sqlite3.Connection):
        return psycopg.errors.IoError("a failure made by the test")
    error = sqlite3.OperationalError("a failure made by the test")
    error.sqlite_errorname = "SQLITE_IOERR"
    return error


def failing(words):
    """Within this block, the disk fails under every statement that holds `words`."""

    def meddle(connection, sql, run):
        if words in sql:
            raise disk_error(connection)
        run()

    return intercepted(meddle)
