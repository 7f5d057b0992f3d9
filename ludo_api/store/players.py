"""Players, and erasing what is held about one."""

from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store import application_games, webhooks
from ludo_api.store.db.connections import Executor
from ludo_api.store.tables import deliveries, invitations, players, receipts, tokens

_ERASED_WITH_PLAYER = (
    tokens.c.player_id,
    invitations.c.player_id,
    receipts.c.caller_id,
    deliveries.c.player_id,
)


class Player(NamedTuple):
    id: str
    name: str
    revision: int
    application_id: str | None
    external_id: str | None
    recovery_hash: str | None
    created_at: int
    deleted_at: int | None = None


def find(conn: Executor, player_id: str) -> Player | None:
    return _find(conn, id=player_id)


def by_external_id(conn: Executor, application_id: str, external_id: str) -> Player | None:
    return _find(conn, application_id=application_id, external_id=external_id)


def by_recovery_hash(conn: Executor, recovery_hash: str) -> Player | None:
    return _find(conn, recovery_hash=recovery_hash)


def names(conn: Executor, player_ids: list[str]) -> dict[str, str]:
    """Names by player id."""
    if not player_ids:
        return {}
    query = sa.select(players.c.id, players.c.name).where(players.c.id.in_(player_ids))
    return {row.id: row.name for row in conn.execute(query)}


def of_application(conn: Executor, application_id: str, player_ids: list[str]) -> set[str]:
    """Those of the players who belong to the application. An erased player belongs to none."""
    query = sa.select(players.c.id, players.c.application_id).where(players.c.id.in_(player_ids))
    # Given the application too, SQLite might choose its index and walk all its players.
    return {row.id for row in conn.execute(query) if row.application_id == application_id}


def lock(conn: sa.Connection, player_id: str) -> bool:
    """Lock a player's row. False if they are unknown or erased."""
    query = sa.select(players.c.id).where(_not_erased(player_id)).with_for_update()
    return conn.scalar(query) is not None


def add(conn: sa.Connection, player: Player) -> None:
    conn.execute(players.insert(), player._asdict())


def rename(conn: sa.Connection, player_id: str, name: str) -> None:
    conn.execute(_renaming(player_id, name))


def set_external_id(conn: sa.Connection, player_id: str, external_id: str) -> None:
    conn.execute(players.update().where(_not_erased(player_id)).values(external_id=external_id))


def erase(conn: sa.Connection, player_id: str, name: str, now: int) -> None:
    """Delete all that is held about a player. Their row stays, as `name`, for events' sake."""
    application_games.release_player(conn, player_id)
    blanks = {"application_id": None, "external_id": None, "recovery_hash": None}
    conn.execute(_renaming(player_id, name).values(deleted_at=now, **blanks))
    webhooks.delete_all(conn, player_id)
    for column in _ERASED_WITH_PLAYER:
        conn.execute(column.table.delete().where(column == player_id))


def _find(conn: Executor, **values: str) -> Player | None:
    row = conn.execute(players.select().filter_by(**values)).first()
    return Player(*row) if row else None


def _not_erased(player_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(players.c.id == player_id, players.c.deleted_at.is_(None))


def _renaming(player_id: str, name: str) -> sa.Update:
    update = players.update().where(_not_erased(player_id))
    return update.values(name=name, revision=players.c.revision + 1)
