"""Removing what has served its time, a little at once."""

from ludo_api import limits, store
from ludo_api.game.times import DAY_MS
from ludo_api.service.context import Context
from ludo_api.store.db import pubsub

BATCH = 500


def prune(ctx: Context) -> bool:
    """Whether more is left to remove."""
    now = ctx.clock()
    with ctx.transaction() as tx:
        pubsub.prune(tx)
        old_receipts = store.idempotency.prune(tx, now - limits.IDEMPOTENCY_DAYS * DAY_MS, BATCH)
        old_deliveries = store.deliveries.prune(tx, now - limits.DELIVERY_DAYS * DAY_MS, BATCH)
    return BATCH in (old_receipts, old_deliveries)
