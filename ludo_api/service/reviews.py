"""A game's review, computed when it is first asked for and then kept."""

import orjson

from ludo_api import store
from ludo_api.errors import Refusal
from ludo_api.records import review as reviewing
from ludo_api.service import concurrency, policy
from ludo_api.service.context import Context
from ludo_api.service.games.game import Game
from ludo_api.service.records import whole_log
from ludo_api.store.db.connections import Conflict


def review(ctx: Context, game: Game) -> str:
    """As JSON. It holds no names, so nothing but a new evaluator can outdate it."""
    state, game_id, edition = game.state, game.keys.game_id, reviewing.edition()
    if not state.ended:
        detail = f"This game is {state.status}. It gets a review once it has ended."
        raise Refusal("game_not_finished", detail, version=state.version)
    if kept := store.reviews.find(ctx.db, game_id, edition):
        return kept
    with ctx.reviewing.slot():
        # A table's players tend to ask at once, and the first has done the work for the rest.
        return store.reviews.find(ctx.db, game_id, edition) or _made(ctx, game, edition)


def _made(ctx: Context, game: Game, edition: str) -> str:
    game_id, version = game.keys.game_id, game.state.version
    entries = whole_log(ctx, game)
    body = orjson.dumps(concurrency.off_loop(lambda: reviewing.review(entries))).decode()
    try:
        with ctx.transaction() as conn:
            store.games.hold(conn, game_id, version)
            store.reviews.save(conn, game_id, edition, body)
    except Conflict:  # It was an import, and has been erased with its importer.
        raise policy.no_such_game() from None
    return body
