"""The query parameters that several routes share."""

from typing import Any

from marshmallow import fields, post_load

from ludo_api import limits
from ludo_api.game.codec import MAX_SEQ
from ludo_api.service.paging import Paging
from ludo_api.web.schemas.base import Query, doc
from ludo_api.web.schemas.fields import Cursor, Digits, OneOf, WaitSeconds


def at_event() -> Digits:
    return Digits(1, MAX_SEQ, metadata=doc("Show the game as it stood after this event.", 7))


def after_event(description: str, **options: Any) -> Digits:
    return Digits(0, MAX_SEQ, metadata=doc(description, 10), **options)


class WatchQuery(Query):
    watch_code = fields.String(
        metadata=doc("Lets you read a private game.", "ouvtkl2cpmdq5x3zj7yw4hbe")
    )


def include_plays() -> OneOf:
    return OneOf(
        {"plays": "`turn.plays` and `turn.next_moves`, the ways to finish the throw"},
        metadata=doc("What to add."),
    )


class PlaysQuery(Query):
    """For a call that answers with a game. `Game.dump` acts on it."""

    include = include_plays()


class CommandQuery(WatchQuery):
    include = include_plays()


class WaitQuery(Query):
    wait = WaitSeconds(
        metadata=doc(
            "With nothing new, hold the request until there is, or for this many seconds. "
            f"More than {limits.WAIT_SECONDS} is cut to that. A busy server may answer at once.",
            30,
            minimum=0,
        )
    )


class PageQuery(Query):
    """Loads `cursor` and `limit` together, as `paging`."""

    cursor = Cursor(metadata=doc("The `next` of the page before."))
    limit = Digits(
        1,
        limits.PAGE_ITEMS,
        load_default=limits.PAGE_DEFAULT,
        metadata=doc("The most items to send.", 50),
    )

    @post_load
    def paging(self, query: dict[str, Any], **_: Any) -> dict[str, Any]:
        paging = Paging(query.pop("cursor", None), query.pop("limit"))
        return query | {"paging": paging}
