"""Recovery codes: getting a token with one, and trading one for another."""

from ludo_api import limits, store
from ludo_api.errors import Refusal
from ludo_api.game.times import SECOND_MS
from ludo_api.service import codes
from ludo_api.service.auth import Caller, lock_caller
from ludo_api.service.context import Context
from ludo_api.service.players import Account
from ludo_api.service.tokens import issue
from ludo_api.store.players import Player


def recover(ctx: Context, code: str, revoke_others: bool, label: str | None = None) -> Account:
    """Issue a token for a recovery code. The code stays, so a lost reply locks nobody out."""
    unknown = Refusal("unauthenticated", "No player has that recovery code. Check it for a slip.")
    player = store.players.by_recovery_hash(ctx.db, codes.recovery_hash(code))
    if player is None:
        raise unknown
    with ctx.transaction([player.id, *store.game_lists.seated_in(ctx.db, player.id)]) as conn:
        if lock_caller(conn, player.id).recovery_hash != player.recovery_hash:
            raise unknown  # It was traded a moment ago.
        if revoke_others:
            store.tokens.delete_all(conn, player.id)
        advice = 'Send "revoke_others": true, or revoke one from another device.'
        _, token = issue(conn, player.id, label, ctx.clock(), advice)
    return Account(player, token, codes.as_issued(code))


def trade(ctx: Context, caller: Caller, code: str) -> str:
    """A new recovery code for the present one, which a thief who has only a token does not know."""
    player_id, trader_id = str(caller.player_id), caller.token_id or caller.application_id
    given, new_code, now = codes.recovery_hash(code), codes.new_recovery_code(), ctx.clock()
    with ctx.transaction() as conn:
        player = lock_caller(conn, player_id)
        if given == player.recovery_hash:
            store.players.update(
                conn, player_id, traded_hash=given, traded_by=trader_id, traded_at=now
            )
        elif not _is_retry(player, given, trader_id, now):
            raise Refusal("forbidden", "That is not your recovery code. Check it for a slip.")
        store.players.update(conn, player_id, recovery_hash=codes.recovery_hash(new_code))
    return new_code


def _is_retry(player: Player, given: str, trader_id: str | None, now: int) -> bool:
    """Whether the last trade is asked for again, in time and by the same token or key."""
    until = (player.traded_at or 0) + limits.RECOVERY_RETRY_SECONDS * SECOND_MS
    return (given, trader_id) == (player.traded_hash, player.traded_by) and now < until
