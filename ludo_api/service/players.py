"""Players' accounts: registration, profiles, names, recovery and erasure."""

from typing import NamedTuple

from ludo_api import store
from ludo_api.errors import Refusal, invalid
from ludo_api.house import HOUSE_PLAYERS
from ludo_api.service import codes, concurrency, storage, webhooks, work
from ludo_api.service.auth import lock_caller
from ludo_api.service.context import Context
from ludo_api.service.games.commands import withdraw
from ludo_api.service.games.load import load_games, topics_of
from ludo_api.service.games.log import DamagedGame
from ludo_api.service.tokens import issue, new_token
from ludo_api.store.db.connections import Conflict, retrying
from ludo_api.store.players import Player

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
    """Make a player. For a known `external_id`, answer with that player and no secrets."""
    if application_id is None and ctx.settings.registration == "closed":
        detail = "Registration is closed on this server: only applications may register players."
        raise Refusal("forbidden", detail)
    if application_id is None and external_id is not None:
        raise invalid("/external_id", "external_id needs an application key as the bearer token.")

    def attempt() -> Account:
        if (
            application_id
            and external_id
            and (known := store.players.by_external_id(ctx.db, application_id, external_id))
        ):
            return Account(known)
        if application_id:
            storage.check_application_player(ctx, application_id)
        now, code = ctx.clock(), codes.new_recovery_code()
        recovery_hash = codes.recovery_hash(code)
        player = Player(codes.new_id(), name, 0, application_id, external_id, recovery_hash, now)
        row, token = new_token(player.id, None, now)
        with ctx.transaction() as conn:
            store.players.add(conn, player)
            store.tokens.add(conn, row)
        return Account(player, token, code)

    return retrying(attempt)


def account(ctx: Context, player_id: str) -> Player:
    player = store.players.find(ctx.db, player_id)
    if player is None:
        raise Refusal("not_found", "There is no player with that id.")
    return player


def profile(ctx: Context, player_id: str) -> Profile:
    known = HOUSE_PLAYERS.get(player_id) or account(ctx, player_id)
    return Profile(known.name, *store.game_lists.played_and_won(ctx.db, player_id))


def update(
    ctx: Context,
    player_id: str,
    name: str | None,
    external_id: str | None = None,
    application_id: str | None = None,
) -> None:
    """Change whichever is given, both or neither. `application_id` is the caller's, for a key."""
    if external_id is not None and application_id is None:
        detail = "Only an application key, acting for its player, may change external_id."
        raise Refusal("forbidden", detail)
    topics = {player_id}
    for game in load_games(ctx, store.game_lists.seated_in(ctx.db, player_id) if name else []):
        topics |= topics_of(game.keys.game_id, [game.state])

    def attempt() -> None:
        with ctx.transaction(topics) as conn:
            if application_id and external_id:
                holder = store.players.by_external_id(conn, application_id, external_id)
                if holder and holder.id != player_id:
                    detail = "Another of your players has that external_id. Act for them instead."
                    raise Refusal("external_id_taken", detail)
                store.players.set_external_id(conn, player_id, external_id)
            if name:
                store.players.rename(conn, player_id, name)

    retrying(attempt)


def recover(ctx: Context, code: str, revoke_others: bool, label: str | None = None) -> Account:
    """Issue a token for a recovery code. The code stays, so a lost reply locks nobody out."""
    player = store.players.by_recovery_hash(ctx.db, codes.recovery_hash(code))
    if player is None:
        raise Refusal("unauthenticated", "No player has that recovery code. Check it for a slip.")
    with ctx.transaction([player.id, *store.game_lists.seated_in(ctx.db, player.id)]) as conn:
        lock_caller(conn, player.id)
        if revoke_others:
            store.tokens.delete_all(conn, player.id)
        advice = 'Send "revoke_others": true, or revoke one from another device.'
        _, token = issue(conn, player.id, label, ctx.clock(), advice)
    return Account(player, token, codes.as_issued(code))


def delete(ctx: Context, player_id: str) -> None:
    """Withdraw a player from their games, then erase them. A place that they took stands.

    The tokens go last, so that a deletion which was cut short can be asked for again.
    """
    let_others_run = concurrency.cooperative_yield()

    def attempt() -> None:
        damaged = set()  # `rebuild` withdraws the player from these once they are mended.
        for game_id in store.game_lists.racing_in(ctx.db, player_id):
            work.spend(work.GAME_CHANGED, may_refuse=False)
            try:
                withdraw(ctx, game_id, player_id)
            except DamagedGame:
                damaged.add(game_id)
            let_others_run()
        for game_id in store.games.imports_of(ctx.db, player_id):
            with ctx.transaction() as conn:
                rows = store.games.erase(conn, game_id)
            work.spend(1 + rows * work.ROW_DELETED, may_refuse=False)
            let_others_run()
        webhooks.delete_all(ctx, player_id)
        with ctx.transaction([player_id]) as conn:
            store.players.lock(conn, player_id)
            racing = set(store.game_lists.racing_in(conn, player_id)) - damaged
            if racing or store.games.imports_of(conn, player_id):
                raise Conflict
            store.players.erase(conn, player_id, DELETED_NAME, ctx.clock())

    retrying(attempt)
