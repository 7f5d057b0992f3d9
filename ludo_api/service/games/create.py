"""Creating a game."""

from typing import NamedTuple

from ludo_api.engine import Color, Rules, commitment
from ludo_api.game import events as ev
from ludo_api.game import lobby
from ludo_api.service import codes
from ludo_api.service.context import Context
from ludo_api.service.games.commands import replay_answer
from ludo_api.service.games.commit import Change, Changed, commit
from ludo_api.service.idempotency import IdempotencyKey, once, record_answer
from ludo_api.store.projections import Keys


class NewGame(NamedTuple):
    preset: str
    rules: Rules
    seats: int = 4
    color: Color = "red"
    visibility: ev.Visibility = "private"
    room: str | None = None
    auto_play: bool = True
    turn_seconds: int = 86_400
    grace_turns: int | None = None
    entropy: str | None = None
    dice_secret: str | None = None


def open_game(
    ctx: Context, host_id: str, wish: NewGame, idempotency_key: IdempotencyKey | None = None
) -> Changed:
    secret = bytes.fromhex(wish.dice_secret) if wish.dice_secret else ctx.new_dice_secret()
    grace_turns = wish.grace_turns
    settings = ev.GameCreated(
        host_id=host_id,
        visibility=wish.visibility,
        room=wish.room,
        preset=wish.preset,
        rules=wish.rules,
        colors=lobby.table_colors(wish.color, wish.seats),
        auto_play=wish.auto_play,
        turn_seconds=wish.turn_seconds,
        grace_turns=(
            lobby.default_grace_turns(wish.turn_seconds) if grace_turns is None else grace_turns
        ),
        practice=wish.dice_secret is not None,
        imported=False,
        dice_commitment=commitment(secret),
    )
    seated = [ev.PlayerJoined(wish.color, host_id, False, wish.entropy)]

    def act() -> Changed:
        return commit(ctx, opening_change(ctx, settings, seated, secret, idempotency_key))

    return once(ctx, idempotency_key, act, lambda answer: replay_answer(ctx, answer))


def new_keys(now: int, dice_secret: str | None) -> Keys:
    return Keys(codes.new_id(), now, dice_secret, codes.new_id(), codes.new_id())


def opening_change(
    ctx: Context,
    settings: ev.GameCreated,
    seated: list[ev.PlayerJoined],
    secret: bytes,
    idempotency_key: IdempotencyKey | None,
) -> Change:
    now = ctx.clock()
    keys, table = new_keys(now, secret.hex()), lobby.create(settings, seated, now, secret)
    writes = record_answer(idempotency_key, now, [keys.game_id, 0, table.state.version])
    return Change(keys, None, table.entries, table.state, now, settings.host_id, writes)
