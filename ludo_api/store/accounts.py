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
from ludo_api.store.tables import applications, invitations, players, receipts, tokens


class Player(NamedTuple):
    id: str
    name: str
    revision: int
    application_id: str | None
    external_id: str | None
    recovery_hash: str | None
    created_at: int
    deleted_at: int | None = None


class Token(NamedTuple):
    id: str
    player_id: str
    hash: str
    label: str | None
    created_at: int


class Application(NamedTuple):
    id: str
    name: str
    key_hash: str
    created_at: int
    revoked_at: int | None = None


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

_TOKEN_OWNER = Statement(
    sa.select(tokens.c.id, tokens.c.player_id).where(tokens.c.hash == param("hash"))
)
_TOKENS = select_from(tokens, "player_id")
_INSERT_TOKEN = insert_into(tokens)
_DELETE_TOKEN = delete_from(tokens, "player_id", "id")
_DELETE_TOKENS = delete_from(tokens, "player_id")
_DELETE_INVITATIONS = delete_from(invitations, "player_id")
_DELETE_RECEIPTS = delete_from(receipts, "caller_id")

_IN_FORCE = applications.c.revoked_at.is_(None)
_KEY_OWNER = Statement(
    sa.select(applications.c.id, players.c.id)
    .outerjoin(players, sa.and_(players.c.application_id == applications.c.id, *_THIS_PLAYER))
    .where(applications.c.key_hash == param("hash"), _IN_FORCE)
)
_THIS_APPLICATION = (applications.c.id == param("application_id"), _IN_FORCE)
_LOCK_APPLICATION = Statement(
    sa.select(applications.c.id).where(*_THIS_APPLICATION).with_for_update()
)
_APPLICATIONS = Statement(
    applications.select().order_by(applications.c.created_at, applications.c.id)
)
_INSERT_APPLICATION = insert_into(applications)
_REKEY = Statement(applications.update().where(*_THIS_APPLICATION).values(key_hash=param("hash")))
_REVOKE = Statement(applications.update().where(*_THIS_APPLICATION).values(revoked_at=param("now")))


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


def token_owner(db: Database, token_hash: str) -> tuple[str, str] | None:
    """The token's id and its player's."""
    row = db.row(_TOKEN_OWNER, hash=token_hash)
    return (row[0], row[1]) if row else None


def tokens_of(db: Database | Connection, player_id: str) -> list[Token]:
    return [Token(*row) for row in db.rows(_TOKENS, player_id=player_id)]


def add_token_step(token: Token) -> Step:
    return Step(_INSERT_TOKEN, token._asdict())


def delete_token(tx: Connection, player_id: str, token_id: str) -> bool:
    return tx.run(_DELETE_TOKEN, player_id=player_id, id=token_id) > 0


def delete_tokens(tx: Connection, player_id: str) -> None:
    tx.run(_DELETE_TOKENS, player_id=player_id)


def key_owner(db: Database, key_hash: str, player_id: str | None) -> tuple[str, str | None] | None:
    """The application's id, and `player_id` if that player is one of its own."""
    row = db.row(_KEY_OWNER, hash=key_hash, player_id=player_id)
    return (row[0], row[1]) if row else None


def lock_application(tx: Connection, application_id: str) -> bool:
    return tx.row(_LOCK_APPLICATION, application_id=application_id) is not None


def all_applications(db: Database) -> list[Application]:
    return [Application(*row) for row in db.rows(_APPLICATIONS)]


def add_application_step(new: Application) -> Step:
    return Step(_INSERT_APPLICATION, new._asdict())


def rekey_application_step(application_id: str, key_hash: str) -> Step:
    return Step(_REKEY, {"application_id": application_id, "hash": key_hash})


def revoke_application_step(application_id: str, now: int) -> Step:
    return Step(_REVOKE, {"application_id": application_id, "now": now})


def _first(rows: list[tuple[object, ...]]) -> Player | None:
    return Player._make(rows[0]) if rows else None
