"""Records, and the verdict on one."""

import orjson
from marshmallow import fields

from ludo_api.engine import PRESETS
from ludo_api.records.json_form import FORMAT
from ludo_api.web.schemas.base import TIME, Reply, doc
from ludo_api.web.schemas.events import Event
from ludo_api.web.schemas.fields import (
    OneOf,
    OpenEnum,
    StoredJson,
)
from ludo_api.web.schemas.games import GAME_ID, STATUSES, GameResult
from ludo_api.web.schemas.players import ADA_ID
from ludo_api.web.schemas.queries import WatchQuery

_CREATED = {
    "host_id": ADA_ID,
    "visibility": "private",
    "room": None,
    "preset": "naija",
    "rules": PRESETS["naija"].options(),
    "colors": ["red", "yellow"],
    "auto_play": True,
    "turn_seconds": 86_400,
    "grace_turns": 2,
    "practice": False,
    "imported": False,
    "dice_commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
}
_JOINED = {"color": "red", "player_id": ADA_ID, "house": False, "entropy": None}
_RECORD_EXAMPLE = {
    "format": FORMAT,
    "game_id": GAME_ID,
    "names": {"red": "Ada"},
    "dice_secret": None,
    "events": [
        {"seq": 1, "type": "game_created", "at": TIME, **_CREATED},
        {"seq": 2, "type": "player_joined", "at": TIME, **_JOINED},
    ],
}
EXPORT_EXAMPLE = orjson.dumps(_RECORD_EXAMPLE).decode() + "\n"

_FORMS = {"json": "every event, for programs", "text": "the notation, for people"}


class RecordQuery(WatchQuery):
    format = OneOf(_FORMS, load_default="json", metadata=doc("Which form to send."))


class VerifyQuery(WatchQuery):
    include = OneOf(
        {"record": "the record as JSON, whichever form was sent"}, metadata=doc("What to add.")
    )


class Names(Reply):
    """The players' names, where they are known."""

    red = fields.String(metadata=doc("Who plays red.", "Ada", optional=True))
    green = fields.String(metadata=doc("Who plays green.", "Chidi", optional=True))
    yellow = fields.String(metadata=doc("Who plays yellow.", "Bola", optional=True))
    blue = fields.String(metadata=doc("Who plays blue.", "Dayo", optional=True))


class GameRecord(Reply):
    """A whole game in one file. The server sends every field; it needs only format and events."""

    format = fields.Integer(metadata=doc("The version of this layout.", FORMAT))
    game_id = fields.String(
        allow_none=True, metadata=doc("The game that it was taken from.", GAME_ID, optional=True)
    )
    names = fields.Nested(
        Names, metadata=doc("By color, since events hold only ids.", optional=True)
    )
    dice_secret = fields.String(
        allow_none=True,
        metadata=doc(
            "Of a practice game in progress. An ended game's is in its last event.", optional=True
        ),
    )
    events = fields.List(fields.Nested(Event), metadata=doc("The log, from `seq` 1."))

    example = _RECORD_EXAMPLE


class Verdict(Reply):
    """What is known of a valid record."""

    valid = fields.Boolean(
        metadata=doc("Always true: a record that is not valid is refused.", True)
    )
    dice_verified = fields.Boolean(
        metadata=doc(
            "Whether it has a secret, from which its commitment and every throw follow. "
            "That shows consistency, not origin.",
            True,
        )
    )
    matches_stored_game = fields.Boolean(
        allow_none=True,
        metadata=doc(
            "Whether the game of its id went as it says, as far as it goes. Names are not "
            "compared. Null unless you may read that game here.",
            True,
        ),
    )
    names_match = fields.Boolean(
        allow_none=True,
        metadata=doc(
            "Whether each of its names is the one that seat has now. Null likewise.", True
        ),
    )
    status = OpenEnum(STATUSES, metadata=doc("Where the record leaves the game.", "finished"))
    result = fields.Nested(
        GameResult, allow_none=True, metadata=doc("Null unless it is finished.", ...)
    )
    event_count = fields.Integer(metadata=doc("How many events it holds.", 410))
    throw_count = fields.Integer(metadata=doc("How many throws it holds.", 118))
    record = StoredJson(GameRecord, metadata=doc("With `include=record`.", optional=True))
