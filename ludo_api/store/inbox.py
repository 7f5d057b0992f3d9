"""The games and invitations that need a player."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from ludo_api.store.db import raw
from ludo_api.store.db.clauses import Select, inline
from ludo_api.store.db.connections import Database
from ludo_api.store.game_lists import IS_AWAY
from ludo_api.store.tables import games, invitations, participants, players


class InboxRow(NamedTuple):
    game_id: str
    kind: str
    deadline: int | None
    version: int
    names_revision: int


def names_revision() -> sa.ScalarSelect[Any]:
    """How often the players of the enclosing query's game have been renamed, for its ETag."""
    seat = participants.alias()
    revision = sa.select(players.c.revision).where(players.c.id == seat.c.player_id)
    total = sa.func.coalesce(sa.func.sum(revision.scalar_subquery()), sa.literal_column("0"))
    query = sa.select(total).select_from(seat).where(seat.c.game_id == games.c.game_id)
    return query.scalar_subquery()


def queries(me: sa.ColumnElement[Any]) -> list[Select]:
    """One query for each kind of InboxRow. The inbox and its idle poll are both their union."""

    def kind(name: str, deadline: Any) -> Select:
        label = inline(name).label("kind")
        return sa.select(games.c.game_id, label, deadline, games.c.version, names_revision())

    return [
        kind("your_turn", games.c.due_at).where(games.c.awaited_id == me),
        kind("away", sa.null())
        .join(participants, participants.c.game_id == games.c.game_id)
        .where(participants.c.player_id == me, IS_AWAY, games.c.awaited_id.is_distinct_from(me)),
        kind("invited", sa.null())
        .join(invitations, invitations.c.game_id == games.c.game_id)
        .where(invitations.c.player_id == me, invitations.c.lapsed_at.is_(None))
        .where(~invitations.c.withheld),
    ]


_INBOX = sa.union_all(*queries(sa.bindparam("player_id")))


def inviters(db: Database, player_id: str, game_ids: list[str]) -> dict[str, dict[str, str]]:
    """By game, the `id` and `name` of the player who sent this one's invitation."""
    query = (
        sa.select(invitations.c.game_id, players.c.id, players.c.name)
        .join(players, players.c.id == invitations.c.invited_by)
        .where(invitations.c.player_id == player_id, invitations.c.game_id.in_(game_ids))
    )
    return {row.game_id: {"id": row.id, "name": row.name} for row in db.execute(query)}


def of_player(db: Database, player_id: str) -> list[InboxRow]:
    """In order of game id. An application's idle poll and every long poll read this."""
    return sorted(InboxRow(*row) for row in raw.read(db, _INBOX, player_id=player_id))
