"""Lists of games and people: the lobby, my games, my inbox and the champions."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from typing import Generic, NamedTuple, TypeVar
from zoneinfo import ZoneInfo

from ludo_api.game.times import to_datetime, to_ms
from ludo_api.service import reading
from ludo_api.service.context import Context
from ludo_api.service.reading import Game
from ludo_api.store import lists, polls
from ludo_api.store.db.statements import Key
from ludo_api.store.polls import InboxRow

T = TypeVar("T")

_NO_DEADLINE = {"your_turn": 2**61, "invited": 2**61 + 1, "away": 2**61 + 2}


class Paging(NamedTuple):
    after: Key | None
    limit: int


class Page(NamedTuple, Generic[T]):
    items: Sequence[T]
    next: Key | None


def page_of(rows: Sequence[T], limit: int, key: Callable[[T], Key]) -> Page[T]:
    """`rows` holds one more than `limit` if another page follows."""
    return Page(rows[:limit], key(rows[limit - 1]) if len(rows) > limit else None)


def page_upwards(rows: Sequence[T], paging: Paging, key: Callable[[T], Key]) -> Page[T]:
    """A page of a list that is short enough to be read whole."""
    later = [row for row in rows if paging.after is None or key(row) > paging.after]
    return page_of(sorted(later, key=key), paging.limit, key)


def lobby(ctx: Context, filters: dict[str, str], paging: Paging) -> Page[Game]:
    return _games(ctx, lists.lobby(ctx.db, filters, paging.after, paging.limit + 1), paging)


def mine(ctx: Context, player_id: str, status: str | None, paging: Paging) -> Page[Game]:
    found = lists.mine(ctx.db, player_id, status, paging.after, paging.limit + 1)
    return _games(ctx, found, paging)


def count_mine(ctx: Context, player_id: str, status: str | None) -> int:
    return lists.count_mine(ctx.db, player_id, status)


def inbox(ctx: Context, player_id: str) -> list[InboxRow]:
    return polls.inbox(ctx.db, player_id)


def inbox_page(ctx: Context, rows: list[InboxRow], paging: Paging) -> Page[tuple[InboxRow, Game]]:
    """Each game is shown at the version that put it in the inbox, even if it has just moved on."""
    page = page_upwards(rows, paging, lambda r: (r.deadline or _NO_DEADLINE[r.kind], r.game_id))
    games = {g.keys.game_id: g for g in reading.load_many(ctx, [r.game_id for r in page.items])}
    items = [(row, reading.as_of(ctx, games[row.game_id], row.version)) for row in page.items]
    return Page(items, page.next)


def today(ctx: Context) -> date:
    return to_datetime(ctx.clock()).astimezone(ZoneInfo(ctx.settings.timezone)).date()


def champions(ctx: Context, day: date, room: str | None, paging: Paging) -> Page[lists.Champion]:
    zone = ZoneInfo(ctx.settings.timezone)
    start, end = (to_ms(datetime.combine(day + timedelta(n), time(), zone)) for n in (0, 1))
    rows = lists.champions(ctx.db, (start, end), room, paging.after, paging.limit + 1)
    return page_of(rows, paging.limit, lambda row: (row.wins, row.player_id))


def _games(ctx: Context, found: list[Key], paging: Paging) -> Page[Game]:
    page = page_of(found, paging.limit, lambda key: key)
    return Page(reading.load_many(ctx, [game_id for _, game_id in page.items]), page.next)
