"""The rows about one player that grow with use, for the player to read."""

from typing import Any

import sqlalchemy as sa

from ludo_api.store.db.connections import Executor
from ludo_api.store.tables import (
    deliveries,
    invitations,
    rating_changes,
    receipts,
    reports,
    stranger_notices,
)

# Each list's column that names the player, and then any further conditions. An invitation that a
# block withholds never reaches its guest, not even here.
_LISTS: dict[str, tuple[Any, ...]] = {
    "invitations_received": (invitations.c.player_id, ~invitations.c.withheld),
    "invitations_sent": (invitations.c.invited_by,),
    "stranger_notices_received": (stranger_notices.c.player_id,),
    "reports_made": (reports.c.reporter_id,),
    "rating_changes": (rating_changes.c.player_id,),
    "deliveries": (deliveries.c.player_id,),
    "idempotency_keys": (receipts.c.caller_id,),
}


def newest(conn: Executor, player_id: str, limit: int) -> dict[str, list[sa.RowMapping]]:
    """Up to `limit` rows of each list, newest first."""
    found = {}
    for name, (column, *conditions) in _LISTS.items():
        table = column.table
        query = table.select().where(column == player_id, *conditions)
        query = query.order_by(table.c.created_at.desc(), *table.primary_key)
        found[name] = list(conn.execute(query.limit(limit)).mappings())
    return found
