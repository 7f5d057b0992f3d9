"""Who is invited to which game."""

from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.connections import Executor
from ludo_api.store.tables import invitations


class Invitation(NamedTuple):
    game_id: str
    player_id: str
    invited_by: str
    created_at: int
    lapsed_at: int | None = None


def of_game(conn: Executor, game_id: str) -> list[Invitation]:
    query = invitations.select().where(invitations.c.game_id == game_id)
    return [Invitation(*row) for row in conn.execute(query.order_by(invitations.c.player_id))]


def exists(conn: Executor, game_id: str, player_id: str) -> bool:
    return conn.execute(invitations.select().where(_one(game_id, player_id))).first() is not None


def count_open(conn: Executor, player_id: str) -> int:
    """How many games that still wait have invited the player."""
    is_open = (invitations.c.player_id == player_id, invitations.c.lapsed_at.is_(None))
    return int(conn.execute(sa.select(sa.func.count()).where(*is_open)).scalar_one())


def add(conn: sa.Connection, invitation: Invitation) -> None:
    conn.execute(invitations.insert(), invitation._asdict())


def delete(conn: sa.Connection, game_id: str, player_id: str) -> bool:
    """Delete an invitation, and return whether there was one."""
    return conn.execute(invitations.delete().where(_one(game_id, player_id))).rowcount > 0


def lapse(conn: sa.Connection, game_id: str, now: int) -> None:
    """Mark a game's invitations as no longer open. They still let their guests read it."""
    conn.execute(invitations.update().where(invitations.c.game_id == game_id).values(lapsed_at=now))


def _one(game_id: str, player_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(invitations.c.game_id == game_id, invitations.c.player_id == player_id)
