"""Which code can still use a database.

The one row of `compatibility` names a revision, and any code that carries that migration may use
the database, whatever has been added since. Like `alembic_version`, the table describes the schema
and holds no data, so it is not in `tables.py`.
"""

from functools import cache
from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.errors import SetupError
from ludo_api.store.db import revisions
from ludo_api.store.db.clauses import inline
from ludo_api.store.db.connections import Database
from ludo_api.store.db.raw import Write

compatibility = sa.table("compatibility", sa.column("required_revision"))
_REQUIRED = compatibility.c.required_revision


class Schema(NamedTuple):
    revision: str | None  # None before the first migration
    required: str | None

    @property
    def is_behind(self) -> bool:
        """Whether this code has migrations that the database lacks."""
        return self.revision is None or self.revision in revisions.known()[1:]

    @property
    def is_ahead(self) -> bool:
        """Whether later code has migrated the database."""
        return self.revision is not None and self.revision not in revisions.known()

    @property
    def needs_newer_code(self) -> bool:
        return self.is_ahead and self.required not in revisions.known()

    def newer_than_code(self) -> SetupError:
        return SetupError(
            f"The database is at revision {self.revision}, newer than this code "
            f"({revisions.head()}). Upgrade ludo-api, or restore a backup."
        )


def schema_of(db: Database) -> Schema:
    with db.connect() as conn:
        return read_schema(conn)


def read_schema(conn: sa.Connection) -> Schema:
    tables = sa.inspect(conn)
    if not tables.has_table("alembic_version"):
        return Schema(None, None)
    revision = conn.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    has_row = tables.has_table(compatibility.name)
    return Schema(revision, conn.scalar(sa.select(_REQUIRED)) if has_row else revision)


@cache
def guard() -> Write:
    """A write that goes with every commit, and fails it if this code is too old.

    It matches no row unless the database requires a revision that this code lacks, and then it
    breaks the table's check. As a write, it travels in a move's one statement on PostgreSQL.
    """
    is_unknown = _REQUIRED.not_in([inline(each) for each in revisions.known()])
    return Write(compatibility.update().where(is_unknown).values({_REQUIRED: inline("")}), {})
