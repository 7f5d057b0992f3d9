"""Listing all of a player's games for an export."""

from collections.abc import Iterator

import sqlalchemy as sa

from ludo_api.store.db.clauses import page
from ludo_api.store.db.connections import Database
from ludo_api.store.tables import participants

EXPORT_BATCH = 50


def game_ids(db: Database, player_id: str) -> Iterator[list[str]]:
    """In batches: the unfinished games, then the others, last ended first.

    Each comes once, even if it is moved in or ends meanwhile.
    """
    key = ended_at, game_id = participants.c.ended_at, participants.c.game_id
    mine = sa.select(*key).where(participants.c.player_id == player_id)
    unfinished = [r.game_id for r in db.execute(mine.where(ended_at.is_(None)).order_by(game_id))]
    for start in range(0, len(unfinished), EXPORT_BATCH):
        yield unfinished[start : start + EXPORT_BATCH]
    given, after = set(unfinished), None
    while rows := db.execute(page(mine, key, after, EXPORT_BATCH)).all():
        yield [row.game_id for row in rows if row.game_id not in given]
        after = rows[-1].ended_at, rows[-1].game_id
