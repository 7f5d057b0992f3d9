"""Whom each player has blocked."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.connections import Executor
from ludo_api.store.tables import blocks, players


class Block(NamedTuple):
    blocked_id: str
    name: str
    created_at: int


_NAMED = sa.select(blocks.c.blocked_id, players.c.name, blocks.c.created_at).join(
    players, players.c.id == blocks.c.blocked_id
)


def find(conn: Executor, player_id: str, blocked_id: str) -> Block | None:
    row = conn.execute(_NAMED.where(_one(player_id, blocked_id))).first()
    return Block(*row) if row else None


def of_player(conn: Executor, player_id: str) -> list[Block]:
    """Oldest first."""
    query = _NAMED.where(blocks.c.player_id == player_id)
    rows = conn.execute(query.order_by(blocks.c.created_at, blocks.c.blocked_id))
    return [Block(*row) for row in rows]


def count(conn: Executor, player_id: str) -> int:
    query = sa.select(sa.func.count()).where(blocks.c.player_id == player_id)
    return int(conn.execute(query).scalar_one())


def count_against(conn: Executor, blocked_id: str) -> int:
    query = sa.select(sa.func.count()).where(blocks.c.blocked_id == blocked_id)
    return int(conn.execute(query).scalar_one())


def either_way(conn: Executor, player_id: str, others: Collection[str]) -> set[str]:
    """Those of `others` whom the player has blocked, or who have blocked the player."""
    by, of = blocks.c.player_id, blocks.c.blocked_id
    query = sa.union_all(
        sa.select(of).where(by == player_id, of.in_(others)),
        sa.select(by).where(of == player_id, by.in_(others)),
    )
    return set(conn.execute(query).scalars())


def add(conn: sa.Connection, player_id: str, block: Block) -> None:
    row = {"player_id": player_id, "blocked_id": block.blocked_id, "created_at": block.created_at}
    conn.execute(blocks.insert(), row)


def delete(conn: sa.Connection, player_id: str, blocked_id: str) -> bool:
    """Delete a block, and return whether there was one."""
    return conn.execute(blocks.delete().where(_one(player_id, blocked_id))).rowcount > 0


def _one(player_id: str, blocked_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(blocks.c.player_id == player_id, blocks.c.blocked_id == blocked_id)
