"""Blocks."""

from typing import Any

from marshmallow import fields, pre_dump

from ludo_api.web.schemas.base import TIME, Page, Reply, Request, doc
from ludo_api.web.schemas.fields import Id, Timestamp
from ludo_api.web.schemas.players import BOLA, Player


class BlockRequest(Request):
    player_id = Id(required=True, metadata=doc("Whom to block.", str(BOLA["id"])))


class Block(Reply):
    player = fields.Nested(Player, metadata=doc("Who is blocked.", BOLA))
    created_at = Timestamp(metadata=doc("Since when.", TIME))

    @pre_dump
    def from_row(self, row: Any, **_: Any) -> dict[str, Any]:
        return {"player": {"id": row.blocked_id, "name": row.name}, "created_at": row.created_at}


class BlockPage(Page):
    items = fields.List(fields.Nested(Block), metadata=doc("Oldest first."))
