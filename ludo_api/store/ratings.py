"""Ratings: what each rated game did to each player's, and where they stand now."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from ludo_api import limits
from ludo_api.game.ratings import Skill
from ludo_api.store.db.clauses import Key, Select, page, upsert
from ludo_api.store.db.connections import Database, Executor
from ludo_api.store.db.raw import Write
from ludo_api.store.tables import players, rating_changes, ratings

_CHANGE, _NOW = rating_changes.c, ratings.c


class Change(NamedTuple):
    """A row of `rating_changes`."""

    game_id: str
    player_id: str
    preset: str
    games: int
    rating_before: int
    rating: int
    mu: float
    sigma: float
    created_at: int


class Standing(NamedTuple):
    player_id: str
    name: str
    rating: int
    games: int
    rank: int


def skills(conn: Executor, preset: str, player_ids: Collection[str]) -> dict[str, Skill]:
    """By the last change of each player who is not erased. With none, they are a newcomer."""
    earlier = rating_changes.alias("earlier").c
    games = sa.select(sa.func.max(earlier.games)).where(
        earlier.player_id == players.c.id, earlier.preset == preset
    )
    is_last = sa.and_(
        _CHANGE.player_id == players.c.id,
        _CHANGE.preset == preset,
        _CHANGE.games == games.correlate(players).scalar_subquery(),
    )
    query = (
        sa.select(players.c.id, _CHANGE.mu, _CHANGE.sigma, _CHANGE.games)
        .outerjoin_from(players, rating_changes, is_last)
        .where(players.c.id.in_(player_ids), players.c.deleted_at.is_(None))
    )
    return {row.id: Skill(*row[1:]) if row.games else Skill() for row in conn.execute(query)}


def of_player(conn: Executor, player_id: str) -> dict[str, Skill]:
    """By preset, the most played first."""
    query = sa.select(_NOW.preset, _NOW.mu, _NOW.sigma, _NOW.games).filter_by(player_id=player_id)
    rows = conn.execute(query.order_by(_NOW.games.desc(), _NOW.preset))
    return {preset: Skill(*skill) for preset, *skill in rows}


def changes_in(conn: Executor, game_id: str) -> dict[str, Change]:
    """By player."""
    rows = conn.execute(rating_changes.select().filter_by(game_id=game_id))
    return {row.player_id: Change(*row) for row in rows}


def change_number(conn: Executor, player_id: str, preset: str, games: int) -> Change | None:
    query = rating_changes.select().filter_by(player_id=player_id, preset=preset, games=games)
    row = conn.execute(query).first()
    return Change(*row) if row else None


def storing(db: Database, change: Change) -> list[Write]:
    """They fail with Conflict if the game, or this number of the player's games, has a change."""
    return [Write(rating_changes.insert(), change._asdict()), making_current(db, change)]


def making_current(db: Database, change: Change) -> Write:
    row = change._asdict() | {"played_at": change.created_at}
    return Write(upsert(db.name, ratings), {name: row[name] for name in ratings.c.keys()})  # noqa: SIM118


def is_current(conn: Executor, change: Change) -> bool:
    """Whether the player's rating is this change's, or a later one's."""
    query = sa.select(_NOW.games, _NOW.rating, _NOW.mu, _NOW.sigma, _NOW.played_at)
    row = conn.execute(query.filter_by(player_id=change.player_id, preset=change.preset)).first()
    wanted = (change.games, change.rating, change.mu, change.sigma, change.created_at)
    if row is None or row.games <= change.games:
        return row == wanted
    return change_number(conn, change.player_id, change.preset, change.games + 1) is not None


def leaders(
    conn: Executor, preset: str, since: int, after: Key | None, limit: int
) -> list[Standing]:
    """Settled ratings that were used from `since` on, highest first. No suspended player's is."""

    def listed(*columns: sa.ColumnElement[int] | sa.ColumnElement[str]) -> Select:
        return (
            sa.select(*columns)
            .join_from(ratings, players, players.c.id == _NOW.player_id)
            .where(_NOW.preset == preset, _NOW.games >= limits.PROVISIONAL_GAMES)
            .where(_NOW.played_at >= since, players.c.suspended_at.is_(None))
        )

    key = (_NOW.rating, _NOW.player_id)
    query = listed(_NOW.player_id, players.c.name, _NOW.rating, _NOW.games)
    rows = conn.execute(page(query, key, after, limit)).all()
    if not rows:
        return []
    # Counting only who is above this page spares the first pages a walk of the whole board.
    top = rows[0]
    counts = listed(sa.func.count().filter(_NOW.rating > top.rating), sa.func.count())
    higher, earlier = conn.execute(counts.where(sa.tuple_(*key) > (top.rating, top[0]))).one()
    ranks = {top.rating: higher + 1}
    return [
        Standing._make((*row, ranks.setdefault(row.rating, place)))
        for place, row in enumerate(rows, earlier + 1)
    ]
