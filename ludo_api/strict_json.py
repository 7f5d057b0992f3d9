"""Reading JSON as people send it, and refusing what could be misread."""

import json
from collections import Counter
from typing import Any, NoReturn

from ludo_api.text import quoted

_KNOWN_BY_BYTE_ORDER_MARK = ("utf-8-sig", "utf-16", "utf-32")


class Unreadable(ValueError):
    """Says why, as a clause in lower case."""


def decode_text(data: bytes, charset: str | None = None) -> str:
    """Decode by the byte order mark, or else by `charset`, or else as `json.loads` would."""
    detected = json.detect_encoding(data)
    encoding = detected if detected in _KNOWN_BY_BYTE_ORDER_MARK else charset or detected
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise Unreadable(f"byte {error.start} is not valid {error.encoding.upper()}") from None


def parse_json(text: str) -> Any:
    """Parse JSON, refusing repeated keys, NaN and Infinity. Raises Unreadable."""
    try:
        return _DECODER.decode(text)
    except Unreadable:
        raise
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"the JSON breaks at {where}: {error.msg}") from None
    except ValueError:  # `int` has a limit of its own.
        raise Unreadable("a number has too many digits") from None
    except RecursionError:
        raise Unreadable("the JSON is nested too deeply") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Unreadable(f"the key {quoted(key)} is given twice")
    return found


def _constant(name: str) -> NoReturn:
    raise Unreadable(f"{name} is not a JSON value")


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_constant)
