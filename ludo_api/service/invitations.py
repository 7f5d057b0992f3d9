"""Invitations: a seat offered to one player, who then needs no code."""

from typing import Any, NamedTuple

from ludo_api import limits, store
from ludo_api.errors import Refusal, invalid
from ludo_api.game import lobby
from ludo_api.game.notices import Notice
from ludo_api.game.state import State
from ludo_api.house import HOUSE_PLAYERS
from ludo_api.service import deliveries
from ludo_api.service.context import Context
from ludo_api.service.games.commands import catch_up
from ludo_api.service.games.game import Game
from ludo_api.service.games.load import read_game
from ludo_api.service.idempotency import IdempotencyKey, once, receipt_steps
from ludo_api.service.policy import Reader
from ludo_api.store.db.connections import Connection
from ludo_api.store.db.statements import Step
from ludo_api.store.invitations import Invitation
from ludo_api.store.projections import Keys


class Invited(NamedTuple):
    invitations: list[Invitation]
    names: dict[str, str]


def of_game(ctx: Context, game_id: str, reader: Reader) -> tuple[Keys, Invited]:
    game = _seated(ctx, game_id, reader)
    return game.keys, _named(ctx, store.invitations.of_game(ctx.db, game_id))


def invite(
    ctx: Context, game_id: str, reader: Reader, guest_id: str, keyed: IdempotencyKey | None = None
) -> tuple[Invited, bool]:
    """The invitation, and whether this request made it."""

    def act() -> Any:
        game = catch_up(ctx, _seated(ctx, game_id, reader))
        _check_guest(game.state, guest_id)
        now, inviter = ctx.clock(), str(reader.player_id)
        steps = invitation_steps(ctx, game.keys, game.state, inviter, [guest_id], now)
        with ctx.transaction([guest_id]) as tx:
            earlier = _earlier_invitation(tx, game, guest_id)
            answer = [list(earlier or Invitation(game_id, guest_id, inviter, now)), not earlier]
            tx.run_all([*([] if earlier else steps), *receipt_steps(keyed, now, answer)])
        return answer

    fields, is_new = once(ctx, keyed, act, lambda answer: answer)
    return _named(ctx, [Invitation(*fields)]), is_new


def remove(ctx: Context, game_id: str, reader: Reader, guest_id: str) -> None:
    """The guest declines, or a seated player takes the invitation back."""
    game = read_game(ctx, game_id, reader)
    if reader.player_id != guest_id:
        lobby.color_of(game.state, str(reader.player_id))
    with ctx.transaction([game_id, guest_id]) as tx:
        if not store.invitations.delete(tx, game_id, guest_id):
            raise Refusal("not_found", "That player has no invitation to this game.")


def invitation_steps(
    ctx: Context, keys: Keys, state: State, inviter: str, guest_ids: list[str], now: int
) -> list[Step]:
    news = [Notice("invitation.received", guest_id) for guest_id in guest_ids]
    return [
        *(
            store.invitations.add_step(Invitation(keys.game_id, each, inviter, now))
            for each in guest_ids
        ),
        *deliveries.delivery_steps(ctx, keys.game_id, state.version, news, now),
    ]


def _seated(ctx: Context, game_id: str, reader: Reader) -> Game:
    game = read_game(ctx, game_id, reader)
    lobby.color_of(game.state, str(reader.player_id))
    return game


def _check_guest(state: State, guest_id: str) -> None:
    lobby.check_waiting(state)
    if guest_id in HOUSE_PLAYERS:
        raise invalid("/player_id", "House players are not invited. Name them when you start.")
    if guest_id in state.people:
        raise Refusal("already_seated", "That player already has a seat in this game.")


def _earlier_invitation(tx: Connection, game: Game, guest_id: str) -> Invitation | None:
    """Locks the guest and the game. With no earlier one, checks that there is room for one."""
    if not store.players.lock_player(tx, guest_id):
        raise invalid("/player_id", "There is no player with that id.")
    store.games.hold(tx, game.keys.game_id, game.state.version)
    invited = {each.player_id: each for each in store.invitations.of_game(tx, game.keys.game_id)}
    if guest_id in invited:
        return invited[guest_id]
    if len(invited) >= limits.INVITATIONS:
        detail = (
            f"This game has {limits.INVITATIONS} invitations. Take one back, or share the code."
        )
        raise Refusal("limit_reached", detail)
    if store.invitations.count_open(tx, guest_id) >= limits.OPEN_INVITATIONS:
        detail = f"That player has {limits.OPEN_INVITATIONS} invitations open. Send them the code."
        raise Refusal("limit_reached", detail)
    return None


def _named(ctx: Context, found: list[Invitation]) -> Invited:
    player_ids = {player_id for each in found for player_id in (each.player_id, each.invited_by)}
    return Invited(found, store.players.names(ctx.db, sorted(player_ids)))
