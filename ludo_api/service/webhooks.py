"""Webhooks as their owners see them. An owner is a player or an application."""

from collections.abc import Sequence

from ludo_api import limits, store
from ludo_api.errors import Refusal
from ludo_api.service import auth, codes, deliveries, webhook_urls
from ludo_api.service.context import Context
from ludo_api.service.idempotency import IdempotencyKey, once, record_answer
from ludo_api.service.paging import Page, Paging, page_of
from ludo_api.store.deliveries import Delivery
from ludo_api.store.webhooks import Webhook

TEST_TYPE = "webhook.test"


def create(
    ctx: Context, owner_id: str, url: str, types: Sequence[str] | None, every_turn: bool = False
) -> Webhook:
    webhook_urls.check_url(url, ctx.settings)
    wanted = None if types is None else " ".join(dict.fromkeys(types))
    secret = codes.new_webhook_secret()
    new = Webhook(codes.new_id(), owner_id, url, wanted, secret, ctx.clock(), every_turn=every_turn)
    with ctx.transaction() as conn:
        if not (store.players.lock(conn, owner_id) or store.applications.lock(conn, owner_id)):
            raise auth.unknown_token()
        if len(store.webhooks.of_owner(conn, owner_id)) >= limits.WEBHOOKS:
            raise Refusal(
                "limit_reached", f"You have {limits.WEBHOOKS} webhooks. Delete one first."
            )
        store.webhooks.add(conn, new)
    return new


def of_owner(ctx: Context, owner_id: str) -> list[Webhook]:
    return store.webhooks.of_owner(ctx.db, owner_id)


def delete(ctx: Context, owner_id: str, webhook_id: str) -> None:
    _owned(ctx, owner_id, webhook_id)
    with ctx.transaction() as conn:
        store.webhooks.delete(conn, webhook_id)


def list_deliveries(ctx: Context, owner_id: str, webhook_id: str, paging: Paging) -> Page[Delivery]:
    _owned(ctx, owner_id, webhook_id)
    rows = store.deliveries.of_webhook(ctx.db, webhook_id, paging.after, paging.limit + 1)
    return page_of(rows, paging.limit, lambda row: (row.created_at, row.id))


def send_test(
    ctx: Context,
    owner_id: str,
    webhook_id: str,
    player_id: str | None,
    idempotency_key: IdempotencyKey | None,
) -> Delivery:
    """Queue a test delivery, which then takes the same path as any other."""

    def act() -> Delivery:
        if _owned(ctx, owner_id, webhook_id).disabled_at is not None:
            detail = "This webhook is disabled, since its receiver answered 410. Register it anew."
            raise Refusal("forbidden", detail)
        now = ctx.clock()
        player = store.players.find(ctx.db, player_id) if player_id else None
        whom = {"player_id": player_id, "external_id": player.external_id if player else None}
        new = deliveries.new_delivery(webhook_id, TEST_TYPE, now, now, **whom)
        ctx.write(
            [store.deliveries.insertion(new), *record_answer(idempotency_key, now, list(new))]
        )
        return new

    return once(ctx, idempotency_key, act, Delivery._make)


def _owned(ctx: Context, owner_id: str, webhook_id: str) -> Webhook:
    found = store.webhooks.find(ctx.db, webhook_id)
    if found is None or found.owner_id != owner_id:
        raise Refusal("not_found", "You have no webhook with that id.")
    return found
