"""Who is invited to which game."""

from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.connections import Connection, Database
from ludo_api.store.db.statements import (
    Statement,
    Step,
    delete_from,
    insert_into,
    param,
    select_from,
)
from ludo_api.store.tables import invitations


class Invitation(NamedTuple):
    game_id: str
    player_id: str
    invited_by: str
    created_at: int
    lapsed_at: int | None = None


_OF_GAME = select_from(invitations, "game_id")
_ONE = select_from(invitations, "game_id", "player_id")
_OPEN_COUNT = Statement(
    sa.select(sa.func.count()).where(
        invitations.c.player_id == param("player_id"), invitations.c.lapsed_at.is_(None)
    )
)
_INSERT = insert_into(invitations)
_DELETE = delete_from(invitations, "game_id", "player_id")
_LAPSE = Statement(
    invitations.update()
    .where(invitations.c.game_id == param("this_id"))
    .values(lapsed_at=param("now"))
)


def of_game(db: Database | Connection, game_id: str) -> list[Invitation]:
    return [Invitation(*row) for row in db.rows(_OF_GAME, game_id=game_id)]


def exists(db: Database, game_id: str, player_id: str) -> bool:
    return db.row(_ONE, game_id=game_id, player_id=player_id) is not None


def count_open(tx: Connection, player_id: str) -> int:
    return int(tx.value(_OPEN_COUNT, player_id=player_id))


def add_step(invitation: Invitation) -> Step:
    return Step(_INSERT, invitation._asdict())


def delete(tx: Connection, game_id: str, player_id: str) -> bool:
    return tx.run(_DELETE, game_id=game_id, player_id=player_id) > 0


def lapse(tx: Connection, game_id: str, now: int) -> None:
    tx.run(_LAPSE, this_id=game_id, now=now)
