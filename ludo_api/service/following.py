"""What a waiter reads of its game. A crowd shares one read, and each one's access is checked."""

from ludo_api import limits
from ludo_api.service import policy, work
from ludo_api.service.context import Context
from ludo_api.service.games import load
from ludo_api.service.games.game import Game
from ludo_api.service.policy import Reader
from ludo_api.service.waiters import Waiter


def read_game(ctx: Context, game_id: str, reader: Reader, waiter: Waiter | None) -> Game:
    game = ctx.waiters.shared(waiter, "game", game_id, lambda: load.load_game(ctx, game_id))
    policy.check_may_read(ctx, game, reader)
    return game


def events_after(
    ctx: Context, game: Game, after: int, waiter: Waiter | None, limit: int = limits.PAGE_EVENTS
) -> load.Events:
    page = after, limit, game.state.version
    events = ctx.waiters.shared(
        waiter, "events", page, lambda: load.events_after(ctx, game, after, limit)
    )
    work.charge(len(events.lines) * work.EVENT_SENT)
    return events
