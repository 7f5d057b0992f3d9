"""Projections: the tables that are derived from a game's log.

To add one, add an entry to PROJECTIONS. Commits, `verify`, `rebuild` and erasure all go by it.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import sqlalchemy as sa

from ludo_api.game import results, snapshot, turns
from ludo_api.game.state import State
from ludo_api.store.db.clauses import upsert
from ludo_api.store.db.connections import Executor
from ludo_api.store.db.raw import Write
from ludo_api.store.tables import games, listings, participants, reviews, wins

Values = dict[str, Any]


class Keys(NamedTuple):
    """What is kept of a game beside its log: a row of `game_keys`."""

    game_id: str
    created_at: int
    dice_secret: str | None
    invite_code: str
    watch_code: str
    rematch_of: str | None = None
    importer_id: str | None = None
    imported_names: str | None = None  # a JSON object, by color
    application_id: str | None = None  # the application that opened it, in place of a host
    external_id: str | None = None  # that application's name for it


class Projection(NamedTuple):
    """`rows` leaves out game_id. They are written again whenever `depends_on` changes."""

    table: sa.Table
    rows: Callable[[Keys, State], list[Values]]
    depends_on: Callable[[State], object] = lambda state: (state.seats, state.status)


def updated_at(keys: Keys, state: State) -> int:
    """When a game last changed. For an import that is when it was stored."""
    return keys.created_at if state.settings.imported else state.updated_at or keys.created_at


def _game(keys: Keys, state: State) -> list[Values]:
    turn = turns.awaited(state)
    row = {
        "version": state.version,
        "visibility": state.settings.visibility,
        "updated_at": updated_at(keys, state),
        "due_at": turns.due_at(state),
        "awaited_id": state.seats[turn.color].player_id if turn else None,
        "snapshot": snapshot.dump(state),
    }
    return [row]


def _participants(keys: Keys, state: State) -> list[Values]:
    game = {
        "game_status": state.status,
        "listed_at": keys.created_at if state.settings.visibility == "public" else None,
        "ended_at": updated_at(keys, state) if state.ended else None,
    }
    if state.settings.imported:
        return [game | {"player_id": keys.importer_id, "seat_status": None, "played": 0, "won": 0}]
    played = results.is_on_record(state)
    winner = state.result.winner if state.result else None
    return [
        game
        | {"player_id": seat.player_id, "seat_status": seat.status}
        | {"played": int(played), "won": int(played and color == winner)}
        for color, seat in state.seats.items()
        if seat.player_id
    ]


def _listing(keys: Keys, state: State) -> list[Values]:
    settings = state.settings
    row = {"status": state.status, "preset": settings.preset, "room": settings.room}
    return [{**row, "listed_at": keys.created_at}] if settings.visibility == "public" else []


def _win(keys: Keys, state: State) -> list[Values]:
    winner, room = results.champion(state), state.settings.room
    return (
        [{"player_id": winner, "room": room, "ended_at": updated_at(keys, state)}] if winner else []
    )


GAME = Projection(games, _game, depends_on=lambda state: state.version)
PROJECTIONS = [
    GAME,  # It comes first, because writing a game's row locks the game.
    Projection(participants, _participants),
    Projection(listings, _listing),
    Projection(wins, _win),
]
DERIVED = (*(projection.table for projection in PROJECTIONS), reviews)
"""The tables that may be emptied with nothing lost. A review is made again on request."""

_ADVANCE = (
    games.update()
    .where(games.c.game_id == sa.bindparam("id"), games.c.version == sa.bindparam("after"))
    .values({c: sa.bindparam(c) for c in games.c.keys() if c not in ("game_id", "visibility")})  # noqa: SIM118
)


def outdated(before: State | None, after: State) -> list[Projection]:
    """The projections that a change must write. With no `before`, that is all of them."""
    return [p for p in PROJECTIONS if not before or p.depends_on(before) != p.depends_on(after)]


def write(
    conn: sa.Connection, keys: Keys, state: State, which: list[Projection] = PROJECTIONS
) -> None:
    """Replace a game's rows with those that `state` implies."""
    for projection in which:
        table, rows = projection.table, expected_rows(projection, keys, state)
        if projection is GAME:  # Other writers queue for this row, so it is never deleted.
            conn.execute(upsert(conn.dialect.name, table), rows)
            continue
        conn.execute(table.delete().where(table.c.game_id == keys.game_id))
        if rows:
            conn.execute(table.insert(), rows)


def advance(keys: Keys, after: int, state: State) -> Write:
    """Brings a game's row in `games` on from version `after`, which is all that a move needs."""
    return Write(_ADVANCE, _game(keys, state)[0] | {"id": keys.game_id, "after": after})


def expected_rows(projection: Projection, keys: Keys, state: State) -> list[Values]:
    return [{"game_id": keys.game_id, **row} for row in projection.rows(keys, state)]


def stored_rows(conn: Executor, projection: Projection, game_id: str) -> list[Values]:
    table = projection.table
    query = table.select().where(table.c.game_id == game_id).order_by(*table.primary_key)
    return [dict(row) for row in conn.execute(query).mappings()]
