"""Entity tags and 304s. All our tags are weak, since a body may go out compressed or not."""

import hashlib
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from flask import Response, request
from werkzeug.datastructures import ETags
from werkzeug.http import quote_etag

from ludo_api import limits
from ludo_api.service.paging import Paging
from ludo_api.store.inbox import InboxRow
from ludo_api.web.blueprint import mark

FIRST_PAGE = Paging(None, limits.PAGE_DEFAULT)


def conditional(view: Callable[..., Response]) -> Callable[..., Response]:
    """Honour If-None-Match. A response that the view has not tagged is tagged by its body."""

    @mark(conditional=True)
    @wraps(view)
    def tagged(*arguments: Any, **path: str) -> Response:
        response = view(*arguments, **path)
        if "ETag" not in response.headers:
            tag = digest(response.get_data())
            response.set_etag(tag, weak=True)
            if request.if_none_match.contains_weak(tag):
                response.status_code = 304
        return response

    return tagged


def not_modified(headers: Mapping[str, str]) -> Response:
    return Response(None, 304, headers)


def digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=12).hexdigest()


def cache_control(visibility: str) -> dict[str, str]:
    """Only a public game may be kept by a shared cache."""
    return {"Cache-Control": "no-cache" if visibility == "public" else "private, no-cache"}


def header(tag: str) -> dict[str, str]:
    return {"ETag": quote_etag(tag, weak=True)}


# The tags of games and inboxes are known without making the body.


def game_tag(
    version: int, names_revision: int, after: int | None = None, *, plays: bool = False
) -> str:
    """An answer with plays is marked `p`, and one that carries events names where they start."""
    tag = f"{version}.{names_revision}{'p' if plays else ''}"
    return tag if after in (None, version) else f"{tag}.{after}"


def holds_game(held: ETags, tag: str) -> bool:
    """Whoever was sent the game with events has the game too, so their next poll can be a 304."""
    with_events = (str(each).startswith(f"{tag}.") for each in held.as_set(include_weak=True))
    return held.contains_weak(tag) or any(with_events)


def inbox_tag(player_id: str, rows: list[InboxRow], paging: Paging = FIRST_PAGE) -> str:
    """The same rows show each player their own color, and players may share a browser's cache."""
    marks = sorted(f"{row.game_id} {row.kind} {row.version} {row.names_revision}" for row in rows)
    return digest(f"{player_id} {paging.after} {paging.limit} {' '.join(marks)}".encode())
