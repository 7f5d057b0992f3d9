"""Records, the verdict on one, and reviews."""

import orjson

from ludo_api import limits
from ludo_api.engine import PRESETS
from ludo_api.records.json_form import FORMAT
from ludo_api.records.review import MISTAKE_COST, POINTS_OF_EACH_KIND
from ludo_api.web.schemas import kit
from ludo_api.web.schemas.events import Event
from ludo_api.web.schemas.games import GAME_ID, STATUSES, Result
from ludo_api.web.schemas.kit import Reply
from ludo_api.web.schemas.players import ADA_ID
from ludo_api.web.schemas.queries import WatchQuery, at_event
from ludo_api.web.schemas.rules import CAPTURE_EXAMPLE, STEP_EXAMPLE, Move

PICTURE_EXAMPLE = '<svg xmlns="http://www.w3.org/2000/svg"><title>Ludo. Red wins.</title></svg>'

_AT = "2027-01-01T09:30:00.000Z"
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
        {"seq": 1, "type": "game_created", "at": _AT, **_CREATED},
        {"seq": 2, "type": "player_joined", "at": _AT, **_JOINED},
    ],
}
EXPORT_EXAMPLE = orjson.dumps(_RECORD_EXAMPLE).decode() + "\n"

_FORMS = {"json": "every event, for programs", "text": "the notation, for people"}
_POINT_KINDS = {
    "start": "before the first throw",
    "throw": "after a throw is played",
    "resignation": "after a color resigned",
}
_TURNING_KINDS = {"luck": "a lucky or unlucky throw", "mistake": "a person's costly choice"}
_LUCK = "The worth of the throw's best play, less the average over all throws."
_COST = "The worth of the best play, less that of the one made. 0 for forced and house moves."


class RecordQuery(WatchQuery):
    format = kit.one_of("Which form to send.", _FORMS, load_default="json")


class VerifyQuery(WatchQuery):
    include = kit.one_of("What to add.", {"record": "the record as JSON, whichever form was sent"})


class PictureQuery(WatchQuery):
    at = at_event()


class Names(Reply):
    """The players' names, where they are known."""

    red = kit.string("Who plays red.", "Ada", optional=True)
    green = kit.string("Who plays green.", "Chidi", optional=True)
    yellow = kit.string("Who plays yellow.", "Bola", optional=True)
    blue = kit.string("Who plays blue.", "Dayo", optional=True)


class Chances(Reply):
    """Each color's chance of winning, from 0 to 1. They sum to 1, but for rounding."""

    red = kit.number("Red's chance.", 0.25, optional=True)
    green = kit.number("Green's chance.", 0.25, optional=True)
    yellow = kit.number("Yellow's chance.", 0.25, optional=True)
    blue = kit.number("Blue's chance.", 0.25, optional=True)

    example = {"red": 0.5712, "yellow": 0.4288}


class Record(Reply):
    """A whole game in one file. The server sends every field; it needs only format and events."""

    format = kit.integer("The version of this layout.", FORMAT)
    game_id = kit.string("The game that it was taken from.", GAME_ID, optional=True, null=True)
    names = kit.nested("By color, since events hold only ids.", Names, optional=True)
    dice_secret = kit.string(
        "Of a practice game in progress. An ended game's is in its last event.",
        None,
        optional=True,
        null=True,
    )
    events = kit.array("The log, from `seq` 1.", Event)

    example = _RECORD_EXAMPLE


class Verdict(Reply):
    """What is known of a valid record."""

    valid = kit.boolean("Always true: a record that is not valid is refused.", True)
    dice_verified = kit.boolean(
        "Whether it has a secret, from which its commitment and every throw follow. That shows "
        "consistency, not origin.",
        True,
    )
    matches_stored_game = kit.boolean(
        "Whether the game of its id went as it says, as far as it goes. Names are not compared. "
        "Null unless you may read that game here.",
        True,
        null=True,
    )
    names_match = kit.boolean(
        "Whether each of its names is the one that seat has now. Null likewise.", True, null=True
    )
    status = kit.open_set("Where the record leaves the game.", STATUSES, example="finished")
    result = kit.nested("Null unless it is finished.", Result, null=True, example=...)
    event_count = kit.integer("How many events it holds.", 410)
    throw_count = kit.integer("How many throws it holds.", 118)
    record = kit.nested("With `include=record`.", Record, optional=True)


class PlayerReview(Reply):
    color = kit.color("Whose figures these are.")
    throws = kit.integer("How many throws it had.", 61)
    luck = kit.number("The sum of its throws' luck.", 0.3125)
    choices = kit.integer("In how many throws a person had a choice.", 34)
    mistakes = kit.integer(f"How many throws cost {MISTAKE_COST} or more.", 3)
    cost = kit.number("The sum of its throws' cost.", 0.1408)


class ReviewPoint(Reply):
    """The chances at one moment, if all play on well."""

    kind = kit.open_set("Which moment.", _POINT_KINDS, example="throw")
    seq = kit.integer("The event of the start, throw or resignation.", 5)
    end_seq = kit.integer("The last event that belongs to it.", 8)
    throw = kit.integer("The throw's number, from 1.", 1, null=True)
    color = kit.color("Who threw or resigned.", null=True)
    faces = kit.integers("The throw, or empty.", [6, 4])
    chances = kit.nested("After `end_seq`.", Chances)
    luck = kit.number(_LUCK, 0.0214)
    cost = kit.number(_COST, 0.0)


class TurningPoint(Reply):
    kind = kit.open_set("What turned the game.", _TURNING_KINDS, example="mistake")
    throw = kit.integer("The throw's number, from 1.", 57)
    seq = kit.integer("The board after this event is where `played` and `better` begin.", 198)
    end_seq = kit.integer("The throw's last event.", 199)
    color = kit.color("Who threw.")
    faces = kit.integers("The throw.", [6, 4])
    swing = kit.number("The change in that color's chance. Below 0 for a loss.", -0.0871)
    played = kit.array("The moves that were made.", Move, example=[STEP_EXAMPLE])
    better = kit.array(
        "The best play, for a mistake. Otherwise null.", Move, null=True, example=[CAPTURE_EXAMPLE]
    )


class Review(Reply):
    """Luck and skill in one game. Every figure is a chance of winning, or a change in one."""

    edition = kit.string("Changes when the evaluator does, and the figures with it.", "1.5f2c9a7e")
    approximate = kit.boolean("True where the evaluator learned on other rules than these.", False)
    complete = kit.boolean(
        f"False where only the last {limits.REVIEW_THROWS:,} throws are reviewed.", True
    )
    players = kit.array("In color order. Empty for a game that never started.", PlayerReview)
    timeline = kit.array("In the order of `end_seq`.", ReviewPoint)
    turning_points = kit.array(
        f"Up to {POINTS_OF_EACH_KIND} of each kind, in the order of the game.", TurningPoint
    )
