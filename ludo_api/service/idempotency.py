"""Doing a request once, however often it arrives.

The receipt is inserted in the change's own commit, where a key that is taken fails the commit.
So the key is looked up only after a failure, and a first request costs no extra read.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import orjson

from ludo_api import store
from ludo_api.errors import Refusal
from ludo_api.service.context import Context
from ludo_api.store.db.connections import Conflict, Unavailable, retrying
from ludo_api.store.db.statements import Step

T = TypeVar("T")


@dataclass(slots=True)
class IdempotencyKey:
    """A request with an Idempotency-Key. `once` sets `replayed`."""

    caller_id: str
    key: str
    fingerprint: str
    replayed: bool = False


def once(
    ctx: Context, keyed: IdempotencyKey | None, act: Callable[[], T], replay: Callable[[Any], T]
) -> T:
    """Run `act`, which commits `receipt_steps(…, answer)`, or else `replay(answer)`.

    `act` runs again whenever it loses a race.
    """

    def attempt() -> T:
        try:
            return act()
        except Unavailable:
            raise
        except (Refusal, Conflict):
            answer = earlier_answer(ctx, keyed)
            if answer is None:
                raise
            return replay(answer)

    return retrying(attempt)


def earlier_answer(ctx: Context, keyed: IdempotencyKey | None) -> Any:
    receipt = store.idempotency.find(ctx.db, keyed.caller_id, keyed.key) if keyed else None
    if keyed is None or receipt is None:
        return None
    if receipt.fingerprint != keyed.fingerprint:
        raise Refusal(
            "idempotency_key_reused",
            "You sent this Idempotency-Key with a different request. Use a new key for each new "
            "request, and the same one only to retry.",
        )
    keyed.replayed = True
    return orjson.loads(receipt.answer)


def receipt_steps(keyed: IdempotencyKey | None, now: int, answer: object) -> list[Step]:
    """`answer` holds ids and versions, never a name or a secret."""
    if keyed is None:
        return []
    stored = orjson.dumps(answer).decode()
    receipt = store.idempotency.Receipt(keyed.caller_id, keyed.key, keyed.fingerprint, stored, now)
    return [store.idempotency.add_step(receipt)]
