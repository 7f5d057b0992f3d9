"""Pieces of SQL that several nouns share."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from ludo_api.store.db.connections import SQLITE

Key = tuple[int, str]
"""Where a page ended: the number that it is sorted by, and an id that breaks ties."""

Select = sa.Select[*tuple[Any, ...]]

_BEFORE_ALL: Key = (2**62, "")


def inline(text: str) -> sa.ColumnClause[Any]:
    """One of our own constants, written into the SQL so that partial indexes apply."""
    return sa.literal_column(f"'{text}'")


def page(
    query: Select, key: tuple[sa.ColumnElement[Any], ...], after: Key | None, limit: int
) -> Select:
    """Up to `limit` rows whose `key` is below `after`, greatest first."""
    number, last_id = after or _BEFORE_ALL
    below = sa.tuple_(*key) < sa.tuple_(sa.literal(number, sa.BigInteger), sa.literal(last_id))
    return query.where(below).order_by(*(column.desc() for column in key)).limit(limit)


def upsert(conn: sa.Connection, table: sa.Table, row: dict[str, Any]) -> None:
    """Insert a row, or overwrite the one that has its primary key."""
    insert = (sqlite if conn.dialect.name == SQLITE else postgresql).insert(table)
    changes = {name: value for name, value in row.items() if name not in table.primary_key.c}
    conn.execute(
        insert.values(row).on_conflict_do_update(index_elements=table.primary_key, set_=changes)
    )


def delete_oldest(
    table: sa.Table, before: int, limit: int, *conditions: sa.ColumnElement[bool]
) -> sa.Delete:
    """Deletes up to `limit` rows created before `before`, so that no lock is held for long."""
    old = sa.select(*table.primary_key).where(table.c.created_at < before, *conditions)
    return table.delete().where(sa.tuple_(*table.primary_key).in_(old.limit(limit).correlate(None)))
