"""Idempotency records: what a request with an Idempotency-Key did. The table is `receipts`."""

from typing import NamedTuple

import sqlalchemy as sa

from ludo_api.store.db.clauses import delete_oldest
from ludo_api.store.db.connections import Executor
from ludo_api.store.db.raw import Write
from ludo_api.store.tables import receipts


class IdempotencyRecord(NamedTuple):
    caller_id: str
    key: str
    fingerprint: str
    answer: str  # JSON: the ids and versions from which to render the answer again
    created_at: int


_INSERT = receipts.insert()


def find(conn: Executor, caller_id: str, key: str) -> IdempotencyRecord | None:
    query = receipts.select().where(receipts.c.caller_id == caller_id, receipts.c.key == key)
    row = conn.execute(query).first()
    return IdempotencyRecord(*row) if row else None


def insertion(record: IdempotencyRecord) -> Write:
    """Stores a record. It fails with Conflict if the key is taken."""
    return Write(_INSERT, record._asdict())


def prune(conn: sa.Connection, before: int, limit: int) -> int:
    """Delete up to `limit` old records, and return how many."""
    return conn.execute(delete_oldest(receipts, before, limit)).rowcount


def callers(conn: Executor, since: int) -> set[str]:
    """Whoever has sent a new key from `since` on."""
    query = sa.select(receipts.c.caller_id).where(receipts.c.created_at >= since)
    return set(conn.execute(query).scalars())


def count(conn: Executor, caller_id: str) -> int:
    query = sa.select(sa.func.count()).where(receipts.c.caller_id == caller_id)
    return int(conn.execute(query).scalar_one())


def keep_newest(conn: sa.Connection, caller_id: str, kept: int, limit: int) -> None:
    """Delete up to `limit` of a caller's records that are older than the newest `kept`."""
    theirs = receipts.c.caller_id == caller_id
    newest = sa.select(receipts.c.key).where(theirs).order_by(receipts.c.created_at.desc())
    older = newest.offset(kept).limit(limit).correlate(None)
    conn.execute(receipts.delete().where(theirs, receipts.c.key.in_(older)))
