"""Lists of games, and their filters."""

from marshmallow import fields

from ludo_api import limits
from ludo_api.engine import PRESETS
from ludo_api.web.schemas.base import Page, doc
from ludo_api.web.schemas.fields import Id, OneOf, Text
from ludo_api.web.schemas.games import STATUSES, GameSummary
from ludo_api.web.schemas.players import ADA_ID
from ludo_api.web.schemas.queries import PageQuery, WaitQuery


def _status() -> fields.String:
    return OneOf(list(STATUSES), metadata=doc("Only games with this status."))


class LobbyQuery(PageQuery):
    status = _status()
    preset = OneOf(list(PRESETS), metadata=doc("Only games under this preset."))
    room = Text(limits.ROOM_CHARS, metadata=doc("Only games in this room.", "lagos-lounge"))
    player_id = Id(metadata=doc("Only games in which this player sits.", ADA_ID))


class MyGamesQuery(PageQuery, WaitQuery):
    status = _status()


class GamePage(Page):
    items = fields.List(fields.Nested(GameSummary), metadata=doc("Newest first."))


class MyGamePage(Page):
    items = fields.List(fields.Nested(GameSummary), metadata=doc("Last changed first."))
    total = fields.Integer(metadata=doc("How many there are on all pages.", 1))
