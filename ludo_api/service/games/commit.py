"""Storing a change to a game with all that follows from it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ludo_api import limits, store
from ludo_api.errors import Refusal
from ludo_api.game import codec
from ludo_api.game.events import Entry
from ludo_api.game.state import State
from ludo_api.service import auth, deliveries
from ludo_api.service.context import Context
from ludo_api.service.games.game import Game
from ludo_api.service.games.load import topics_of, with_state
from ludo_api.store.db.connections import Connection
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
    game = with_state(ctx, before or Game(keys, after, {}), after)
    lines = change.lines or [codec.to_line(entry) for entry in change.entries]
    old = before.state if before else None
    version = old.version if old else 0
    steps = [store.games.append_step(keys.game_id, version, lines), *change.steps]
    topics = topics_of(keys.game_id, [old, after] if old else [after])
    same_table = old is not None and (old.seats, old.status) == (after.seats, after.status)
    if game.listened_to or not same_table:
        steps += deliveries.steps(ctx, keys, old, change.entries, after, change.actor, change.now)
    if same_table and game.projected and not also:
        ctx.write([store.games.advance_step(keys, version, after), *steps], topics)
    else:
        with ctx.transaction(topics) as tx:
            _reseat(tx, change, steps, topics)
            if also:
                also(tx, topics)
    return Changed(game._replace(projected=True, listened_to=True), lines)


def _reseat(tx: Connection, change: Change, steps: list[Step], topics: set[str]) -> None:
    """The longer way, for a change of seats or status. Players are locked before the game."""
    keys, after = change.keys, change.after
    old = change.before.state if change.before else None
    newcomers = sorted(after.people.keys() - (old.people if old else ()))
    for player_id in [keys.importer_id] if keys.importer_id else newcomers:
        _admit(tx, player_id, takes_seat=not after.ended)
    opening = [] if old else store.games.open_steps(keys)
    tx.run_all([*opening, *store.games.project_steps(keys, after), *steps])
    if old and old.status == "waiting":
        topics.update(each.player_id for each in store.invitations.of_game(tx, keys.game_id))
        for player_id in newcomers:
            store.invitations.delete(tx, keys.game_id, player_id)
        if after.status != "waiting":
            store.invitations.lapse(tx, keys.game_id, change.now)


def _admit(tx: Connection, player_id: str, takes_seat: bool) -> None:
    if not store.players.lock_player(tx, player_id):
        raise auth.unknown_token()
    if takes_seat and len(store.game_lists.seated_in(tx, player_id)) >= limits.UNFINISHED_GAMES:
        raise Refusal(
            "limit_reached",
            f"You are in {limits.UNFINISHED_GAMES} unfinished games. Finish, leave or resign one.",
        )
