"""The inbox, and the one-statement questions behind an idle poll: has anything changed?"""

from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.batches import shared_query
from ludo_api.store.db.connections import Database
from ludo_api.store.db.statements import word
from ludo_api.store.inbox import InboxRow, inbox_queries, names_revision
from ludo_api.store.tables import games, participants, tokens

Text = sa.ColumnElement[str]


class GameHead(NamedTuple):
    player_id: str
    version: int
    names_revision: int
    visibility: str
    takes_part: bool


def _inbox_by_token(token_hash: Text) -> sa.GenerativeSelect:
    """The inbox's rows, and one more that names the token's owner."""
    found = sa.select(tokens.c.player_id).where(tokens.c.hash == token_hash)
    me = found.correlate_except(tokens).cte("me", nesting=True)
    owner = sa.select(me.c.player_id, word("me"), sa.null(), sa.null(), sa.null())
    entries = inbox_queries(sa.select(me.c.player_id).scalar_subquery())
    return sa.union_all(*entries, owner).add_cte(me, nest_here=True)


def _game_by_token(token_hash: Text, game_id: Text) -> sa.GenerativeSelect:
    takes_part = sa.exists().where(
        participants.c.game_id == games.c.game_id, participants.c.player_id == tokens.c.player_id
    )
    return sa.select(
        tokens.c.player_id, games.c.version, names_revision(), games.c.visibility, takes_part
    ).where(tokens.c.hash == token_hash, games.c.game_id == game_id)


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
