"""The players with the most wins on a day."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from ludo_api import store
from ludo_api.game.times import to_datetime, to_ms
from ludo_api.service.context import Context
from ludo_api.service.paging import Page, Paging, page_of


def today(ctx: Context) -> date:
    return to_datetime(ctx.clock()).astimezone(ZoneInfo(ctx.settings.timezone)).date()


def of_day(
    ctx: Context, day: date, room: str | None, paging: Paging, application_id: str | None = None
) -> Page[store.champions.Champion]:
    zone = ZoneInfo(ctx.settings.timezone)
    start, end = (to_ms(datetime.combine(day + timedelta(n), time(), zone)) for n in (0, 1))
    rows = store.champions.between(
        ctx.db, start, end, room, application_id, paging.after, paging.limit + 1
    )
    return page_of(rows, paging.limit, lambda row: (row.wins, row.player_id))
