"""Players, their tokens, and applications."""

from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.connections import Connection, Database
from ludo_api.store.db.statements import (
    Statement,
    Step,
    among,
    delete_from,
    insert_into,
    param,
    select_from,
)
from ludo_api.store.tables import invitations, players, receipts, tokens


class Player(NamedTuple):
    id: str
    name: str
    revision: int
    application_id: str | None
    external_id: str | None
    recovery_hash: str | None
    created_at: int
    deleted_at: int | None = None


_THIS_PLAYER = (players.c.id == param("player_id"), players.c.deleted_at.is_(None))
_RENAMED = {"name": param("name"), "revision": players.c.revision + sa.literal_column("1")}

_PLAYER = select_from(players, "id")
_PLAYERS = Statement(lambda database: players.select().where(among(database, players.c.id, "ids")))
_BY_EXTERNAL_ID = select_from(players, "application_id", "external_id")
_BY_RECOVERY = select_from(players, "recovery_hash")
_LOCK_PLAYER = Statement(sa.select(players.c.id).where(*_THIS_PLAYER).with_for_update())
_INSERT_PLAYER = insert_into(players)
_RENAME = Statement(players.update().where(*_THIS_PLAYER).values(_RENAMED))
_BLANK = Statement(
    players.update()
    .where(*_THIS_PLAYER)
    .values(_RENAMED | {"deleted_at": param("now")})
    .values(application_id=sa.null(), external_id=sa.null(), recovery_hash=sa.null())
)
_DELETE_TOKENS = delete_from(tokens, "player_id")
_DELETE_INVITATIONS = delete_from(invitations, "player_id")
_DELETE_RECEIPTS = delete_from(receipts, "caller_id")


def player(db: Database, player_id: str) -> Player | None:
    return _first(db.rows(_PLAYER, id=player_id))


def by_external_id(db: Database, application_id: str, external_id: str) -> Player | None:
    return _first(db.rows(_BY_EXTERNAL_ID, application_id=application_id, external_id=external_id))


def by_recovery_hash(db: Database, recovery_hash: str) -> Player | None:
    return _first(db.rows(_BY_RECOVERY, recovery_hash=recovery_hash))


def names(db: Database, player_ids: list[str]) -> dict[str, str]:
    return {row[0]: row[1] for row in db.rows(_PLAYERS, ids=player_ids)} if player_ids else {}


def lock_player(tx: Connection, player_id: str) -> bool:
    """False if there is no such player any more."""
    return tx.row(_LOCK_PLAYER, player_id=player_id) is not None


def add_player_step(new: Player) -> Step:
    return Step(_INSERT_PLAYER, new._asdict())


def rename_step(player_id: str, name: str) -> Step:
    return Step(_RENAME, {"player_id": player_id, "name": name})


def erase_player_steps(player_id: str, name: str, now: int) -> list[Step]:
    """The row stays, under `name`, because events refer to its id."""
    params = {"player_id": player_id, "caller_id": player_id, "name": name, "now": now}
    return [
        Step(s, params) for s in (_BLANK, _DELETE_TOKENS, _DELETE_INVITATIONS, _DELETE_RECEIPTS)
    ]


def _first(rows: list[tuple[object, ...]]) -> Player | None:
    return Player._make(rows[0]) if rows else None
