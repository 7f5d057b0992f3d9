"""Who may read a game, sit at it or invite to it."""

from typing import NamedTuple

from ludo_api import store
from ludo_api.errors import Refusal
from ludo_api.service import codes
from ludo_api.service.context import Context
from ludo_api.service.games.game import Game


class Reader(NamedTuple):
    player_id: str | None = None
    watch_code: str | None = None


def check_may_read(ctx: Context, game: Game, reader: Reader) -> None:
    if not (
        codes.matches(reader.watch_code, game.keys.watch_code) or is_open_to(ctx, game, reader)
    ):
        raise no_such_game()


def is_open_to(ctx: Context, game: Game, reader: Reader) -> bool:
    """Whether the reader needs no code."""
    player_id = reader.player_id
    if game.state.settings.visibility == "public":
        return True
    return player_id is not None and (
        player_id in game.state.people
        or player_id == game.keys.importer_id
        or store.invitations.exists(ctx.db, game.keys.game_id, player_id)
    )


def no_such_game() -> Refusal:
    return Refusal(
        "not_found",
        "There is no such game, or it is private. Check the id, and send a seated or invited "
        "player's token, or the game's code.",
    )


def needs_no_code(visibility: str, takes_part: bool) -> bool:
    return visibility == "public" or takes_part
