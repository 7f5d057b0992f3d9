"""Finding games: the lobby, a player's own, the champions and what has fallen due."""

from functools import cache
from typing import Any

import sqlalchemy as sa

from ludo_api.store.db.connections import Connection, Database
from ludo_api.store.db.statements import Key, Statement, page, page_params, param, word
from ludo_api.store.tables import games, listings, participants

_MINE = participants.c.player_id == param("player_id")
_UNFINISHED = participants.c.ended_at.is_(None)
IS_AWAY = sa.and_(participants.c.seat_status == word("away"), _UNFINISHED)

_SEATED = Statement(
    sa.select(participants.c.game_id).where(
        _MINE, _UNFINISHED, participants.c.seat_status != word("resigned")
    )
)
_AWAY = Statement(sa.select(participants.c.game_id).where(_MINE, IS_AWAY))
_RECORD = Statement(
    sa.select(sa.func.sum(participants.c.played), sa.func.sum(participants.c.won)).where(_MINE)
)
_IS_DUE = games.c.due_at <= param("now")
_DUE = Statement(
    sa.select(games.c.game_id)
    .where(_IS_DUE)
    .order_by(games.c.due_at)
    .limit(param("limit", sa.Integer))
)
_OVERDUE = Statement(sa.select(sa.func.count()).where(_IS_DUE))


def lobby(db: Database, filters: dict[str, str], after: Key | None, limit: int) -> list[Key]:
    """Public games, newest first. `filters` may hold status, preset, room and player_id."""
    return _keys(db.rows(_lobby(frozenset(filters)), **filters, **page_params(after, limit)))


def mine(
    db: Database, player_id: str, status: str | None, after: Key | None, limit: int
) -> list[Key]:
    """A player's games, last changed first."""
    listing, _ = _mine(status is not None)
    return _keys(db.rows(listing, player_id=player_id, status=status, **page_params(after, limit)))


def count_mine(db: Database, player_id: str, status: str | None) -> int:
    _, counting = _mine(status is not None)
    return int(db.value(counting, player_id=player_id, status=status))


def seated_in(db: Database | Connection, player_id: str) -> list[str]:
    """The unfinished games in which the player holds a seat."""
    return [game_id for (game_id,) in db.rows(_SEATED, player_id=player_id)]


def away_from(db: Database, player_id: str) -> list[str]:
    return sorted(game_id for (game_id,) in db.rows(_AWAY, player_id=player_id))


def played_and_won(db: Database, player_id: str) -> tuple[int, int]:
    played, won = db.rows(_RECORD, player_id=player_id)[0]
    return played or 0, won or 0


def due(db: Database, now: int, limit: int) -> list[str]:
    return [game_id for (game_id,) in db.rows(_DUE, now=now, limit=limit)]


def count_due(db: Database, now: int) -> int:
    return int(db.value(_OVERDUE, now=now))


def _keys(rows: list[tuple[Any, ...]]) -> list[Key]:
    return [(number, game_id) for number, game_id in rows]


@cache
def _lobby(filters: frozenset[str]) -> Statement:
    table = participants if "player_id" in filters else listings
    query = sa.select(table.c.listed_at, table.c.game_id).where(table.c.listed_at.is_not(None))
    if "player_id" in filters:
        query = query.join(listings, listings.c.game_id == participants.c.game_id).where(_MINE)
    query = query.where(
        *(listings.c[name] == param(name) for name in sorted(filters - {"player_id"}))
    )
    return Statement(page(query, table.c.listed_at, table.c.game_id))


@cache
def _mine(by_status: bool) -> tuple[Statement, Statement]:
    """Unfinished games are few and are sorted here; ended ones come in order from an index."""
    which = [_MINE, participants.c.game_status == param("status")] if by_status else [_MINE]
    unfinished = (
        sa.select(games.c.updated_at, games.c.game_id)
        .join(participants, participants.c.game_id == games.c.game_id)
        .where(*which, _UNFINISHED)
    )
    ended = sa.select(participants.c.ended_at, participants.c.game_id).where(*which)
    halves = (
        page(half, *half.selected_columns).subquery().select() for half in (unfinished, ended)
    )
    both = sa.union_all(*halves).subquery()
    return Statement(page(both.select(), *both.c)), Statement(
        sa.select(sa.func.count()).where(*which)
    )
