"""Finding games: the lobby, a player's own, and those that have fallen due."""

import operator
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any

import sqlalchemy as sa

from ludo_api.store.db.clauses import BEFORE_ALL, Key, Select, inline, page
from ludo_api.store.db.connections import Executor
from ludo_api.store.tables import games, listings, participants

Filters = Mapping[str, Any]
"""Values by the name of a filter. One whose value is None is not applied."""

_Conditions = Mapping[str, Callable[[Any], sa.ColumnElement[bool]]]

LOBBY_FILTERS: _Conditions = {
    "status": partial(operator.eq, listings.c.status),
    "preset": partial(operator.eq, listings.c.preset),
    "room": partial(operator.eq, listings.c.room),
    "player_id": partial(operator.eq, participants.c.player_id),
}
PLAYER_FILTERS: _Conditions = {
    "status": partial(operator.eq, participants.c.game_status),
}

_UNFINISHED = participants.c.ended_at.is_(None)
IS_AWAY = sa.and_(participants.c.seat_status == inline("away"), _UNFINISHED)


def lobby(conn: Executor, filters: Filters, after: Key | None, limit: int) -> list[Key]:
    """Public games, newest first."""
    # One player's games come in order from their own index.
    table = participants if filters.get("player_id") is not None else listings
    key = (table.c.listed_at, table.c.game_id)
    query = sa.select(*key).where(table.c.listed_at.is_not(None), *_where(LOBBY_FILTERS, filters))
    if table is participants:
        query = query.join(listings, listings.c.game_id == participants.c.game_id)
    return _keys(conn, page(query, key, after, limit))


def of_player(
    conn: Executor, player_id: str, filters: Filters, after: Key | None, limit: int
) -> list[Key]:
    """A player's games, last changed first."""
    given = {name: value for name, value in filters.items() if value is not None}
    number, last_id = after or BEFORE_ALL
    values = {"me": player_id, "number": number, "last_id": last_id, "limit": limit, **given}
    return _keys(conn, _of_player_query(tuple(given)), values)


@cache
def _of_player_query(filter_names: tuple[str, ...]) -> Select:
    """Built once for each set of filters, since building it takes longer than running it."""
    filters: Filters = {name: sa.bindparam(name) for name in filter_names}
    which = [participants.c.player_id == sa.bindparam("me"), *_where(PLAYER_FILTERS, filters)]
    after: tuple[Any, Any] = sa.bindparam("number"), sa.bindparam("last_id")
    limit = sa.bindparam("limit", type_=sa.Integer)
    # Unfinished games are few and are sorted here. Ended ones come in order from an index.
    unfinished = (
        sa.select(games.c.updated_at, games.c.game_id)
        .join(participants, participants.c.game_id == games.c.game_id)
        .where(*which, _UNFINISHED)
    )
    ended = sa.select(participants.c.ended_at, participants.c.game_id).where(*which)
    halves = (page(q, tuple(q.selected_columns), after, limit) for q in (unfinished, ended))
    both = sa.union_all(*(half.subquery().select() for half in halves)).subquery()
    return page(both.select(), tuple(both.c), after, limit)


def count_of_player(conn: Executor, player_id: str, filters: Filters) -> int:
    which = [participants.c.player_id == player_id, *_where(PLAYER_FILTERS, filters)]
    return int(conn.execute(sa.select(sa.func.count()).where(*which)).scalar_one())


def seated_in(conn: Executor, player_id: str) -> list[str]:
    """The unfinished games in which the player holds a seat."""
    return _ids(conn, player_id, _UNFINISHED, participants.c.seat_status != "resigned")


def away_from(conn: Executor, player_id: str) -> list[str]:
    """The unfinished games in which the house plays the player's seat."""
    return _ids(conn, player_id, IS_AWAY)


def played_and_won(conn: Executor, player_id: str) -> tuple[int, int]:
    totals = sa.select(sa.func.sum(participants.c.played), sa.func.sum(participants.c.won))
    played, won = conn.execute(totals.where(participants.c.player_id == player_id)).one()
    return played or 0, won or 0


def due(conn: Executor, now: int, limit: int) -> list[str]:
    """The games that the worker has something to do in, the longest overdue first."""
    query = sa.select(games.c.game_id).where(games.c.due_at <= now)
    return list(
        conn.execute(query.order_by(games.c.due_at, games.c.game_id).limit(limit)).scalars()
    )


def count_due(conn: Executor, now: int) -> int:
    return int(conn.execute(sa.select(sa.func.count()).where(games.c.due_at <= now)).scalar_one())


def _where(conditions: _Conditions, filters: Filters) -> list[sa.ColumnElement[bool]]:
    return [conditions[name](value) for name, value in filters.items() if value is not None]


def _keys(conn: Executor, query: Select, values: Filters | None = None) -> list[Key]:
    return [(number, game_id) for number, game_id in conn.execute(query, values)]


def _ids(conn: Executor, player_id: str, *conditions: sa.ColumnElement[bool]) -> list[str]:
    query = sa.select(participants.c.game_id).where(participants.c.player_id == player_id)
    return list(conn.execute(query.where(*conditions).order_by(participants.c.game_id)).scalars())
