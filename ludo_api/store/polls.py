"""The inbox, and the one-statement questions behind an idle poll: has anything changed?"""

from typing import Any, NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.batches import shared_query
from ludo_api.store.db.connections import Database
from ludo_api.store.db.statements import Statement, param, word
from ludo_api.store.lists import IS_AWAY
from ludo_api.store.tables import games, invitations, participants, players, tokens

Text = sa.ColumnElement[str]


class InboxRow(NamedTuple):
    game_id: str
    kind: str
    deadline: int | None
    version: int
    names_revision: int


class GameHead(NamedTuple):
    player_id: str
    version: int
    names_revision: int
    visibility: str
    takes_part: bool


def _names_revision() -> sa.ScalarSelect[Any]:
    seat = participants.alias()
    revision = sa.select(players.c.revision).where(players.c.id == seat.c.player_id)
    total = sa.func.coalesce(sa.func.sum(revision.scalar_subquery()), sa.literal_column("0"))
    return (
        sa.select(total)
        .select_from(seat)
        .where(seat.c.game_id == games.c.game_id)
        .scalar_subquery()
    )


def _inbox(me: sa.ColumnElement[Any]) -> list[sa.Select[Any]]:
    def kind(name: str, deadline: Any) -> sa.Select[Any]:
        label = word(name).label("kind")
        return sa.select(games.c.game_id, label, deadline, games.c.version, _names_revision())

    return [
        kind("your_turn", games.c.due_at).where(games.c.awaited_id == me),
        kind("away", sa.null())
        .join(participants, participants.c.game_id == games.c.game_id)
        .where(participants.c.player_id == me, IS_AWAY, games.c.awaited_id.is_distinct_from(me)),
        kind("invited", sa.null())
        .join(invitations, invitations.c.game_id == games.c.game_id)
        .where(invitations.c.player_id == me, invitations.c.lapsed_at.is_(None)),
    ]


def _inbox_by_token(token_hash: Text) -> sa.GenerativeSelect:
    """The inbox's rows, and one more that names the token's owner."""
    found = sa.select(tokens.c.player_id).where(tokens.c.hash == token_hash)
    me = found.correlate_except(tokens).cte("me", nesting=True)
    owner = sa.select(me.c.player_id, word("me"), sa.null(), sa.null(), sa.null())
    entries = _inbox(sa.select(me.c.player_id).scalar_subquery())
    return sa.union_all(*entries, owner).add_cte(me, nest_here=True)


def _game_by_token(token_hash: Text, game_id: Text) -> sa.GenerativeSelect:
    takes_part = sa.exists().where(
        participants.c.game_id == games.c.game_id, participants.c.player_id == tokens.c.player_id
    )
    return sa.select(
        tokens.c.player_id, games.c.version, _names_revision(), games.c.visibility, takes_part
    ).where(tokens.c.hash == token_hash, games.c.game_id == game_id)


_INBOX = Statement(sa.union_all(*_inbox(param("player_id"))))


def inbox(db: Database, player_id: str) -> list[InboxRow]:
    return [InboxRow(*row) for row in db.rows(_INBOX, player_id=player_id)]


class Polls:
    def __init__(self, db: Database) -> None:
        self._inbox = shared_query(db, _inbox_by_token, "token_hash")
        self._game = shared_query(db, _game_by_token, "token_hash", "game_id")

    def inbox_by_token(self, token_hash: str) -> tuple[str, list[InboxRow]] | None:
        rows = [InboxRow(*row) for row in self._inbox((token_hash,))]
        owner = next((row[0] for row in rows if row.kind == "me"), None)
        return None if owner is None else (owner, [row for row in rows if row.kind != "me"])

    def game_by_token(self, token_hash: str, game_id: str) -> GameHead | None:
        rows = self._game((token_hash, game_id))
        return GameHead(*rows[0]) if rows else None
