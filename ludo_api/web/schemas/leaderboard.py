"""The leaderboard."""

from typing import Any

from marshmallow import fields, pre_dump

from ludo_api.engine import PRESETS
from ludo_api.web.schemas.base import Page, Reply, doc
from ludo_api.web.schemas.fields import OneOf, OpenEnum
from ludo_api.web.schemas.players import Player, player
from ludo_api.web.schemas.queries import PageQuery


class LeaderboardQuery(PageQuery):
    preset = OneOf(list(PRESETS), load_default="naija", metadata=doc("Each has its own ratings."))


class Leader(Reply):
    player = fields.Nested(Player, metadata=doc("Whose rating it is."))
    rating = fields.Integer(metadata=doc("Their rating.", 1612))
    games = fields.Integer(metadata=doc("Their rated games at this preset.", 34))
    rank = fields.Integer(
        metadata=doc("From 1. Equal ratings share a rank, and the next ranks are skipped.", 1)
    )

    @pre_dump
    def from_row(self, row: Any, **_: Any) -> dict[str, Any]:
        return dict(row._asdict(), player=player(row.player_id, {row.player_id: row.name}))


class Leaderboard(Page):
    preset = OpenEnum(list(PRESETS), metadata=doc("The rules at which they are rated."))
    items = fields.List(fields.Nested(Leader), metadata=doc("Highest first."))
