"""Sending what the outbox owes, at least once. Each receiver has lanes of its own."""

import logging
import random
import threading

from standardwebhooks import Webhook as Signer

from ludo_api import __version__
from ludo_api.game.times import SECOND_MS, to_datetime
from ludo_api.service import receivers
from ludo_api.service.context import Context
from ludo_api.store import outbox
from ludo_api.store.database import Unavailable
from ludo_api.store.outbox import Delivery, Webhook

log = logging.getLogger(__name__)

RETRY_SECONDS = (5, 30, 120, 600, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600, 86_400, 86_400)
"""The pauses between attempts: 2.9 days in all."""
LEASE_MS = 3 * receivers.ATTEMPT_SECONDS * SECOND_MS
LANES = 1000
LANES_PER_WEBHOOK = 8
GONE = 410


class Deliveries:
    def __init__(self, ctx: Context, stopping: threading.Event) -> None:
        self._ctx = ctx
        self._stopping = stopping
        self._lanes: dict[threading.Thread, str] = {}

    def run_once(self) -> bool:
        """Open lanes for what is due, without waiting for them."""
        self._lanes = {lane: hook for lane, hook in self._lanes.items() if lane.is_alive()}
        busy = list(self._lanes.values())
        for webhook_id, backlog in outbox.backlogs(self._ctx.db, self._ctx.clock()).items():
            room = min(LANES_PER_WEBHOOK - busy.count(webhook_id), LANES - len(self._lanes))
            for _ in range(min(backlog, room)):
                lane = threading.Thread(target=self._drain, args=[webhook_id], daemon=True)
                self._lanes[lane] = webhook_id
                lane.start()
        return False

    def join(self) -> None:
        for lane in list(self._lanes):
            lane.join()

    def _drain(self, webhook_id: str) -> None:
        try:
            while not self._stopping.is_set() and deliver_next(self._ctx, webhook_id):
                pass
        except Unavailable:
            pass  # It is logged, and the lease brings the delivery back.
        except Exception:
            log.exception("a delivery failed", extra={"fields": {"webhook_id": webhook_id}})


def deliver_next(ctx: Context, webhook_id: str) -> bool:
    """Attempt the webhook's longest overdue delivery. False if it has none."""
    now = ctx.clock()
    delivery = outbox.claim(ctx.db, webhook_id, now, now + LEASE_MS)
    if delivery is None:
        return False
    webhook = outbox.webhook(ctx.db, webhook_id)
    if webhook is None or webhook.disabled_at is not None:
        outcome = receivers.Outcome(GONE, "The webhook was disabled.")
    else:
        outcome = _attempt(ctx, webhook, delivery)
    with ctx.transaction() as tx:
        outbox.settle(tx, _after(delivery, outcome, ctx.clock()))
        if webhook is None:
            outbox.delete_webhook(tx, webhook_id)
        elif outcome.status == GONE:
            outbox.disable(tx, webhook_id, now, "The webhook was disabled.")
    return True


def _attempt(ctx: Context, webhook: Webhook, delivery: Delivery) -> receivers.Outcome:
    seconds = ctx.clock() // SECOND_MS
    moment = to_datetime(seconds * SECOND_MS)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": f"ludo-api/{__version__}",
        "webhook-id": delivery.id,
        "webhook-timestamp": str(seconds),
        "webhook-signature": Signer(webhook.secret).sign(delivery.id, moment, delivery.body),
    }
    allow_private = ctx.settings.webhook_allow_private
    return receivers.post(webhook.url, delivery.body.encode(), headers, allow_private)


def _after(delivery: Delivery, outcome: receivers.Outcome, now: int) -> Delivery:
    delivery = delivery._replace(last_status=outcome.status, last_error=outcome.error)
    if outcome.error is None:
        return delivery._replace(status="delivered", next_attempt_at=None)
    if outcome.status == GONE or delivery.attempts > len(RETRY_SECONDS):
        return delivery._replace(status="failed", next_attempt_at=None)
    # The jitter keeps a receiver's backlog from coming back all at once.
    pause_ms = RETRY_SECONDS[delivery.attempts - 1] * SECOND_MS * random.uniform(1, 1.1)
    return delivery._replace(next_attempt_at=now + int(pause_ms))
