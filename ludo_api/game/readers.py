"""Readers of JSON values, from which the codec is built.

A reader returns the value as an event holds it, or raises ValueError worded to follow its name.
They are plain functions because every move decodes a snapshot, and a replay every event.
"""

import re
from collections.abc import Callable
from typing import Any

from ludo_api.text import quoted

Json = dict[str, Any]
Reader = Callable[[Any], Any]


class MalformedEvent(ValueError):
    """Names the field at fault, as a clause in lower case."""


def read_field(data: Json, name: str, read: Reader) -> Any:
    try:
        return read(data.get(name))
    except ValueError as error:
        raise MalformedEvent(f"{name} {error if name in data else 'is missing'}") from None


def one_of(*allowed: str) -> Reader:
    def read(value: object) -> object:
        if value not in allowed:
            raise ValueError(f"must be one of {', '.join(allowed)}, not {quoted(value)}")
        return value

    return read


def integer(lowest: int, highest: int) -> Reader:
    def read(value: object) -> int:
        if type(value) is not int or not lowest <= value <= highest:
            raise ValueError(f"must be a whole number, {lowest} to {highest}, not {quoted(value)}")
        return value

    return read


def boolean(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"must be true or false, not {quoted(value)}")
    return value


def string(then: Callable[[str], object]) -> Reader:
    def read(value: object) -> object:
        if not isinstance(value, str):
            raise ValueError(f"must be a string, not {quoted(value)}")
        return then(value)

    return read


def matching(pattern: str, wanted: str) -> Reader:
    matches = re.compile(pattern).fullmatch

    def read(value: object) -> str:
        if not isinstance(value, str):
            raise ValueError(f"must be a string, not {quoted(value)}")
        if not matches(value):
            raise ValueError(f"must be {wanted}")
        return value

    return read


def optional(read: Reader) -> Reader:
    return lambda value: None if value is None else read(value)


def list_of(read: Reader, fewest: int, most: int) -> Reader:
    def read_all(value: object) -> tuple[object, ...]:
        if not isinstance(value, list | tuple) or not fewest <= len(value) <= most:
            raise ValueError(f"must be a list of {fewest} to {most} items")
        return tuple(map(read, value))

    return read_all


def object_of(make: Callable[..., object], **readers: Reader) -> Reader:
    def read(value: object) -> object:
        if not isinstance(value, dict):
            raise ValueError("must hold objects")
        return make(*(read_field(value, name, reader) for name, reader in readers.items()))

    return read
