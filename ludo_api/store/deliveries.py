"""Webhooks, and the deliveries that are owed to them."""

from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.connections import Connection, Database
from ludo_api.store.db.statements import (
    Key,
    Statement,
    Step,
    delete_older,
    page,
    page_params,
    param,
    word,
)
from ludo_api.store.tables import deliveries, players


class Delivery(NamedTuple):
    id: str
    webhook_id: str
    game_id: str | None
    player_id: str | None
    type: str
    body: str
    created_at: int
    status: str  # pending, delivered or failed
    attempts: int
    next_attempt_at: int | None  # null once it is settled
    last_status: int | None = None
    last_error: str | None = None


_IS_DUE = deliveries.c.next_attempt_at <= param("now")
_OF_HOOK = deliveries.c.webhook_id == param("hook_id")
_AS_CLAIMED = (deliveries.c.id == param("delivery_id"), deliveries.c.attempts == param("seen"))
_OUTCOME = ("status", "attempts", "next_attempt_at", "last_status", "last_error")

_DELIVERIES = Statement(
    page(deliveries.select().where(_OF_HOOK), deliveries.c.created_at, deliveries.c.id)
)
# Grouped by the bare column, SQLite would walk every pending row, all later warnings too.
_UNINDEXED_HOOK = deliveries.c.webhook_id.concat(word(""))
_BACKLOGS = Statement(
    sa.select(_UNINDEXED_HOOK, sa.func.count())
    .where(_IS_DUE)
    .group_by(_UNINDEXED_HOOK)
    .order_by(sa.func.min(deliveries.c.next_attempt_at))
)
_NEXT_DUE = Statement(
    deliveries.select()
    .where(_OF_HOOK, _IS_DUE)
    .order_by(deliveries.c.next_attempt_at)
    .limit(1)
    .with_for_update(skip_locked=True)
)
_OLDEST_DUE = Statement(sa.select(sa.func.min(deliveries.c.next_attempt_at)).where(_IS_DUE))
# A player may be erased between the reading of their listeners and this write.
_IS_ERASED = sa.exists().where(
    players.c.id == param("player_id", sa.Text), players.c.deleted_at.is_not(None)
)
_INSERT_DELIVERY = Statement(
    deliveries.insert().from_select(
        deliveries.c.keys(),
        sa.select(*(sa.bindparam(c.name, type_=c.type) for c in deliveries.c)).where(~_IS_ERASED),
    )
)
_UPDATE = Statement(
    deliveries.update()
    .where(*_AS_CLAIMED, deliveries.c.next_attempt_at.is_not(None))
    .values({column: param(column) for column in _OUTCOME})
)
_DROP_WARNINGS = Statement(
    deliveries.delete().where(
        deliveries.c.game_id == param("game_id"),
        deliveries.c.type == word("turn.expiring"),
        deliveries.c.status == word("pending"),
    )
)
_PRUNE = delete_older(deliveries, deliveries.c.next_attempt_at.is_(None))


def deliveries_of(db: Database, webhook_id: str, after: Key | None, limit: int) -> list[Delivery]:
    rows = db.rows(_DELIVERIES, hook_id=webhook_id, **page_params(after, limit))
    return [Delivery(*row) for row in rows]


def add_delivery_step(new: Delivery) -> Step:
    return Step(_INSERT_DELIVERY, new._asdict())


def drop_warnings_step(game_id: str) -> Step:
    return Step(_DROP_WARNINGS, {"game_id": game_id})


def backlogs(db: Database, now: int) -> dict[str, int]:
    """How many deliveries are due for each webhook, the longest overdue first."""
    return dict(db.rows(_BACKLOGS, now=now))


def oldest_due(db: Database, now: int) -> int | None:
    oldest: int | None = db.value(_OLDEST_DUE, now=now)
    return oldest


def claim(db: Database, webhook_id: str, now: int, until: int) -> Delivery | None:
    """Take a due delivery. If the taker dies, it falls due again at `until`."""
    with db.transaction() as tx:
        row = tx.row(_NEXT_DUE, hook_id=webhook_id, now=now)
        if row is None:
            return None
        found = Delivery(*row)
        claimed = found._replace(attempts=found.attempts + 1, next_attempt_at=until)
        tx.run(_UPDATE, **claimed._asdict(), delivery_id=found.id, seen=found.attempts)
    return claimed


def settle(tx: Connection, attempted: Delivery) -> None:
    """Store an attempt's outcome, unless a later attempt has begun."""
    tx.run(_UPDATE, **attempted._asdict(), delivery_id=attempted.id, seen=attempted.attempts)


def prune(tx: Connection, before: int, limit: int) -> int:
    return tx.run(_PRUNE, before=before, limit=limit)
