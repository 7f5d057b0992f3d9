"""A player's stats."""

from typing import Any

from marshmallow import fields, pre_dump

from ludo_api.web.schemas import game_lists
from ludo_api.web.schemas.base import Query, Reply, doc


class StatsQuery(Query):
    preset = game_lists.preset()
    opponent_id = game_lists.opponent()


class PlayerStats(Reply):
    """Totals over finished games, apart from practice and imports."""

    games_played = fields.Integer(metadata=doc("How many games are counted.", 12))
    games_won = fields.Integer(metadata=doc("Those that you won.", 7))
    games_lost = fields.Integer(metadata=doc("Those that another side won, or you resigned.", 5))
    places = fields.List(
        fields.Integer(),
        metadata=doc("How often `result.places` put your seat first to fourth.", [7, 3, 1, 1]),
    )
    captures_made = fields.Integer(metadata=doc("Pieces that your seat captured.", 31))
    captures_suffered = fields.Integer(metadata=doc("Pieces of yours that were captured.", 26))
    faces = fields.List(
        fields.Integer(),
        metadata=doc("How often your seat threw each face, 1 to 6.", [88, 79, 91, 84, 80, 86]),
    )

    @pre_dump
    def from_totals(self, stats: Any, **_: Any) -> dict[str, Any]:
        games = {"games_played": stats.played, "games_won": stats.won, "games_lost": stats.lost}
        return {**games, **stats.tally._asdict(), "faces": stats.tally[:6], "places": stats.places}
