"""Webhooks, and whom each one hears of."""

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
    word,
)
from ludo_api.store.deliveries import _OF_HOOK
from ludo_api.store.tables import deliveries, players, webhooks


class Webhook(NamedTuple):
    id: str
    owner_id: str
    url: str
    types: str | None
    secret: str
    created_at: int
    disabled_at: int | None = None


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
_GIVE_UP_ALL = Statement(
    deliveries.update()
    .where(_OF_HOOK, deliveries.c.next_attempt_at.is_not(None))
    .values(status=word("failed"), next_attempt_at=sa.null(), last_error=param("last_error"))
)
_DELETE_FOR_HOOK = delete_from(deliveries, "webhook_id")
_DELETE_ABOUT_PLAYER = delete_from(deliveries, "player_id")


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
