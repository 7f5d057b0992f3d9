"""The one JSON form of events, in the database, the API and records alike.

Decoding trusts nothing, since records come from anywhere, but it checks only the form of each
field. Fields that it does not know are passed over.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import lru_cache
from typing import Any, get_args

import orjson

from ludo_api import limits
from ludo_api.engine import BASE, COLORS, HOME, PRESETS, Capture, Move, OpeningThrow, Rules
from ludo_api.engine.rules import OPTION_VALUES
from ludo_api.game import events as ev
from ludo_api.game.times import format_optional, parse_time
from ludo_api.text import plain_text, quoted

Json = dict[str, Any]
_Reader = Callable[[Any], Any]

ENTROPY_PATTERN = "[A-Za-z0-9_-]{1,64}"
MAX_SEQ = 2**31 - 1
_MAX_OPENING_THROWS = 200

# These names are stored, so they are spelled out and do not follow the classes'.
EVENT_TYPES: Mapping[str, type[ev.Event]] = {
    "game_created": ev.GameCreated,
    "player_joined": ev.PlayerJoined,
    "player_left": ev.PlayerLeft,
    "game_started": ev.GameStarted,
    "dice_thrown": ev.DiceThrown,
    "piece_moved": ev.PieceMoved,
    "dice_wasted": ev.DiceWasted,
    "move_due": ev.MoveDue,
    "player_away": ev.PlayerAway,
    "player_returned": ev.PlayerReturned,
    "player_resigned": ev.PlayerResigned,
    "game_finished": ev.GameFinished,
    "game_cancelled": ev.GameCancelled,
}
TYPE_NAMES = {kind: name for name, kind in EVENT_TYPES.items()}
_FIELDS = {kind: tuple(field.name for field in fields(kind)) for kind in TYPE_NAMES}


class MalformedEvent(ValueError):
    """Names the field at fault, as a clause in lower case."""


def encode(entry: ev.Entry) -> Json:
    seq, at, event = entry
    data: Json = {"seq": seq, "type": TYPE_NAMES[type(event)], "at": format_optional(at)}
    for name in _FIELDS[type(event)]:
        value = getattr(event, name)
        if name == "move":
            data.update(encode_move(value))
        else:
            data[name] = _WRITERS[name](value) if name in _WRITERS else value
    return data


def encode_move(move: Move) -> Json:
    return {
        "die": move.die,
        "piece": move.piece,
        "from": move.from_,
        "lands_on": move.lands_on,
        "to": move.to,
        "captures": [{"color": color, "piece": piece} for color, piece in move.captures],
    }


def decode(data: object) -> ev.Entry:
    if not isinstance(data, dict):
        raise MalformedEvent("an event must be an object")
    kind = EVENT_TYPES[_field(data, "type", _TYPE)]
    values: list[Any] = []
    for name in _FIELDS[kind]:
        if name == "move":
            values.append(decode_move(data))
        else:
            values.append(
                _field(data, name, _REASONS[kind] if name == "reason" else _READERS[name])
            )
    return ev.Entry(_field(data, "seq", _SEQ), _field(data, "at", _TIME), kind(*values))


def decode_move(data: Json) -> Move:
    return Move(*(_field(data, name, reader) for name, reader in _MOVE_READERS.items()))


def to_line(entry: ev.Entry) -> str:
    return orjson.dumps(encode(entry)).decode()


def from_line(line: str) -> ev.Entry:
    try:
        return decode(orjson.loads(line))
    except orjson.JSONDecodeError:
        raise MalformedEvent("an event is not JSON") from None


def _field(data: Json, name: str, read: _Reader) -> Any:
    try:
        return read(data.get(name))
    except ValueError as error:
        raise MalformedEvent(f"{name} {error if name in data else 'is missing'}") from None


def _one_of(*allowed: str) -> _Reader:
    def read(value: object) -> object:
        if value not in allowed:
            raise ValueError(f"must be one of {', '.join(allowed)}, not {quoted(value)}")
        return value

    return read


def _integer(lowest: int, highest: int) -> _Reader:
    def read(value: object) -> int:
        if type(value) is not int or not lowest <= value <= highest:
            raise ValueError(f"must be a whole number, {lowest} to {highest}, not {quoted(value)}")
        return value

    return read


def _boolean(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"must be true or false, not {quoted(value)}")
    return value


def _string(then: Callable[[str], object]) -> _Reader:
    def read(value: object) -> object:
        if not isinstance(value, str):
            raise ValueError(f"must be a string, not {quoted(value)}")
        return then(value)

    return read


def _matching(pattern: str, wanted: str) -> _Reader:
    matches = re.compile(pattern).fullmatch

    def check(value: str) -> str:
        if not matches(value):
            raise ValueError(f"must be {wanted}")
        return value

    return _string(check)


def _optional(read: _Reader) -> _Reader:
    return lambda value: None if value is None else read(value)


def _list_of(read: _Reader, fewest: int, most: int) -> _Reader:
    def read_all(value: object) -> tuple[object, ...]:
        if not isinstance(value, list | tuple) or not fewest <= len(value) <= most:
            raise ValueError(f"must be a list of {fewest} to {most} items")
        return tuple(map(read, value))

    return read_all


def _object_of(make: Callable[..., object], **readers: _Reader) -> _Reader:
    def read(value: object) -> object:
        if not isinstance(value, dict):
            raise ValueError("must hold objects")
        return make(*(_field(value, name, reader) for name, reader in readers.items()))

    return read


def _colors(value: object) -> object:
    colors = _list_of(_COLOR, 2, 4)(value)
    if colors != tuple(color for color in COLORS if color in colors):
        raise ValueError("must be different colors in the order red, green, yellow, blue")
    return colors


def _rules(value: object) -> Rules:
    if not isinstance(value, dict) or value.keys() != OPTION_VALUES.keys():
        raise ValueError("must give exactly these options: " + ", ".join(OPTION_VALUES))
    try:
        return _rules_from(orjson.dumps(value))
    except (ValueError, TypeError) as error:
        raise ValueError(f"are not valid: {error}") from None


@lru_cache(maxsize=256)  # Every snapshot holds rules, and few sets of them are in use.
def _rules_from(options: bytes) -> Rules:
    return Rules().with_options(orjson.loads(options))


_TYPE = _one_of(*EVENT_TYPES)
_SEQ = _integer(1, MAX_SEQ)
_TIME = _optional(_string(parse_time))
_COLOR = _one_of(*COLORS)
_DIE = _integer(1, 6)
_PIECE = _integer(0, 3)
_ID = _matching("[A-Za-z0-9_-]{1,64}", "an id")
_HEX = _optional(_matching("[0-9a-f]{64}", "64 hex digits in lower case"))

_MOVE_READERS: Mapping[str, _Reader] = {
    "die": _DIE,
    "piece": _PIECE,
    "from": _integer(BASE, HOME),
    "lands_on": _integer(0, HOME),
    "to": _integer(0, HOME),
    "captures": _list_of(_object_of(Capture, color=_COLOR, piece=_PIECE), 0, 12),
}
_READERS: Mapping[str, _Reader] = {
    "auto_play": _boolean,
    "by": _one_of(*get_args(ev.Mover)),
    "color": _COLOR,
    "colors": _colors,
    "covered_by": _ID,
    "deadline": _TIME,
    "dice": _list_of(_DIE, 1, 2),
    "dice_commitment": _HEX,
    "dice_secret": _HEX,
    "entropy": _optional(_matching(ENTROPY_PATTERN, "1 to 64 letters, digits, _ or -")),
    "faces": _list_of(_DIE, 1, 2),
    "first": _COLOR,
    "grace_turns": _integer(0, limits.GRACE_TURNS),
    "host_id": _optional(_ID),
    "house": _boolean,
    "imported": _boolean,
    "opening_throws": _list_of(
        _object_of(OpeningThrow, color=_COLOR, die=_DIE), 0, _MAX_OPENING_THROWS
    ),
    "player_id": _optional(_ID),
    "practice": _boolean,
    "preset": _one_of(*PRESETS),
    "room": _optional(_string(lambda room: plain_text(room, limits.ROOM_CHARS))),
    "rules": _rules,
    "turn_seconds": _integer(0, limits.TURN_SECONDS),
    "visibility": _one_of(*get_args(ev.Visibility)),
    "winner": _optional(_COLOR),
}
_REASONS: Mapping[type[ev.Event], _Reader] = {
    ev.DiceWasted: _one_of(*get_args(ev.WasteReason)),
    ev.PlayerAway: _one_of(*get_args(ev.AwayReason)),
    ev.GameFinished: _one_of(*get_args(ev.FinishReason)),
    ev.GameCancelled: _one_of(*get_args(ev.CancelReason)),
}
_WRITERS: Mapping[str, Callable[[Any], object]] = {
    "colors": list,
    "deadline": format_optional,
    "dice": list,
    "faces": list,
    "opening_throws": lambda throws: [throw._asdict() for throw in throws],
    "rules": Rules.options,
}
