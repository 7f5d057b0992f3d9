"""Turning notices into outbox rows, which are committed with the change that they tell of."""

from collections.abc import Sequence

import orjson

from ludo_api import store
from ludo_api.game.events import Entry
from ludo_api.game.notices import Notice, notices, stops_clock
from ludo_api.game.state import State
from ludo_api.game.times import format_optional, format_time
from ludo_api.service import codes
from ludo_api.service.context import Context
from ludo_api.service.games.game import Game
from ludo_api.store.db.raw import Write
from ludo_api.store.invitations import Invitation


def for_events(
    ctx: Context,
    game: Game,
    before: State | None,
    entries: Sequence[Entry],
    actor: str | None,
    now: int,
) -> list[Write]:
    """The writes that tell webhooks of `entries`, which took `game` from `before` to its state."""
    game_id, after = game.keys.game_id, game.state
    if after.settings.imported or not game.listened_to:
        return []
    void = [store.deliveries.warnings_deletion(game_id)] if stops_clock(before, entries) else []
    news = list(notices(before, entries, after, actor))
    return void + _for_notices(ctx, game_id, after.version, news, now)


def for_invitations(ctx: Context, invitations: Sequence[Invitation], version: int) -> list[Write]:
    """The writes that tell webhooks of invitations to a game that is at `version`."""
    writes = []
    for each in invitations:
        news = [Notice("invitation.received", each.player_id)]
        writes += _for_notices(ctx, each.game_id, version, news, each.created_at)
    return writes


def _for_notices(
    ctx: Context, game_id: str, version: int, news: Sequence[Notice], now: int
) -> list[Write]:
    player_ids = sorted({notice.player_id for notice in news})
    return [
        store.deliveries.insertion(_delivery(listener, notice, game_id, version, now))
        for listener in (store.webhooks.listeners(ctx.db, player_ids) if news else ())
        for notice in news
        if notice.player_id == listener.player_id
        and (listener.types is None or notice.type in listener.types.split())
    ]


def new_delivery(
    webhook_id: str, type_: str, now: int, due_at: int, **known: str | int | None
) -> store.deliveries.Delivery:
    """A pending delivery. `known` holds the fields of the body's `data` that are not null."""
    fields = ("player_id", "external_id", "game_id", "version", "color", "deadline")
    data = {field: known.get(field) for field in fields}
    body = orjson.dumps({"type": type_, "timestamp": format_time(due_at), "data": data}).decode()
    game_id, player_id = (str(data[f]) if data[f] else None for f in ("game_id", "player_id"))
    return store.deliveries.Delivery(
        "msg_" + codes.new_id(),
        webhook_id,
        game_id,
        player_id,
        type_,
        body,
        now,
        "pending",
        0,
        due_at,
    )


def _delivery(
    listener: store.webhooks.Listener, notice: Notice, game_id: str, version: int, now: int
) -> store.deliveries.Delivery:
    return new_delivery(
        listener.webhook_id,
        notice.type,
        now,
        notice.not_before or now,
        player_id=notice.player_id,
        external_id=listener.external_id,
        game_id=game_id,
        version=version,
        color=notice.color,
        deadline=format_optional(notice.deadline),
    )
