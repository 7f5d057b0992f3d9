"""Reading a game and its log, and the writes that extend it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import orjson
import sqlalchemy as sa

from ludo_api.game.state import State
from ludo_api.store import projections
from ludo_api.store.db.connections import Conflict, Connection, Database
from ludo_api.store.db.statements import (
    SQLITE,
    Clause,
    Row,
    Statement,
    Step,
    among,
    delete_from,
    insert_into,
    param,
    select_from,
    upsert_into,
)
from ludo_api.store.projections import Keys
from ludo_api.store.tables import (
    DERIVED,
    events,
    game_keys,
    games,
    invitations,
    listings,
    participants,
    players,
    tokens,
    webhooks,
    wins,
)

ID_BATCH = 500


class Stored(NamedTuple):
    keys: Keys
    snapshot: str | None
    version: int  # of the log, which the snapshot may not have reached
    names: dict[str, str]
    names_revision: int
    listened_to: bool  # somebody seated, or their application, has a webhook


def _last_seq(game_id: sa.ColumnElement[Any]) -> sa.ScalarSelect[Any]:
    return sa.select(sa.func.max(events.c.seq)).where(events.c.game_id == game_id).scalar_subquery()


def _stored(which: sa.ColumnElement[bool]) -> sa.Select[Any]:
    """One row for each participant of each game."""
    hooked = sa.exists().where(webhooks.c.owner_id.in_([players.c.id, players.c.application_id]))
    person = (players.c.id, players.c.name, players.c.revision, hooked)
    return (
        sa.select(game_keys, games.c.snapshot, _last_seq(game_keys.c.game_id), *person)
        .outerjoin(games, games.c.game_id == game_keys.c.game_id)
        .outerjoin(participants, participants.c.game_id == game_keys.c.game_id)
        .outerjoin(players, players.c.id == participants.c.player_id)
        .where(which)
    )


def _append(database: str) -> Clause:
    if database == SQLITE:
        lines = sa.func.json_each(param("lines")).table_valued("value", "key")
        number = lines.c.key + sa.literal_column("1")
    else:
        unnested = sa.func.json_array_elements_text(sa.cast(param("lines", sa.Text), sa.JSON))
        lines = unnested.table_valued("value", with_ordinality="key").render_derived()
        number = lines.c.key
    rows = sa.select(param("game_id", sa.Text), param("after", sa.Integer) + number, lines.c.value)
    return events.insert().from_select(["game_id", "seq", "body"], rows)


_ONE = Statement(_stored(game_keys.c.game_id == param("game_id")))
_ONE_WITH_TOKEN = Statement(
    _stored(game_keys.c.game_id == param("game_id"))
    .join(tokens, tokens.c.hash == param("hash"))
    .add_columns(tokens.c.id, tokens.c.player_id)
)
_MANY = Statement(lambda database: _stored(among(database, game_keys.c.game_id, "game_ids")))
_LINES = Statement(
    sa.select(events.c.body)
    .where(events.c.game_id == param("game_id"))
    .where(events.c.seq > param("after"), events.c.seq <= param("until"))
    .order_by(events.c.seq)
)
_LAST_SEQ = Statement(sa.select(_last_seq(param("game_id"))))
_IDS = Statement(
    sa.select(game_keys.c.game_id)
    .where(game_keys.c.game_id > param("after"))
    .order_by(game_keys.c.game_id)
    .limit(ID_BATCH)
)
_COUNT = Statement(sa.select(sa.func.count()).select_from(game_keys))
_REMATCH = Statement(
    sa.select(game_keys.c.game_id).where(game_keys.c.rematch_of == param("game_id"))
)
_IMPORTS = Statement(
    sa.select(game_keys.c.game_id).where(game_keys.c.importer_id == param("player_id"))
)
_LOCK = Statement(
    sa.select(games.c.version).where(games.c.game_id == param("game_id")).with_for_update()
)

_APPEND = Statement(_append)
_INSERT_KEYS = insert_into(game_keys)
_UPSERT_GAME = upsert_into(games)
_ADVANCE_GAME = Statement(
    games.update()
    .where(games.c.game_id == param("this_id"), games.c.version == param("after"))
    .values({c: param(c) for c in ("version", "updated_at", "due_at", "awaited_id", "snapshot")})
)
_INDEXES = {table.name: insert_into(table) for table in (participants, listings, wins)}
_SELECT = {t.name: select_from(t, "game_id") for t in DERIVED}
_DELETE = {t.name: delete_from(t, "game_id") for t in (*DERIVED, invitations, events, game_keys)}


def find(db: Database, game_id: str) -> Stored | None:
    return _gathered(db.rows(_ONE, game_id=game_id)).get(game_id)


def find_with_token(db: Database, game_id: str, token_hash: str) -> tuple[Stored, str, str] | None:
    """A game, then a token's id and its player's. None if either is missing."""
    rows = db.rows(_ONE_WITH_TOKEN, game_id=game_id, hash=token_hash)
    if not rows:
        return None
    token_id, player_id = rows[0][-2:]
    return _from_rows([row[:-2] for row in rows]), token_id, player_id


def find_many(db: Database, game_ids: list[str]) -> dict[str, Stored]:
    return _gathered(db.rows(_MANY, game_ids=game_ids)) if game_ids else {}


def lines(db: Database, game_id: str, after: int, until: int) -> list[str]:
    """The events with `after` < seq <= `until`, each as the JSON that clients are sent."""
    if after >= until:
        return []
    return [body for (body,) in db.rows(_LINES, game_id=game_id, after=after, until=until)]


def all_ids(db: Database) -> Iterator[str]:
    after = ""
    while batch := db.rows(_IDS, after=after):
        yield from (game_id for (game_id,) in batch)
        after = batch[-1][0]


def count(db: Database) -> int:
    return int(db.value(_COUNT))


def rematch_id(db: Database, game_id: str) -> str | None:
    found: str | None = db.value(_REMATCH, game_id=game_id)
    return found


def imports_of(db: Database | Connection, player_id: str) -> list[str]:
    return [game_id for (game_id,) in db.rows(_IMPORTS, player_id=player_id)]


def derived_rows(db: Database, game_id: str) -> dict[str, list[projections.Values]]:
    return {
        table.name: [
            dict(zip(table.c.keys(), row, strict=True))
            for row in db.rows(_SELECT[table.name], game_id=game_id)
        ]
        for table in (games, participants, listings, wins)
    }


def hold(tx: Connection, game_id: str, version: int) -> None:
    """Keep the game at `version` until the transaction ends. Raises Conflict if it is past it."""
    tx.row(_LOCK, game_id=game_id)
    if tx.value(_LAST_SEQ, game_id=game_id) != version:
        raise Conflict


def open_steps(keys: Keys) -> list[Step]:
    return [Step(_INSERT_KEYS, keys._asdict())]


def append_step(game_id: str, after: int, new_lines: list[str]) -> Step:
    """Fails with Conflict if another command has taken these places in the log."""
    as_json = orjson.dumps(new_lines).decode()  # psycopg would write an array in Python.
    return Step(_APPEND, {"game_id": game_id, "after": after, "lines": as_json})


def advance_step(keys: Keys, after: int, state: State) -> Step:
    """Brings a game's row on from version `after`."""
    row = projections.game_row(keys, state)
    return Step(_ADVANCE_GAME, row | {"this_id": keys.game_id, "after": after})


