"""Receipts: what a request with an Idempotency-Key did, stored with the change itself."""

from typing import NamedTuple

from ludo_api.store.db.connections import Connection, Database
from ludo_api.store.db.statements import Step, delete_older, insert_into, select_from
from ludo_api.store.tables import receipts


class Receipt(NamedTuple):
    caller_id: str
    key: str
    fingerprint: str
    answer: str  # JSON: the ids and versions from which to render the answer again
    created_at: int


_ONE = select_from(receipts, "caller_id", "key")
_INSERT = insert_into(receipts)
_PRUNE = delete_older(receipts)


def find(db: Database, caller_id: str, key: str) -> Receipt | None:
    row = db.row(_ONE, caller_id=caller_id, key=key)
    return Receipt(*row) if row else None


def add_step(receipt: Receipt) -> Step:
    """Fails with Conflict if the key is taken."""
    return Step(_INSERT, receipt._asdict())


def prune(tx: Connection, before: int, limit: int) -> int:
    return tx.run(_PRUNE, before=before, limit=limit)
