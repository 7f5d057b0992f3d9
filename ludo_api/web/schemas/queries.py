"""Query strings, and the paging that all lists share."""

import base64
import re
from datetime import date
from typing import Any

from marshmallow import Schema

from ludo_api import limits
from ludo_api.game.codec import MAX_SEQ
from ludo_api.service.auth import ID_PATTERN
from ludo_api.web.schemas import kit
from ludo_api.web.schemas.kit import Field, Read, Reply, about

_CURSOR = re.compile(f"([0-9]{{1,19}}) ({ID_PATTERN})")
_MAX_KEY = 2**62


def write_cursor(key: tuple[int, str] | None) -> str | None:
    if key is None:
        return None
    return base64.urlsafe_b64encode(f"{key[0]} {key[1]}".encode()).decode().rstrip("=")


def _read_cursor(text: str) -> tuple[int, str]:
    try:
        found = _CURSOR.fullmatch(base64.urlsafe_b64decode(text + "==").decode())
    except ValueError:
        found = None
    if not found or int(found[1]) > _MAX_KEY:
        raise ValueError("must be the `next` of an earlier page, unchanged")
    return int(found[1]), found[2]


def _read_seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", text):
        raise ValueError(f"must be a number of seconds, such as {limits.WAIT_SECONDS}")
    return min(float(text), limits.WAIT_SECONDS)


def _read_day(text: str) -> date:
    try:
        day = date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else date.min
    except ValueError:
        day = date.min
    if not date.min < day < date.max:
        raise ValueError("must be a day such as 2027-01-31")
    return day


def digits(description: str, example: int, lowest: int, highest: int, **options: Any) -> Field:
    def read(text: str) -> int:
        if not (re.fullmatch("[0-9]{1,19}", text) and lowest <= int(text) <= highest):
            raise ValueError(f"must be a whole number from {lowest} to {highest}")
        return int(text)

    spec = {"type": "integer", "minimum": lowest, "maximum": highest}
    return Read(read, **about(description, example, spec=spec, **options))


def day(description: str) -> Field:
    return Read(_read_day, **about(description, "2027-01-01", spec={"format": "date"}))


def at_event() -> Field:
    return digits("Show the game as it stood after this event.", 7, 1, MAX_SEQ)


def after_event(description: str, **options: Any) -> Field:
    return digits(description, 10, 0, MAX_SEQ, **options)


class NoQuery(Schema):
    pass


class WatchQuery(Schema):
    watch_code = Read(str, **about("Lets you read a private game.", "ouvtkl2cpmdq5x3zj7yw4hbe"))


class WaitQuery(Schema):
    wait = Read(
        _read_seconds,
        **about(
            "With nothing new, hold the request until there is, or for this many seconds. "
            f"More than {limits.WAIT_SECONDS} is cut to that. A busy server may answer at once.",
            30,
            spec={"type": "number", "minimum": 0},
        ),
    )


class PageQuery(Schema):
    cursor = Read(_read_cursor, **about("The `next` of the page before.", None))
    limit = digits(
        "The most items to send.", 50, 1, limits.PAGE_ITEMS, load_default=limits.PAGE_DEFAULT
    )


class Page(Reply):
    next = kit.string("Send it as `cursor` for the next page. Null on the last.", None, null=True)
