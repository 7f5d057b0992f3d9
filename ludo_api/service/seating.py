"""Getting a seat: creating a game, joining one, a rematch, and taking seats back."""

from dataclasses import replace
from typing import Any, NamedTuple

from ludo_api.engine import Color, Rules, commitment
from ludo_api.errors import Refusal
from ludo_api.game import commands as cmd
from ludo_api.game import events as ev
from ludo_api.game import lobby
from ludo_api.game.state import State
from ludo_api.service import changes, codes, inviting, reading
from ludo_api.service.changes import Change, Changed
from ludo_api.service.context import Context
from ludo_api.service.idempotency import Keyed, earlier_answer, once, receipt_steps
from ludo_api.service.reading import Game, Reader
from ludo_api.store import accounts, games, lists
from ludo_api.store.db.connections import Connection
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


def create(ctx: Context, host_id: str, wish: NewGame, keyed: Keyed | None = None) -> Changed:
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
        return changes.commit(ctx, _opening(ctx, settings, seated, secret, keyed))

    return once(ctx, keyed, act, lambda answer: changes.replayed(ctx, answer))


def join(
    ctx: Context,
    game_id: str,
    command: cmd.Join,
    invite_code: str | None,
    watch_code: str | None = None,
    keyed: Keyed | None = None,
) -> Changed:
    reader = Reader(command.player_id, watch_code)

    def act() -> Changed:
        game = reading.load(ctx, game_id)
        if not (
            codes.matches(invite_code, game.keys.invite_code)
            or reading.is_open_to(ctx, game, reader)
        ):
            reading.check_may_read(ctx, game, reader)
            detail = "A watch code gives no seat. Ask a player for the invite code."
            raise Refusal("forbidden", detail)
        return changes.apply(ctx, game, command, command.player_id, keyed)

    return once(ctx, keyed, act, lambda answer: changes.replayed(ctx, answer))


def rematch(
    ctx: Context, game_id: str, wish: cmd.Join, watch_code: str | None, keyed: Keyed | None = None
) -> tuple[Changed, bool]:
    """The game's one rematch with the player seated, and whether this request made it."""
    player_id = wish.player_id

    def act() -> tuple[Changed, bool]:
        played = reading.read(ctx, game_id, Reader(player_id, watch_code))
        color = lobby.color_of(played.state, player_id)
        played = changes.catch_up(ctx, played)
        if played.state.status != "finished":
            detail = f"This game is {played.state.status}. Only a finished game has a rematch."
            raise Refusal("game_not_finished", detail, version=played.state.version)
        if existing := games.rematch_id(ctx.db, game_id):
            game = changes.catch_up(ctx, reading.load(ctx, existing))
            _check_open(played, game.state, player_id)
            return _join_rematch(ctx, game, wish, color, keyed), False
        return _open_rematch(ctx, played, wish, color, keyed), True

    return once(ctx, keyed, act, lambda answer: (changes.replayed(ctx, answer), answer[1] == 0))


def return_everywhere(ctx: Context, player_id: str, keyed: Keyed | None = None) -> list[Changed]:
    """Take back every seat, game by game. If it is cut short, asking again does the rest."""

    def replay(answer: Any) -> list[Changed]:
        return [changes.replayed(ctx, each) for each in answer]

    # Its receipt comes last, so an old key must be known before any game is touched.
    if (earlier := earlier_answer(ctx, keyed)) is not None:
        return replay(earlier)
    done, breathe = [], reading.breather()
    for game_id in lists.away_from(ctx.db, player_id):
        breathe()
        try:
            done.append(changes.play(ctx, game_id, cmd.Return(player_id), Reader(player_id)))
        except Refusal as refusal:
            if refusal.code not in ("game_not_playing", "not_seated", "limit_reached"):
                raise

    def act() -> list[Changed]:
        ranges = [
            [game.keys.game_id, game.state.version - len(lines), game.state.version]
            for game, lines in done
        ]
        if keyed:
            ctx.write(receipt_steps(keyed, ctx.clock(), ranges))
        return done

    return once(ctx, keyed, act, replay)


def new_keys(now: int, dice_secret: str | None) -> Keys:
    return Keys(codes.new_id(), now, dice_secret, codes.new_id(), codes.new_id())


def _opening(
    ctx: Context,
    settings: ev.GameCreated,
    seated: list[ev.PlayerJoined],
    secret: bytes,
    keyed: Keyed | None,
) -> Change:
    now = ctx.clock()
    keys, table = new_keys(now, secret.hex()), lobby.create(settings, seated, now, secret)
    receipt = receipt_steps(keyed, now, [keys.game_id, 0, table.state.version])
    return Change(keys, None, table.entries, table.state, now, settings.host_id, receipt)


def _open_rematch(
    ctx: Context, played: Game, wish: cmd.Join, color: Color, keyed: Keyed | None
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
    change = _opening(ctx, settings, seated, secret, keyed)
    keys = change.keys._replace(rematch_of=played.keys.game_id)
    others = [
        player_id
        for player_id in played.state.people
        if player_id != host_id
        and (player := accounts.player(ctx.db, player_id))
        and player.deleted_at is None
    ]
    steps = inviting.invitation_steps(ctx, keys, change.after, host_id, others, change.now)

    def invite_others(tx: Connection, topics: set[str]) -> None:
        tx.run_all(steps)
        topics.update(others)

    return changes.commit(ctx, change._replace(keys=keys), invite_others)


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
    ctx: Context, game: Game, wish: cmd.Join, color: Color, keyed: Keyed | None
) -> Changed:
    if wish.player_id in game.state.people:
        return changes.apply(ctx, game, cmd.Tick(), wish.player_id, keyed)
    command = replace(wish, color=color if color in game.state.open_colors else None)
    return changes.apply(ctx, game, command, wish.player_id, keyed)
