"""The wins of a day, ranked."""

from functools import cache
from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.connections import Database
from ludo_api.store.db.statements import Key, Statement, page, page_params, param
from ludo_api.store.tables import players, wins


class Champion(NamedTuple):
    wins: int
    player_id: str
    name: str
    rank: int


def champions(
    db: Database, day: tuple[int, int], room: str | None, after: Key | None, limit: int
) -> list[Champion]:
    params = {"start": day[0], "end": day[1], "room": room, **page_params(after, limit)}
    return [Champion(*row) for row in db.rows(_champions(room is not None), **params)]


@cache
def _champions(by_room: bool) -> Statement:
    count = sa.func.count()
    ranked = (
        sa.select(count.label("wins"), wins.c.player_id, sa.func.rank().over(order_by=count.desc()))
        .where(wins.c.ended_at >= param("start"), wins.c.ended_at < param("end"))
        .where(*([wins.c.room == param("room")] if by_room else []))
        .group_by(wins.c.player_id)
        .subquery()
    )
    number, player_id, rank = ranked.c
    name = sa.select(players.c.name).where(players.c.id == player_id).scalar_subquery()
    return Statement(page(sa.select(number, player_id, name, rank), number, player_id))
