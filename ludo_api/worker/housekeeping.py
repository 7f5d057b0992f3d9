"""Removing what has served its time, a little at once."""

from ludo_api import limits
from ludo_api.game.times import DAY_MS
from ludo_api.service.context import Context
from ludo_api.store import outbox, receipts, signals

BATCH = 500


def prune(ctx: Context) -> bool:
    """Whether more is left to remove."""
    now = ctx.clock()
    with ctx.transaction() as tx:
        signals.prune(tx)
        old_receipts = receipts.prune(tx, now - limits.IDEMPOTENCY_DAYS * DAY_MS, BATCH)
        old_deliveries = outbox.prune(tx, now - limits.DELIVERY_DAYS * DAY_MS, BATCH)
    return BATCH in (old_receipts, old_deliveries)
