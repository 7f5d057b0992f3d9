"""Webhooks, and the deliveries that are owed to them."""

from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.connections import Connection, Database
from ludo_api.store.db.statements import (
    Key,
    Statement,
    Step,
    among,
    delete_from,
    delete_older,
    insert_into,
    page,
    page_params,
    param,
    select_from,
    word,
)
from ludo_api.store.tables import deliveries, players, webhooks


class Webhook(NamedTuple):
    id: str
    owner_id: str
    url: str
    types: str | None
    secret: str
    created_at: int
    disabled_at: int | None = None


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


class Listener(NamedTuple):
    """A webhook that hears of a player: their own, or their application's."""

    player_id: str
    external_id: str | None
    webhook_id: str
    types: str | None


_WEBHOOK = select_from(webhooks, "id")
_WEBHOOKS = select_from(webhooks, "owner_id")
_LISTENERS = Statement(
    lambda database: (
        sa.select(players.c.id, players.c.external_id, webhooks.c.id, webhooks.c.types)
        .join(webhooks, webhooks.c.owner_id.in_([players.c.id, players.c.application_id]))
        .where(among(database, players.c.id, "player_ids"), webhooks.c.disabled_at.is_(None))
    )
)
_INSERT_WEBHOOK = insert_into(webhooks)
_DELETE_WEBHOOK = delete_from(webhooks, "id")
_DISABLE = Statement(
    webhooks.update().where(webhooks.c.id == param("hook_id")).values(disabled_at=param("now"))
)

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
_GIVE_UP_ALL = Statement(
    deliveries.update()
    .where(_OF_HOOK, deliveries.c.next_attempt_at.is_not(None))
    .values(status=word("failed"), next_attempt_at=sa.null(), last_error=param("last_error"))
)
_DROP_WARNINGS = Statement(
    deliveries.delete().where(
        deliveries.c.game_id == param("game_id"),
        deliveries.c.type == word("turn.expiring"),
        deliveries.c.status == word("pending"),
    )
)
_DELETE_FOR_HOOK = delete_from(deliveries, "webhook_id")
_DELETE_ABOUT_PLAYER = delete_from(deliveries, "player_id")
_PRUNE = delete_older(deliveries, deliveries.c.next_attempt_at.is_(None))


def webhook(db: Database, webhook_id: str) -> Webhook | None:
    row = db.row(_WEBHOOK, id=webhook_id)
    return Webhook(*row) if row else None


def webhooks_of(db: Database | Connection, owner_id: str) -> list[Webhook]:
    return [Webhook(*row) for row in db.rows(_WEBHOOKS, owner_id=owner_id)]


def listeners(db: Database, player_ids: list[str]) -> list[Listener]:
    return [Listener(*row) for row in db.rows(_LISTENERS, player_ids=player_ids)]


def add_webhook_step(new: Webhook) -> Step:
    return Step(_INSERT_WEBHOOK, new._asdict())


def delete_webhook(tx: Connection, webhook_id: str) -> None:
    tx.run(_DELETE_WEBHOOK, id=webhook_id)
    tx.run(_DELETE_FOR_HOOK, webhook_id=webhook_id)


def erase_owner(tx: Connection, owner_id: str) -> None:
    """The owner's webhooks, and whatever was sent or is owed to anybody about the owner."""
    for each in webhooks_of(tx, owner_id):
        delete_webhook(tx, each.id)
    tx.run(_DELETE_ABOUT_PLAYER, player_id=owner_id)


def disable(tx: Connection, webhook_id: str, now: int, why: str) -> None:
    tx.run(_DISABLE, hook_id=webhook_id, now=now)
    tx.run(_GIVE_UP_ALL, hook_id=webhook_id, last_error=why)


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
