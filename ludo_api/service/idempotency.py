"""Doing a request once, however often it arrives.

The idempotency record is inserted in the change's own commit, where a key that is taken fails the
commit. So the key is looked up only after a failure, and a first request costs no extra read.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import orjson

from ludo_api import store
from ludo_api.errors import Refusal
from ludo_api.service.context import Context
from ludo_api.store.db.connections import ATTEMPTS, Conflict, Unavailable, retrying
from ludo_api.store.db.raw import Write
from ludo_api.store.idempotency import IdempotencyRecord

T = TypeVar("T")


@dataclass(slots=True)
class IdempotencyKey:
    """A request with an Idempotency-Key. `once` sets `replayed`."""

    caller_id: str
    key: str
    fingerprint: str
    replayed: bool = False


def once(
    ctx: Context,
    idempotency_key: IdempotencyKey | None,
    act: Callable[[], T],
    replay: Callable[[Any], T],
    attempts: int = ATTEMPTS,
) -> T:
    """Run `act`, which commits `record_answer(…, answer)`, or else `replay(answer)`.

    `act` runs again whenever it loses a race.
    """

    def attempt() -> T:
        try:
            return act()
        except Unavailable:
            raise
        except (Refusal, Conflict):
            answer = earlier_answer(ctx, idempotency_key)
            if answer is None:
                raise
            return replay(answer)

    return retrying(attempt, attempts)


def earlier_answer(ctx: Context, idempotency_key: IdempotencyKey | None) -> Any:
    """What was recorded under this key, or None. Refuses a key that another request used."""
    if idempotency_key is None:
        return None
    record = store.idempotency.find(ctx.db, idempotency_key.caller_id, idempotency_key.key)
    if record is None:
        return None
    if record.fingerprint != idempotency_key.fingerprint:
        raise Refusal(
            "idempotency_key_reused",
            "You sent this Idempotency-Key with a different request. Use a new key for each new "
            "request, and the same one only to retry.",
        )
    idempotency_key.replayed = True
    return orjson.loads(record.answer)


def record_answer(key: IdempotencyKey | None, now: int, answer: object) -> list[Write]:
    """The write of a request's idempotency record, if it has a key.

    `answer` holds ids and versions, never a name or a secret.
    """
    if key is None:
        return []
    as_json = orjson.dumps(answer).decode()
    record = IdempotencyRecord(key.caller_id, key.key, key.fingerprint, as_json, now)
    return [store.idempotency.insertion(record)]
