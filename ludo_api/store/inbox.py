"""The games and invitations that need a player."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.connections import Database
from ludo_api.store.db.statements import Statement, param, word
from ludo_api.store.game_lists import IS_AWAY
from ludo_api.store.tables import games, invitations, participants, players


class InboxRow(NamedTuple):
    game_id: str
    kind: str
    deadline: int | None
    version: int
    names_revision: int


def names_revision() -> sa.ScalarSelect[Any]:
    seat = participants.alias()
    revision = sa.select(players.c.revision).where(players.c.id == seat.c.player_id)
    total = sa.func.coalesce(sa.func.sum(revision.scalar_subquery()), sa.literal_column("0"))
    return (
        sa.select(total)
        .select_from(seat)
        .where(seat.c.game_id == games.c.game_id)
        .scalar_subquery()
    )


def inbox_queries(me: sa.ColumnElement[Any]) -> list[sa.Select[Any]]:
    def kind(name: str, deadline: Any) -> sa.Select[Any]:
        label = word(name).label("kind")
        return sa.select(games.c.game_id, label, deadline, games.c.version, names_revision())

    return [
        kind("your_turn", games.c.due_at).where(games.c.awaited_id == me),
        kind("away", sa.null())
        .join(participants, participants.c.game_id == games.c.game_id)
        .where(participants.c.player_id == me, IS_AWAY, games.c.awaited_id.is_distinct_from(me)),
        kind("invited", sa.null())
        .join(invitations, invitations.c.game_id == games.c.game_id)
        .where(invitations.c.player_id == me, invitations.c.lapsed_at.is_(None)),
    ]


_INBOX = Statement(sa.union_all(*inbox_queries(param("player_id"))))


def inbox(db: Database, player_id: str) -> list[InboxRow]:
    return [InboxRow(*row) for row in db.rows(_INBOX, player_id=player_id)]
