"""The notation's times: in UTC, to the second, and written only where they change."""

import re

from ludo_api.game.times import DAY_MS, SECOND_MS, format_time, parse_time
from ludo_api.records.record import InvalidRecord
from ludo_api.text import quoted

_DATE = r"(\d{4}-\d\d-\d\d)"
_TIME_OF_DAY = r"(\d\d?):(\d\d)(?::(\d\d))?(?:z| utc)?"
_MOMENT = re.compile(f"{_DATE}?[ t]?(?:{_TIME_OF_DAY})?", re.ASCII)
_STAMP = re.compile(r"(.*?) ?\[ ?([^\[\]]*?) ?\]")


def moment_text(at: int) -> str:
    return format_time(at)[:19].replace("T", " ")


def stamp(at: int | None, before: int | None) -> str:
    """What ends a line of time `at`, after a line of time `before`."""
    if at is None or (before is not None and at // SECOND_MS == before // SECOND_MS):
        return ""
    same_day = before is not None and before <= at and at // DAY_MS == before // DAY_MS
    return f"  [{moment_text(at)[11 if same_day else 0 :]}]"


def split_stamp(words: str, before: int | None) -> tuple[str, int | None]:
    """A line without its time, and that time. A line with none has the time before it."""
    found = _STAMP.fullmatch(words) if words.endswith("]") else None
    return (found[1], read_moment(found[2], before)) if found else (words, before)


def read_moment(words: str, before: int | None) -> int:
    found = _MOMENT.fullmatch(words) if words else None
    if found is None:
        raise _unreadable(words)
    date, hour, minute, second = found.groups(default="")
    if not date and before is None:
        raise InvalidRecord("malformed", "A time needs a day: add a header 'Date: 2027-01-31'.")
    time_of_day = f"{hour:0>2}:{minute:0>2}:{second:0>2}"
    try:
        at = parse_time(f"{date or moment_text(before or 0)[:10]}T{time_of_day}Z")
        if not date and at < (before or 0) - DAY_MS // 2:  # The game went on past midnight.
            at = parse_time(format_time(at + DAY_MS))
    except ValueError:
        raise _unreadable(words) from None
    return at


def _unreadable(words: str) -> InvalidRecord:
    why = f"{quoted(words)} is not a date or time. Write the year first: 2027-01-31 09:30."
    return InvalidRecord("malformed", why)
