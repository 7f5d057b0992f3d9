"""Lists of games: the lobby, and a player's own."""

from ludo_api import store
from ludo_api.service.context import Context
from ludo_api.service.games.game import Game
from ludo_api.service.games.load import load_games
from ludo_api.service.paging import Page, Paging, page_of
from ludo_api.store.db.clauses import Key


def public_games(ctx: Context, filters: dict[str, str], paging: Paging) -> Page[Game]:
    found = store.game_lists.lobby(ctx.db, filters, paging.after, paging.limit + 1)
    return _games(ctx, found, paging)


def games_of(ctx: Context, player_id: str, status: str | None, paging: Paging) -> Page[Game]:
    found = store.game_lists.of_player(
        ctx.db, player_id, {"status": status}, paging.after, paging.limit + 1
    )
    return _games(ctx, found, paging)


def count_games_of(ctx: Context, player_id: str, status: str | None) -> int:
    return store.game_lists.count_of_player(ctx.db, player_id, {"status": status})


def _games(ctx: Context, found: list[Key], paging: Paging) -> Page[Game]:
    page = page_of(found, paging.limit, lambda key: key)
    return Page(load_games(ctx, [game_id for _, game_id in page.items]), page.next)
