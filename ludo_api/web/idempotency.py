"""The Idempotency-Key header, and the fingerprint that tells a retry from another request."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import orjson
from flask import Response, g, request
from werkzeug.http import unquote_header_value

from ludo_api import limits
from ludo_api.errors import invalid
from ludo_api.service.idempotency import IdempotencyKey
from ludo_api.web import current
from ludo_api.web.blueprint import mark
from ludo_api.web.etags import digest

HEADER = "Idempotency-Key"


def idempotent(view: Callable[..., Response]) -> Callable[..., Response]:
    """For a view that hands `idempotency_key()` to its use case. Marks a replayed answer."""

    @mark(idempotent=True)
    @wraps(view)
    def noting_replays(*arguments: Any, **path: str) -> Response:
        response = view(*arguments, **path)
        if (key := g.get("idempotency_key")) and key.replayed:
            response.headers["Idempotent-Replayed"] = "true"
        return response

    return noting_replays


def idempotency_key(content: Callable[[], object] | None = None) -> IdempotencyKey | None:
    """The request's key, if it has one. `content()` stands in for a body that is not JSON.

    The fingerprint is stored, so what goes into it may never change. It is of the parsed body, so
    that spacing and the order of keys do not matter.
    """
    header = request.headers.get(HEADER)
    if header is None:
        return None
    key = unquote_header_value(header.strip())
    if not 1 <= len(key) <= limits.IDEMPOTENCY_KEY_CHARS or re.search("[\x00-\x1f\x7f]", key):
        detail = f"{HEADER} must be 1 to {limits.IDEMPOTENCY_KEY_CHARS} printable characters."
        raise invalid(f"/{HEADER}", detail)
    asked = [request.path, content() if content else _without_nulls(g.json_body)]
    fingerprint = digest(orjson.dumps(asked, option=orjson.OPT_SORT_KEYS))
    found = g.idempotency_key = IdempotencyKey(current.owner_id(), key, fingerprint)
    return found


def _without_nulls(parsed: Any) -> Any:
    """Null stands for an absent field, so the two make the same request."""
    if isinstance(parsed, dict):
        return {name: _without_nulls(value) for name, value in parsed.items() if value is not None}
    return parsed
