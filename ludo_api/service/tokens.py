"""Players' tokens, one for each device."""

from ludo_api import limits, store
from ludo_api.errors import Refusal
from ludo_api.service import codes
from ludo_api.service.auth import lock_caller
from ludo_api.service.context import Context
from ludo_api.store import Connection
from ludo_api.store.tokens import Token


def of_player(ctx: Context, player_id: str) -> list[Token]:
    return store.tokens.of_player(ctx.db, player_id)


def create(ctx: Context, player_id: str, label: str | None) -> tuple[Token, str]:
    with ctx.transaction() as conn:
        lock_caller(conn, player_id)
        return issue(conn, player_id, label, ctx.clock(), "Revoke one first.")


def revoke(ctx: Context, player_id: str, token_id: str) -> None:
    with ctx.transaction([player_id, *store.game_lists.seated_in(ctx.db, player_id)]) as conn:
        if not store.tokens.delete(conn, player_id, token_id):
            raise Refusal("not_found", "You have no token with that id. It may be revoked already.")


def issue(
    conn: Connection, player_id: str, label: str | None, now: int, advice: str
) -> tuple[Token, str]:
    """Store a new token, or refuse with `advice` if the player has too many."""
    if len(store.tokens.of_player(conn, player_id)) >= limits.TOKENS:
        raise Refusal("limit_reached", f"You have {limits.TOKENS} tokens. {advice}")
    row, token = new_token(player_id, label, now)
    store.tokens.add(conn, row)
    return row, token


def new_token(player_id: str, label: str | None, now: int) -> tuple[Token, str]:
    token = codes.new_token()
    return Token(codes.new_id(), player_id, codes.hashed(token), label, now), token
