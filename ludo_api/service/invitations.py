"""Invitations: a seat offered to one player, who then needs no code."""

from typing import Any, NamedTuple

from ludo_api import limits, store
from ludo_api.errors import Refusal, invalid
from ludo_api.game import lobby
from ludo_api.game.state import State
from ludo_api.house import HOUSE_PLAYERS
from ludo_api.service import deliveries, policy
from ludo_api.service.context import Context
from ludo_api.service.games.commands import catch_up
from ludo_api.service.games.game import Game
from ludo_api.service.games.load import read_game
from ludo_api.service.idempotency import IdempotencyKey, once, record_answer
from ludo_api.service.policy import Reader
from ludo_api.store import Connection
from ludo_api.store.invitations import Invitation
from ludo_api.store.projections import Keys


class Invited(NamedTuple):
    invitations: list[Invitation]
    names: dict[str, str]  # of players
    application_names: dict[str, str]


def of_game(ctx: Context, game_id: str, reader: Reader) -> tuple[Keys, Invited]:
    game = _read_as_inviter(ctx, game_id, reader)
    return game.keys, _named(ctx, store.invitations.of_game(ctx.db, game_id))


def invite(
    ctx: Context,
    game_id: str,
    reader: Reader,
    guest_id: str,
    idempotency_key: IdempotencyKey | None = None,
) -> tuple[Invited, bool]:
    """The invitation, and whether this request made it."""

    def act() -> Any:
        game = catch_up(ctx, _read_as_inviter(ctx, game_id, reader))
        _check_guest(game.state, guest_id)
        now = ctx.clock()
        new = Invitation(game_id, guest_id, str(reader.player_id or reader.application_id), now)
        notices = deliveries.for_invitations(ctx, game, [new])
        with ctx.transaction([guest_id]) as conn:
            earlier = _earlier_invitation(conn, game, guest_id)
            if not earlier:
                store.invitations.add(conn, new)
            answer = [list(earlier or new), not earlier]
            for write in [
                *([] if earlier else notices),
                *record_answer(idempotency_key, now, answer),
            ]:
                conn.execute(*write)
        return answer

    fields, is_new = once(ctx, idempotency_key, act, lambda answer: answer)
    return _named(ctx, [Invitation(*fields)]), is_new


def remove(ctx: Context, game_id: str, reader: Reader, guest_id: str) -> None:
    """The guest declines, or whoever may invite takes the invitation back."""
    game = read_game(ctx, game_id, reader)
    policy.check_may_uninvite(game, reader, guest_id)
    with ctx.transaction([game_id, guest_id]) as conn:
        if not store.invitations.delete(conn, game_id, guest_id):
            raise Refusal("not_found", "That player has no invitation to this game.")


def _read_as_inviter(ctx: Context, game_id: str, reader: Reader) -> Game:
    game = read_game(ctx, game_id, reader)
    policy.check_may_invite(game, reader)
    return game


def _check_guest(state: State, guest_id: str) -> None:
    lobby.check_waiting(state)
    if guest_id in HOUSE_PLAYERS:
        raise invalid("/player_id", "House players are not invited. Name them when you start.")
    if guest_id in state.people:
        raise Refusal("already_seated", "That player already has a seat in this game.")


def _earlier_invitation(conn: Connection, game: Game, guest_id: str) -> Invitation | None:
    """Locks the guest and the game. With no earlier one, checks that there is room for one."""
    store.players.lock(conn, guest_id)
    if not policy.may_be_invited(store.players.find(conn, guest_id)):
        raise invalid("/player_id", "There is no player with that id.")
    store.games.hold(conn, game.keys.game_id, game.state.version)
    invited = {each.player_id: each for each in store.invitations.of_game(conn, game.keys.game_id)}
    if guest_id in invited:
        return invited[guest_id]
    if len(invited) >= limits.INVITATIONS:
        detail = (
            f"This game has {limits.INVITATIONS} invitations. Take one back, or share the code."
        )
        raise Refusal("limit_reached", detail)
    if store.invitations.count_open(conn, guest_id) >= limits.OPEN_INVITATIONS:
        detail = f"That player has {limits.OPEN_INVITATIONS} invitations open. Send them the code."
        raise Refusal("limit_reached", detail)
    return None


def _named(ctx: Context, found: list[Invitation]) -> Invited:
    """An inviter who is no player is the application that opened the table."""
    ids = {named for each in found for named in (each.player_id, each.invited_by)}
    names = store.players.names(ctx.db, sorted(ids))
    applications = {each: store.applications.name(ctx.db, each) for each in ids - names.keys()}
    return Invited(found, names, applications)
