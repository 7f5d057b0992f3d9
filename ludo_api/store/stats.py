"""A player's totals over their games on the record."""

from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.engine import COLORS
from ludo_api.game.state import Tally
from ludo_api.store.db.clauses import Filters, where
from ludo_api.store.db.connections import Executor
from ludo_api.store.game_lists import PLAYER_FILTERS
from ludo_api.store.tables import participants

_PLACES = range(1, len(COLORS) + 1)
_SUMS = sa.select(
    *(sa.func.sum(participants.c[name]) for name in ("played", "won", "lost", *Tally._fields)),
    *(sa.func.count().filter(participants.c.place == place) for place in _PLACES),
)


class Stats(NamedTuple):
    played: int
    won: int
    lost: int
    tally: Tally
    places: list[int]  # how often each was taken, first place first


def of_player(conn: Executor, player_id: str, filters: Filters) -> Stats:
    query = _SUMS.where(participants.c.player_id == player_id, *where(PLAYER_FILTERS, filters))
    played, won, lost, *counts = (total or 0 for total in conn.execute(query).one())
    tallied = len(Tally._fields)
    return Stats(played, won, lost, Tally(*counts[:tallied]), counts[tallied:])
