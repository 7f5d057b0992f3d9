"""The queue of games whose derived rows an earlier release wrote."""

import sqlalchemy as sa

from ludo_api.store.db.connections import Executor
from ludo_api.store.tables import backfill


def next_ids(conn: Executor, start: str, limit: int) -> list[str]:
    """Games from the id `start` on, or from the beginning if there are none there."""
    query = sa.select(backfill.c.game_id).order_by(backfill.c.game_id).limit(limit)
    later = conn.execute(query.where(backfill.c.game_id >= start)).scalars().all()
    return list(later or conn.execute(query).scalars())


def holds(conn: Executor, game_id: str) -> bool:
    return conn.execute(backfill.select().filter_by(game_id=game_id)).first() is not None


def count(conn: Executor) -> int:
    return int(conn.execute(sa.select(sa.func.count()).select_from(backfill)).scalar_one())


def remove(conn: sa.Connection, game_id: str) -> None:
    conn.execute(backfill.delete().filter_by(game_id=game_id))
