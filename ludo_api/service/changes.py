"""The write path: load a game, decide, and commit the events with all that follows from them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ludo_api import limits
from ludo_api.errors import Refusal
from ludo_api.game import codec, turns
from ludo_api.game import commands as cmd
from ludo_api.game.decide import decide
from ludo_api.game.events import Entry
from ludo_api.game.state import State
from ludo_api.service import announcing, auth, reading
from ludo_api.service.context import Context
from ludo_api.service.idempotency import Keyed, once, receipt_steps
from ludo_api.service.reading import Game, Reader
from ludo_api.store import accounts, games, invitations, lists
from ludo_api.store.db.connections import Connection, retrying
from ludo_api.store.db.statements import Step
from ludo_api.store.projections import Keys


class Changed(NamedTuple):
    game: Game
    lines: list[str]  # the events to answer with, each as JSON


class Change(NamedTuple):
    keys: Keys
    before: Game | None  # None for a new game
    entries: Sequence[Entry]
    after: State
    now: int
    actor: str | None = None
    steps: Sequence[Step] = ()  # committed with it
    lines: list[str] | None = None  # `entries` as JSON, where they are too many to encode at once


def play(
    ctx: Context,
    game_id: str,
    command: cmd.Command,
    reader: Reader,
    keyed: Keyed | None = None,
    stored: games.Stored | None = None,
) -> Changed:
    """A player's command to a game that they must be able to read.

    `stored` spares the first attempt its read.
    """
    fetched = iter([stored])

    def act() -> Changed:
        game = reading.read(ctx, game_id, reader, next(fetched, None))
        return apply(ctx, game, command, reader.player_id, keyed)

    return once(ctx, keyed, act, lambda answer: replayed(ctx, answer))


def tick(ctx: Context, game_id: str) -> Game:
    """Do what has fallen due in a game, unless somebody else has."""

    def attempt() -> Game:
        game = catch_up(ctx, reading.load(ctx, game_id))
        if not game.projected:  # Or else its outdated row would fall due at every scan.
            with ctx.transaction() as tx:
                tx.run_all(games.project_steps(game.keys, game.state))
                games.hold(tx, game_id, game.state.version)
        return game

    return retrying(attempt)


def apply(
    ctx: Context, game: Game, command: cmd.Command, actor: str | None, keyed: Keyed | None = None
) -> Changed:
    """One attempt. Raises Conflict if the game has changed since it was loaded."""
    now = _now(ctx, game)
    game = catch_up(ctx, game, now)
    table = decide(game.state, command, now, _secret(game))
    game_id, before = game.keys.game_id, game.state.version
    since = command.version if isinstance(command, cmd.MakeMoves) else before
    unseen = games.lines(ctx.db, game_id, since, before)
    receipt = receipt_steps(keyed, now, [game_id, since, table.state.version])
    done = commit(ctx, Change(game.keys, game, table.entries, table.state, now, actor, receipt))
    return Changed(done.game, unseen + done.lines)


def catch_up(ctx: Context, game: Game, now: int | None = None) -> Game:
    """Apply a deadline that has passed, in a commit of its own."""
    now, due_at = now or _now(ctx, game), turns.due_at(game.state)
    if due_at is None or due_at > now:
        return game
    table = decide(game.state, cmd.Tick(), now, _secret(game))
    return commit(ctx, Change(game.keys, game, table.entries, table.state, now)).game


def commit(
    ctx: Context, change: Change, also: Callable[[Connection, set[str]], None] | None = None
) -> Changed:
    """Store a change whole, then wake its waiters. `also` runs inside, and may add topics."""
    keys, before, after = change.keys, change.before, change.after
    if before and not change.entries:
        if change.steps:
            ctx.write(change.steps)
        return Changed(before, [])
    # Every read comes first, so that a change is never stored and then answered with a failure.
    game = reading.with_state(ctx, before or Game(keys, after, {}), after)
    lines = change.lines or [codec.to_line(entry) for entry in change.entries]
    old = before.state if before else None
    version = old.version if old else 0
    steps = [games.append_step(keys.game_id, version, lines), *change.steps]
    topics = reading.topics(keys.game_id, [old, after] if old else [after])
    same_table = old is not None and (old.seats, old.status) == (after.seats, after.status)
    if game.listened_to or not same_table:
        steps += announcing.steps(ctx, keys, old, change.entries, after, change.actor, change.now)
    if same_table and game.projected and not also:
        ctx.write([games.advance_step(keys, version, after), *steps], topics)
    else:
        with ctx.transaction(topics) as tx:
            _reseat(tx, change, steps, topics)
            if also:
                also(tx, topics)
    return Changed(game._replace(projected=True, listened_to=True), lines)


def replayed(ctx: Context, answer: Any) -> Changed:
    """The first answer to a request, from the game id and range of seq in its receipt."""
    game_id, since, until = answer
    game = reading.as_of(ctx, reading.load(ctx, game_id), until)
    return Changed(game, games.lines(ctx.db, game_id, since, until))


def _reseat(tx: Connection, change: Change, steps: list[Step], topics: set[str]) -> None:
    """The longer way, for a change of seats or status. Players are locked before the game."""
    keys, after = change.keys, change.after
    old = change.before.state if change.before else None
    newcomers = sorted(after.people.keys() - (old.people if old else ()))
    for player_id in [keys.importer_id] if keys.importer_id else newcomers:
        _admit(tx, player_id, takes_seat=not after.ended)
    opening = [] if old else games.open_steps(keys)
    tx.run_all([*opening, *games.project_steps(keys, after), *steps])
    if old and old.status == "waiting":
        topics.update(each.player_id for each in invitations.of_game(tx, keys.game_id))
        for player_id in newcomers:
            invitations.delete(tx, keys.game_id, player_id)
        if after.status != "waiting":
            invitations.lapse(tx, keys.game_id, change.now)


def _admit(tx: Connection, player_id: str, takes_seat: bool) -> None:
    if not accounts.lock_player(tx, player_id):
        raise auth.unknown_token()
    if takes_seat and len(lists.seated_in(tx, player_id)) >= limits.UNFINISHED_GAMES:
        raise Refusal(
            "limit_reached",
            f"You are in {limits.UNFINISHED_GAMES} unfinished games. Finish, leave or resign one.",
        )


def _now(ctx: Context, game: Game) -> int:
    """Servers' clocks differ a little, and a game's time must not run backwards."""
    return max(ctx.clock(), 0 if game.state.ended else game.state.updated_at or 0)


def _secret(game: Game) -> bytes:
    return bytes.fromhex(game.keys.dice_secret or "")