def project_steps(keys: Keys, state: State) -> list[Step]:
    """Writes all of a game's derived rows afresh, its own first, which locks it."""
    steps = [Step(_UPSERT_GAME, projections.game_row(keys, state))]
    for table, rows in projections.index_rows(keys, state).items():
        steps.append(Step(_DELETE[table], {"game_id": keys.game_id}))
        steps += [Step(_INDEXES[table], row) for row in rows]
    return steps


def forget_review_step(game_id: str) -> Step:
    return Step(_DELETE["reviews"], {"game_id": game_id})


def erase_steps(game_id: str) -> list[Step]:
    return [Step(statement, {"game_id": game_id}) for statement in _DELETE.values()]


def _gathered(rows: list[Row]) -> dict[str, Stored]:
    by_game: dict[str, list[Row]] = {}
    for row in rows:
        by_game.setdefault(row[0], []).append(row)
    return {game_id: _from_rows(its_rows) for game_id, its_rows in by_game.items()}


def _from_rows(rows: list[Row]) -> Stored:
    *keys, snapshot, version = rows[0][:-4]
    names, names_revision, listened_to = {}, 0, False
    for player_id, name, revision, hooked in (row[-4:] for row in rows):
        if player_id is not None:
            names[player_id] = name
            names_revision += revision
            listened_to |= bool(hooked)
    return Stored(Keys(*keys), snapshot, version or 0, names, names_revision, listened_to)
