"""Checking a stored game against its log, and remaking what is derived from the log."""

from collections.abc import Iterator

from ludo_api import store
from ludo_api.game import snapshot
from ludo_api.game.codec import MalformedEvent
from ludo_api.game.evolve import BrokenLog, replay
from ludo_api.game.state import State
from ludo_api.records import InvalidRecord
from ludo_api.records.verify.log import verify_log
from ludo_api.service.context import Context
from ludo_api.service.games.load import read_entries, topics_of
from ludo_api.store.db.connections import Conflict, retrying
from ludo_api.store.projections import PROJECTIONS, Keys, Values

DAMAGE = (InvalidRecord, MalformedEvent, BrokenLog)
"""What reading a damaged log raises."""


def faults(ctx: Context, game_id: str) -> list[str]:
    """What is wrong with a game, in words. It may be in play meanwhile."""

    def attempt() -> list[str]:
        stored = store.games.find(ctx.db, game_id)
        if stored is None:
            return []
        keys, awaits_backfill = stored.keys, store.backfill.holds(ctx.db, game_id)
        rows = _stored_rows(ctx, game_id)
        if (again := store.games.find(ctx.db, game_id)) is None or again.version != stored.version:
            raise Conflict
        if reached := [row["version"] for row in rows["games"] if row["version"] > stored.version]:
            return [f"Its log ends at event {stored.version}, but once reached {reached[0]}."]
        secret = bytes.fromhex(keys.dice_secret) if keys.dice_secret else None
        try:
            entries = list(read_entries(ctx, game_id, 0, stored.version))
            state = verify_log(entries, None if keys.importer_id else secret)
        except DAMAGE as error:
            return [str(error)]
        found = [] if awaits_backfill else list(_differences(ctx, keys, state, rows))
        if found and _stored_rows(ctx, game_id) != rows:  # An erasure changes rows with no event.
            raise Conflict
        return found

    return retrying(attempt, attempts=100)


def rebuild(ctx: Context, game_id: str) -> None:
    """Remake a game's derived rows. Raises one of DAMAGE where its log cannot be replayed."""

    def attempt() -> None:
        if stored := store.games.find(ctx.db, game_id):
            state = replay(read_entries(ctx, game_id, 0, stored.version))
            with ctx.transaction(topics_of(game_id, [state])) as conn:
                store.projections.write(conn, stored.keys, state)
                store.games.hold(conn, game_id, stored.version)
                store.reviews.delete(conn, game_id)
                store.backfill.remove(conn, game_id)

    retrying(attempt, attempts=100)


def _stored_rows(ctx: Context, game_id: str) -> dict[str, list[Values]]:
    return {p.table.name: store.projections.stored_rows(ctx.db, p, game_id) for p in PROJECTIONS}


def _differences(
    ctx: Context, keys: Keys, state: State, rows: dict[str, list[Values]]
) -> Iterator[str]:
    if any(snapshot.load(row["snapshot"]) != state for row in rows["games"]):
        yield "Its snapshot differs from its log. `ludo-api rebuild` mends that."
    rows = rows | {"games": [row | {"snapshot": snapshot.dump(state)} for row in rows["games"]]}
    for projection in PROJECTIONS:
        table = projection.table.name
        expected = store.projections.expected_rows(ctx.db, projection, keys, state)
        if len(rows[table]) != len(expected) or any(row not in rows[table] for row in expected):
            yield f"Its rows in {table} differ from its log. `ludo-api rebuild` mends that."
