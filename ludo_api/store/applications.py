"""Applications and their keys."""

from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.connections import Connection, Database
from ludo_api.store.db.statements import (
    Statement,
    Step,
    insert_into,
    param,
)
from ludo_api.store.players import _THIS_PLAYER
from ludo_api.store.tables import applications, players


class Application(NamedTuple):
    id: str
    name: str
    key_hash: str
    created_at: int
    revoked_at: int | None = None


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
