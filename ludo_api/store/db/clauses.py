"""Pieces of SQL that several nouns share."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from ludo_api.store.db.connections import SQLITE, Executor

Key = tuple[int, str]
"""Where a page ended: the number that it is sorted by, and an id that breaks ties."""

Select = sa.Select[*tuple[Any, ...]]

Filters = Mapping[str, Any]
"""Values by the name of a filter. One whose value is None is not applied."""

Conditions = Mapping[str, Callable[[Any], sa.ColumnElement[bool]]]
"""What each filter of a list makes of its value."""

BEFORE_ALL: Key = (2**62, "")


def inline(text: str) -> sa.ColumnClause[Any]:
    """One of our own constants, written into the SQL so that partial indexes apply."""
    return sa.literal_column(f"'{text}'")


def page(
    query: Select, key: tuple[sa.ColumnElement[Any], ...], after: tuple[Any, Any] | None, limit: Any
) -> Select:
    """Up to `limit` rows whose `key` is below `after`, greatest first. Both may be bindparams."""
    number, last_id = after or BEFORE_ALL
    bound = sa.tuple_(sa.type_coerce(number, sa.BigInteger), sa.type_coerce(last_id, sa.Text))
    return query.where(sa.tuple_(*key) < bound).order_by(*(c.desc() for c in key)).limit(limit)


def where(conditions: Conditions, filters: Filters) -> list[sa.ColumnElement[bool]]:
    return [conditions[name](value) for name, value in filters.items() if value is not None]


def read_keys(conn: Executor, query: Select, values: Filters | None = None) -> list[Key]:
    return [(number, item_id) for number, item_id in conn.execute(query, values)]


@cache
def upsert(database: str, table: sa.Table) -> sa.Insert:
    """Inserts a row, or overwrites the one that has its primary key."""
    insert = (sqlite if database == SQLITE else postgresql).insert(table)
    changes = {c.name: insert.excluded[c.name] for c in table.c if not c.primary_key}
    both: sa.Insert = insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
    return both


def delete_oldest(
    table: sa.Table, before: int, limit: int, *conditions: sa.ColumnElement[bool]
) -> sa.Delete:
    """Deletes up to `limit` rows created before `before`, so that no lock is held for long."""
    old = sa.select(*table.primary_key).where(table.c.created_at < before, *conditions)
    return table.delete().where(sa.tuple_(*table.primary_key).in_(old.limit(limit).correlate(None)))
