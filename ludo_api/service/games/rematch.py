"""Playing a finished game's table again."""

from dataclasses import replace

from ludo_api import store
from ludo_api.engine import Color, commitment
from ludo_api.errors import Refusal
from ludo_api.game import commands as cmd
from ludo_api.game import events as ev
from ludo_api.game import lobby
from ludo_api.game.state import State
from ludo_api.service import invitations
from ludo_api.service.context import Context
from ludo_api.service.games.commands import apply_command, catch_up, replay_answer
from ludo_api.service.games.commit import Changed, commit
from ludo_api.service.games.create import opening_change
from ludo_api.service.games.game import Game
from ludo_api.service.games.load import load_game, read_game
from ludo_api.service.idempotency import IdempotencyKey, once
from ludo_api.service.policy import Reader
from ludo_api.store.db.connections import Connection


def rematch(
    ctx: Context,
    game_id: str,
    wish: cmd.Join,
    watch_code: str | None,
    keyed: IdempotencyKey | None = None,
) -> tuple[Changed, bool]:
    """The game's one rematch with the player seated, and whether this request made it."""
    player_id = wish.player_id

    def act() -> tuple[Changed, bool]:
        played = read_game(ctx, game_id, Reader(player_id, watch_code))
        color = lobby.color_of(played.state, player_id)
        played = catch_up(ctx, played)
        if played.state.status != "finished":
            detail = f"This game is {played.state.status}. Only a finished game has a rematch."
            raise Refusal("game_not_finished", detail, version=played.state.version)
        if existing := store.games.rematch_id(ctx.db, game_id):
            game = catch_up(ctx, load_game(ctx, existing))
            _check_open(played, game.state, player_id)
            return _join_rematch(ctx, game, wish, color, keyed), False
        return _open_rematch(ctx, played, wish, color, keyed), True

    return once(ctx, keyed, act, lambda answer: (replay_answer(ctx, answer), answer[1] == 0))


def _open_rematch(
    ctx: Context, played: Game, wish: cmd.Join, color: Color, keyed: IdempotencyKey | None
) -> Changed:
    secret, seats, host_id = ctx.new_dice_secret(), played.state.seats, wish.player_id
    settings = replace(
        played.state.settings,
        host_id=host_id,
        colors=tuple(seats),
        practice=False,
        dice_commitment=commitment(secret),
    )
    seated = [ev.PlayerJoined(color, host_id, False, wish.entropy)]
    seated += [ev.PlayerJoined(c, s.player_id, True, None) for c, s in seats.items() if s.house]
    change = opening_change(ctx, settings, seated, secret, keyed)
    keys = change.keys._replace(rematch_of=played.keys.game_id)
    others = [
        player_id
        for player_id in played.state.people
        if player_id != host_id
        and (player := store.players.player(ctx.db, player_id))
        and player.deleted_at is None
    ]
    steps = invitations.invitation_steps(ctx, keys, change.after, host_id, others, change.now)

    def invite_others(tx: Connection, topics: set[str]) -> None:
        tx.run_all(steps)
        topics.update(others)

    return commit(ctx, change._replace(keys=keys), invite_others)


def _check_open(played: Game, rematch: State, player_id: str) -> None:
    if rematch.status == "cancelled":
        why = "was cancelled"
    elif rematch.status != "waiting" and player_id not in rematch.people:
        why = "started without you"
    else:
        return
    detail = f"This game's one rematch {why}. Create a new game, and invite the others."
    raise Refusal("game_not_waiting", detail, version=played.state.version)


def _join_rematch(
    ctx: Context, game: Game, wish: cmd.Join, color: Color, keyed: IdempotencyKey | None
) -> Changed:
    if wish.player_id in game.state.people:
        return apply_command(ctx, game, cmd.Tick(), wish.player_id, keyed)
    command = replace(wish, color=color if color in game.state.open_colors else None)
    return apply_command(ctx, game, command, wish.player_id, keyed)
