"""Players' accounts: registering, renaming, device tokens, recovery and deletion."""

from typing import NamedTuple

from ludo_api import limits
from ludo_api.errors import Refusal, invalid
from ludo_api.game import commands as cmd
from ludo_api.house import HOUSE_PLAYERS
from ludo_api.service import auth, changes, codes, reading
from ludo_api.service.context import Context
from ludo_api.store import accounts, games, lists, outbox
from ludo_api.store.accounts import Player, Token
from ludo_api.store.db.connections import Conflict, Connection, retrying

DELETED_NAME = "Deleted player"


class Account(NamedTuple):
    """The secrets are known only to the request that made or sent them."""

    player: Player
    token: str | None = None
    recovery_code: str | None = None


class Profile(NamedTuple):
    name: str
    played: int
    won: int


def register(
    ctx: Context, name: str, application_id: str | None = None, external_id: str | None = None
) -> Account:
    """With an `external_id` that is known, answers with that player and no secrets."""
    if application_id is None and ctx.settings.registration == "closed":
        detail = "Registration is closed on this server: only applications may register players."
        raise Refusal("forbidden", detail)
    if application_id is None and external_id is not None:
        raise invalid("/external_id", "external_id needs an application key as the bearer token.")

    def attempt() -> Account:
        if (
            application_id
            and external_id
            and (known := accounts.by_external_id(ctx.db, application_id, external_id))
        ):
            return Account(known)
        now, code = ctx.clock(), codes.new_recovery_code()
        recovery_hash = codes.recovery_hash(code)
        player = Player(codes.new_id(), name, 0, application_id, external_id, recovery_hash, now)
        row, token = _new_token(player.id, None, now)
        ctx.write([accounts.add_player_step(player), accounts.add_token_step(row)])
        return Account(player, token, code)

    return retrying(attempt)


def account(ctx: Context, player_id: str) -> Player:
    player = accounts.player(ctx.db, player_id)
    if player is None:
        raise Refusal("not_found", "There is no player with that id.")
    return player


def profile(ctx: Context, player_id: str) -> Profile:
    known = HOUSE_PLAYERS.get(player_id) or account(ctx, player_id)
    return Profile(known.name, *lists.played_and_won(ctx.db, player_id))


def rename(ctx: Context, player_id: str, name: str) -> None:
    topics = {player_id}
    for game in reading.load_many(ctx, lists.seated_in(ctx.db, player_id)):
        topics |= reading.topics(game.keys.game_id, [game.state])
    ctx.write([accounts.rename_step(player_id, name)], topics)


def tokens(ctx: Context, player_id: str) -> list[Token]:
    return accounts.tokens_of(ctx.db, player_id)


def add_token(ctx: Context, player_id: str, label: str | None) -> tuple[Token, str]:
    with ctx.transaction() as tx:
        _lock(tx, player_id)
        return _store_token(tx, player_id, label, ctx.clock(), "Revoke one first.")


def revoke_token(ctx: Context, player_id: str, token_id: str) -> None:
    with ctx.transaction([player_id, *lists.seated_in(ctx.db, player_id)]) as tx:
        if not accounts.delete_token(tx, player_id, token_id):
            raise Refusal("not_found", "You have no token with that id. It may be revoked already.")


def recover(ctx: Context, code: str, revoke_others: bool, label: str | None = None) -> Account:
    """The code stays the same, so that a lost reply cannot lock its owner out."""
    player = accounts.by_recovery_hash(ctx.db, codes.recovery_hash(code))
    if player is None:
        raise Refusal("unauthenticated", "No player has that recovery code. Check it for a slip.")
    with ctx.transaction([player.id, *lists.seated_in(ctx.db, player.id)]) as tx:
        _lock(tx, player.id)
        if revoke_others:
            accounts.delete_tokens(tx, player.id)
        advice = 'Send "revoke_others": true, or revoke one from another device.'
        _, token = _store_token(tx, player.id, label, ctx.clock(), advice)
    return Account(player, token, codes.as_issued(code))


def delete(ctx: Context, player_id: str) -> None:
    """The tokens go last, so that a deletion which was cut short can be asked for again."""
    breathe = reading.breather()

    def withdraw(game_id: str) -> None:
        command = cmd.Withdraw(player_id)
        retrying(lambda: changes.apply(ctx, reading.load(ctx, game_id), command, player_id))

    def attempt() -> None:
        for game_id in lists.seated_in(ctx.db, player_id):
            withdraw(game_id)
            breathe()
        for game_id in games.imports_of(ctx.db, player_id):
            ctx.write(games.erase_steps(game_id))
            breathe()
        with ctx.transaction([player_id]) as tx:
            accounts.lock_player(tx, player_id)
            if lists.seated_in(tx, player_id) or games.imports_of(tx, player_id):
                raise Conflict
            tx.run_all(accounts.erase_player_steps(player_id, DELETED_NAME, ctx.clock()))
            outbox.erase_owner(tx, player_id)

    retrying(attempt)


def _lock(tx: Connection, player_id: str) -> None:
    if not accounts.lock_player(tx, player_id):
        raise auth.unknown_token()


def _store_token(
    tx: Connection, player_id: str, label: str | None, now: int, advice: str
) -> tuple[Token, str]:
    if len(accounts.tokens_of(tx, player_id)) >= limits.TOKENS:
        raise Refusal("limit_reached", f"You have {limits.TOKENS} tokens. {advice}")
    row, token = _new_token(player_id, label, now)
    tx.run_all([accounts.add_token_step(row)])
    return row, token


def _new_token(player_id: str, label: str | None, now: int) -> tuple[Token, str]:
    token = codes.new_token()
    return Token(codes.new_id(), player_id, codes.hashed(token), label, now), token
