"""Times are whole milliseconds since 1970 inside, and RFC 3339 in UTC outside."""

import re
from datetime import UTC, datetime, timedelta
from functools import lru_cache

SECOND_MS = 1000
DAY_MS = 86_400 * SECOND_MS

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_RFC_3339 = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d{1,9})?(Z|[+-]\d\d:\d\d)", re.ASCII)
_END_MS = 253_370_764_800_000  # the year 9999, so that any deadline can still be written


def to_ms(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(milliseconds=1)


def to_datetime(ms: int) -> datetime:
    return _EPOCH + timedelta(milliseconds=ms)


@lru_cache(maxsize=256)  # The events of one command share a time.
def format_time(ms: int) -> str:
    """
    >>> format_time(1_798_795_800_000)
    '2027-01-01T09:30:00.000Z'
    """
    return to_datetime(ms).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def format_optional(ms: int | None) -> str | None:
    return None if ms is None else format_time(ms)


def parse_time(text: str) -> int:
    try:
        ms = (
            to_ms(datetime.fromisoformat(text.upper())) if _RFC_3339.fullmatch(text.upper()) else -1
        )
    except ValueError:
        ms = -1
    if not 0 <= ms < _END_MS:
        raise ValueError("must be a time from 1970 on, such as 2027-01-01T09:30:00Z")
    return ms
