"""Webhooks as their owners see them. An owner is a player or an application."""

from collections.abc import Sequence

from ludo_api import limits
from ludo_api.errors import Refusal
from ludo_api.service import announcing, auth, codes, receivers
from ludo_api.service.context import Context
from ludo_api.service.finding import Page, Paging, page_of
from ludo_api.service.idempotency import Keyed, once, receipt_steps
from ludo_api.store import accounts, outbox
from ludo_api.store.outbox import Delivery, Webhook

TEST_TYPE = "webhook.test"


def create(ctx: Context, owner_id: str, url: str, types: Sequence[str] | None) -> Webhook:
    receivers.check_url(url, ctx.settings)
    wanted = None if types is None else " ".join(dict.fromkeys(types))
    new = Webhook(codes.new_id(), owner_id, url, wanted, codes.new_webhook_secret(), ctx.clock())
    with ctx.transaction() as tx:
        if not (accounts.lock_player(tx, owner_id) or accounts.lock_application(tx, owner_id)):
            raise auth.unknown_token()
        if len(outbox.webhooks_of(tx, owner_id)) >= limits.WEBHOOKS:
            raise Refusal(
                "limit_reached", f"You have {limits.WEBHOOKS} webhooks. Delete one first."
            )
        tx.run_all([outbox.add_webhook_step(new)])
    return new


def of_owner(ctx: Context, owner_id: str) -> list[Webhook]:
    return outbox.webhooks_of(ctx.db, owner_id)


def delete(ctx: Context, owner_id: str, webhook_id: str) -> None:
    _owned(ctx, owner_id, webhook_id)
    with ctx.transaction() as tx:
        outbox.delete_webhook(tx, webhook_id)


def deliveries(ctx: Context, owner_id: str, webhook_id: str, paging: Paging) -> Page[Delivery]:
    _owned(ctx, owner_id, webhook_id)
    rows = outbox.deliveries_of(ctx.db, webhook_id, paging.after, paging.limit + 1)
    return page_of(rows, paging.limit, lambda row: (row.created_at, row.id))


def send_test(
    ctx: Context, owner_id: str, webhook_id: str, player_id: str | None, keyed: Keyed | None
) -> Delivery:
    """Queued like any other delivery, so that it tries the same path."""

    def act() -> Delivery:
        if _owned(ctx, owner_id, webhook_id).disabled_at is not None:
            detail = "This webhook is disabled, since its receiver answered 410. Register it anew."
            raise Refusal("forbidden", detail)
        now = ctx.clock()
        player = accounts.player(ctx.db, player_id) if player_id else None
        whom = {"player_id": player_id, "external_id": player.external_id if player else None}
        new = announcing.new_delivery(webhook_id, TEST_TYPE, now, now, **whom)
        ctx.write([outbox.add_delivery_step(new), *receipt_steps(keyed, now, list(new))])
        return new

    return once(ctx, keyed, act, Delivery._make)


def _owned(ctx: Context, owner_id: str, webhook_id: str) -> Webhook:
    found = outbox.webhook(ctx.db, webhook_id)
    if found is None or found.owner_id != owner_id:
        raise Refusal("not_found", "You have no webhook with that id.")
    return found
