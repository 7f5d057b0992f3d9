"""Reading JSON as people send it, and refusing what could be misread."""

import codecs
import json
import re
from typing import Any, NoReturn

from ludo_api import limits
from ludo_api.text import quoted

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_MAX_DIGITS = 40
_TOO_DEEP = f"the JSON is nested more than {limits.JSON_NESTING} deep"
_WIDE_ASCII = re.compile(rb"[^\x00]\x00[^\x00]\x00|\x00[^\x00]\x00[^\x00]")


class Unreadable(ValueError):
    """Says why, as a clause in lower case."""


def decode_text(data: bytes, charset: str | None = None) -> str:
    """Text in the encoding that its byte order mark gives, or else `charset`, or else UTF-8."""
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), charset)
    if encoding is None and _WIDE_ASCII.match(data):
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        raise Unreadable(f"byte {error.start} is not valid {error.encoding.upper()}") from None


def parse_json(text: str) -> Any:
    try:
        value = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"the JSON breaks at {where}: {error.msg}") from None
    except RecursionError:
        raise Unreadable(_TOO_DEEP) from None
    _check_nesting(value)
    return value


def _check_nesting(value: object) -> None:
    level = [value]
    for _ in range(limits.JSON_NESTING + 1):
        containers = [item for item in level if isinstance(item, (dict, list))]
        if not containers:
            return
        level = [
            inner
            for item in containers
            for inner in (item.values() if isinstance(item, dict) else item)
        ]
    raise Unreadable(_TOO_DEEP)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise Unreadable(f"the key {quoted(key)} is given twice")
            seen.add(key)
    return found


def _integer(digits: str) -> int:
    if len(digits) > _MAX_DIGITS:
        raise Unreadable(f"a number has more than {_MAX_DIGITS} digits")
    return int(digits)


def _constant(name: str) -> NoReturn:
    raise Unreadable(f"{name} is not a JSON value")


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer, parse_constant=_constant)
