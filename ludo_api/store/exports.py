"""Listing all of a player's games for an export."""

from collections.abc import Iterator

import sqlalchemy as sa

from ludo_api.store.db.connections import Database
from ludo_api.store.db.statements import Statement, page, page_params, param
from ludo_api.store.tables import participants

EXPORT_BATCH = 50

_MINE = participants.c.player_id == param("player_id")
_UNFINISHED = Statement(
    sa.select(participants.c.game_id)
    .where(_MINE, participants.c.ended_at.is_(None))
    .order_by(participants.c.game_id)
)
_ENDED_KEY = (participants.c.ended_at, participants.c.game_id)
_ENDED = Statement(page(sa.select(*_ENDED_KEY).where(_MINE), *_ENDED_KEY))


def game_ids(db: Database, player_id: str) -> Iterator[list[str]]:
    """In batches: the unfinished games, then the others, last ended first.

    Each comes once, even if it is moved in or ends meanwhile.
    """
    unfinished = [game_id for (game_id,) in db.rows(_UNFINISHED, player_id=player_id)]
    for start in range(0, len(unfinished), EXPORT_BATCH):
        yield unfinished[start : start + EXPORT_BATCH]
    given, after = set(unfinished), None
    while rows := db.rows(_ENDED, player_id=player_id, **page_params(after, EXPORT_BATCH)):
        yield [game_id for _, game_id in rows if game_id not in given]
        after = rows[-1]
