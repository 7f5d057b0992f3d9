"""Core statements, compiled once for each database and then run on the driver's own cursor.

Building and dispatching a statement through SQLAlchemy costs several times what SQLite takes to
run it. Our columns are only text and integers, so no value needs converting on the way.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import orjson
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.sql.compiler import SQLCompiler

Params = Mapping[str, Any]
Row = tuple[Any, ...]
Clause = sa.ClauseElement
Key = tuple[int, str]
"""Where a page ended: the number that it is sorted by, and an id that breaks ties."""

POSTGRESQL, SQLITE = "postgresql", "sqlite"
NEWEST: Key = (2**62, "")
"""Comes before every row of a list that is sorted downwards."""


class Compiled(NamedTuple):
    sql: str
    names: tuple[str, ...]
    constants: Params


class Statement:
    """`clause` may be a function of the database's name, where the two differ."""

    def __init__(self, clause: Clause | Callable[[str], Clause]) -> None:
        self._clause = clause
        self._compiled: dict[str, Compiled] = {}

    def bind(self, database: str, params: Params) -> tuple[str, list[Any]]:
        sql, names, constants = self._compiled.get(database) or self._compile(database)
        values = [constants[name] if name in constants else params[name] for name in names]
        if database == SQLITE:
            values = [orjson.dumps(v).decode() if type(v) is list else v for v in values]
        return sql, values

    def _compile(self, database: str) -> Compiled:
        clause = self._clause if isinstance(self._clause, Clause) else self._clause(database)
        style = "qmark" if database == SQLITE else "format"
        dialect = sa.URL.create(driver_name(database)).get_dialect()(paramstyle=style)  # type: ignore[call-arg]
        compiled = clause.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler)
        constants = {
            name: bind.value for bind, name in compiled.bind_names.items() if not bind.required
        }
        self._compiled[database] = Compiled(
            str(compiled), tuple(compiled.positiontup or ()), constants
        )
        return self._compiled[database]


class Step(NamedTuple):
    """A write that waits for its transaction."""

    statement: Statement
    params: Params


def driver_name(database: str) -> str:
    return "sqlite" if database == SQLITE else "postgresql+psycopg"


def param(name: str, type_: type[sa.types.TypeEngine[Any]] | None = None) -> sa.BindParameter[Any]:
    return sa.bindparam(name, type_=type_)


def word(text: str) -> sa.ColumnClause[Any]:
    """One of our own constants, written into the SQL so that partial indexes apply."""
    return sa.literal_column(f"'{text}'")


def page(query: sa.Select[Any], *key: sa.ColumnElement[Any]) -> sa.Select[Any]:
    """Up to :limit rows below the key (:after, :after_id), greatest first."""
    below = sa.tuple_(*key) < sa.tuple_(param("after", sa.BigInteger), param("after_id", sa.Text))
    ordered = query.where(below).order_by(*(column.desc() for column in key))
    return ordered.limit(param("limit", sa.Integer))


def page_params(after: Key | None, limit: int) -> dict[str, Any]:
    number, last_id = after or NEWEST
    return {"after": number, "after_id": last_id, "limit": limit}


def among(database: str, column: sa.ColumnElement[Any], name: str) -> sa.ColumnElement[bool]:
    """Whether `column` is in a list of text, which is one parameter at any length."""
    if database == POSTGRESQL:
        return column == sa.any_(sa.bindparam(name, type_=postgresql.ARRAY(sa.Text)))
    return column.in_(sa.select(sa.func.json_each(param(name)).table_valued("value")))


def insert_into(table: sa.Table) -> Statement:
    return Statement(table.insert().values(_each_column(table)))


def upsert_into(table: sa.Table) -> Statement:
    def clause(database: str) -> Clause:
        insert = (sqlite if database == SQLITE else postgresql).insert(table)
        changes = {c.name: insert.excluded[c.name] for c in table.c if not c.primary_key}
        upsert: Clause = insert.values(_each_column(table)).on_conflict_do_update(
            index_elements=list(table.primary_key), set_=changes
        )
        return upsert

    return Statement(clause)


def select_from(table: sa.Table, *names: str) -> Statement:
    """Whole rows whose columns `names` equal the parameters of the same names."""
    return Statement(table.select().where(*_matching(table, names)))


def delete_from(table: sa.Table, *names: str) -> Statement:
    return Statement(table.delete().where(*_matching(table, names)))


def delete_older(table: sa.Table, *conditions: sa.ColumnElement[bool]) -> Statement:
    """Deletes up to :limit rows created before :before, so that no lock is held for long."""
    old = sa.select(*table.primary_key).where(table.c.created_at < param("before"), *conditions)
    batch = old.limit(param("limit", sa.Integer)).correlate(None)
    return Statement(table.delete().where(sa.tuple_(*table.primary_key).in_(batch)))


def _matching(table: sa.Table, names: tuple[str, ...]) -> list[sa.ColumnElement[bool]]:
    return [table.c[name] == param(name) for name in names]


def _each_column(table: sa.Table) -> dict[str, Any]:
    return {column.name: param(column.name) for column in table.c}
