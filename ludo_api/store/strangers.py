"""Who has finished a game with whom, and how often a stranger's invitations were announced."""

from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.clauses import delete_oldest, upsert
from ludo_api.store.db.connections import Executor
from ludo_api.store.tables import participants, stranger_notices

_NOTICE = stranger_notices.c


class StrangerNotice(NamedTuple):
    player_id: str
    sender_id: str
    slot: int
    created_at: int


def games_finished(conn: Executor, player_id: str, other_id: str) -> tuple[int, int]:
    """How many games the player has finished, and how many of those with the other by choice."""
    other = participants.alias("other")
    seat = sa.select(other.c.player_id).filter_by(
        game_id=participants.c.game_id, player_id=other_id, pace=None
    )
    with_other = sa.func.count(seat.correlate(participants).scalar_subquery())
    query = sa.select(sa.func.count(), with_other).select_from(participants)
    every, shared = conn.execute(query.filter_by(player_id=player_id, game_status="finished")).one()
    return every, shared


def slots_used(conn: Executor, player_id: str, sender_id: str, since: int) -> set[int]:
    query = sa.select(_NOTICE.slot).filter_by(player_id=player_id, sender_id=sender_id)
    return set(conn.execute(query.where(_NOTICE.created_at > since)).scalars())


def count_sent(conn: Executor, sender_id: str, since: int) -> int:
    recent = (_NOTICE.sender_id == sender_id, _NOTICE.created_at > since)
    return int(conn.execute(sa.select(sa.func.count()).where(*recent)).scalar_one())


def add_notice(conn: sa.Connection, notice: StrangerNotice) -> None:
    """Store a notice in its slot, in place of an older one."""
    conn.execute(upsert(conn.dialect.name, stranger_notices), notice._asdict())


def prune(conn: sa.Connection, before: int, limit: int) -> int:
    """Delete up to `limit` old notices, and return how many."""
    return conn.execute(delete_oldest(stranger_notices, before, limit)).rowcount
