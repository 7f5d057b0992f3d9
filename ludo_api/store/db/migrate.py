"""Bringing a database up to the tables that this code needs."""

from functools import cache
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory

from ludo_api.errors import SetupError
from ludo_api.store.db.connections import SQLITE, Database, first_line

LOCK_SECONDS = 300
_ADVISORY_LOCK = int.from_bytes(b"ludo", "big")


def migrate(db: Database) -> str:
    """Apply what is missing, all or nothing, and return the revision. Callers take turns."""
    try:
        with db.engine.connect() as connection:
            connection.detach()  # Its long timeouts must not go back into the pool.
            _begin_alone(connection, db.name)
            _refuse_newer(_stored_revision(connection))
            config = alembic_config()
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            connection.exec_driver_sql("COMMIT")
    except sa.exc.DBAPIError as error:
        raise unusable(db, str(error.orig)) from error
    return head()


def is_current(db: Database) -> bool:
    """Whether the database is at this code's revision. Raises Unavailable if it cannot tell."""
    with db.connect() as connection:
        return _stored_revision(connection) == head()


def require_current(db: Database) -> None:
    """Raise a SetupError that says what to do, unless the database is at this code's revision."""
    if db.name == SQLITE and not Path(str(db.url.database)).exists():  # Connecting would make it.
        raise SetupError(
            f"There is no database at {db.describe()}. Run `ludo-api migrate` to make one, or "
            "set LUDO_DATABASE_URL."
        )
    try:
        with db.engine.connect() as connection:
            revision = _stored_revision(connection)
    except sa.exc.DBAPIError as error:
        raise unusable(db, str(error.orig)) from error
    _refuse_newer(revision)
    if revision != head():
        raise SetupError(f"The database {db.describe()} is not migrated. Run `ludo-api migrate`.")


def unusable(db: Database, cause: str) -> SetupError:
    return SetupError(f"Cannot use the database {db.describe()}: {first_line(cause)}")


def alembic_config() -> Config:
    package = Path(__file__).parents[2]
    bundled = package / "_bundled" / "migrations"
    folder = bundled if bundled.is_dir() else package.parent / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


@cache
def head() -> str:
    return _revisions()[0]


def _revisions() -> list[str]:
    scripts = ScriptDirectory.from_config(alembic_config())
    return [script.revision for script in scripts.walk_revisions()]


def _stored_revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _refuse_newer(revision: str | None) -> None:
    if revision is not None and revision not in _revisions():
        raise SetupError(
            f"The database is at revision {revision}, newer than this code ({head()}). "
            "Upgrade ludo-api, or restore a backup."
        )


def _begin_alone(connection: sa.Connection, database: str) -> None:
    if database == SQLITE:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000}")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        return
    connection.exec_driver_sql(f"SET statement_timeout = 0; SET lock_timeout = '{LOCK_SECONDS}s'")
    connection.exec_driver_sql("BEGIN")
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
