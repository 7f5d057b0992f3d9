"""Loading a game, now or as it once stood, and who may see it."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ludo_api import limits
from ludo_api.errors import Refusal, invalid
from ludo_api.game import codec, snapshot
from ludo_api.game.events import Entry
from ludo_api.game.evolve import replay
from ludo_api.game.state import State
from ludo_api.service import codes
from ludo_api.service.context import Context
from ludo_api.store import accounts, games, invitations
from ludo_api.store.projections import Keys

BREATH_SECONDS = 0.005


class Game(NamedTuple):
    keys: Keys
    state: State
    names: dict[str, str]
    names_revision: int = 0
    listened_to: bool = True  # whether a webhook may want to hear of it
    projected: bool = False  # whether its derived rows are up to date


class Reader(NamedTuple):
    player_id: str | None = None
    watch_code: str | None = None


class Events(NamedTuple):
    lines: list[str]  # each the JSON of one event
    has_more: bool = False


def read(ctx: Context, game_id: str, reader: Reader, stored: games.Stored | None = None) -> Game:
    """`stored` is the game's row, if this request has fetched it already."""
    game = _caught_up(ctx, stored) if stored else load(ctx, game_id)
    check_may_read(ctx, game, reader)
    return game


def load(ctx: Context, game_id: str) -> Game:
    """With no check of who is asking."""
    stored = games.find(ctx.db, game_id)
    if stored is None:
        raise no_such_game()
    return _caught_up(ctx, stored)


def load_many(ctx: Context, game_ids: list[str]) -> list[Game]:
    """In the order given, without any that have since been erased."""
    found = games.find_many(ctx.db, game_ids)
    return [_caught_up(ctx, found[game_id]) for game_id in game_ids if game_id in found]


def check_may_read(ctx: Context, game: Game, reader: Reader) -> None:
    if not (
        codes.matches(reader.watch_code, game.keys.watch_code) or is_open_to(ctx, game, reader)
    ):
        raise no_such_game()


def is_open_to(ctx: Context, game: Game, reader: Reader) -> bool:
    """Whether the reader needs no code."""
    player_id = reader.player_id
    if game.state.settings.visibility == "public":
        return True
    return player_id is not None and (
        player_id in game.state.people
        or player_id == game.keys.importer_id
        or invitations.exists(ctx.db, game.keys.game_id, player_id)
    )


def no_such_game() -> Refusal:
    return Refusal(
        "not_found",
        "There is no such game, or it is private. Check the id, and send a seated or invited "
        "player's token, or the game's code.",
    )


def as_of(ctx: Context, game: Game, version: int) -> Game:
    check_reached(game, version, "/at")
    if version == game.state.version:
        return game
    return with_state(ctx, game, replay(entries(ctx, game.keys.game_id, 0, version)))


def with_state(ctx: Context, game: Game, state: State) -> Game:
    """The game in another state, with the names of whoever sits there."""
    missing = [player_id for player_id in state.people if player_id not in game.names]
    return game._replace(state=state, names=game.names | accounts.names(ctx.db, missing))


def events_after(ctx: Context, game: Game, after: int, limit: int = limits.PAGE_EVENTS) -> Events:
    check_reached(game, after, "/after")
    until = min(game.state.version, after + limit)
    return Events(games.lines(ctx.db, game.keys.game_id, after, until), until < game.state.version)


def entries(ctx: Context, game_id: str, after: int, until: int) -> Iterator[Entry]:
    """The events with `after` < seq <= `until`. Other requests run while a long log is read."""
    breathe = breather()
    for start in range(after, until, limits.PAGE_EVENTS):
        for line in games.lines(ctx.db, game_id, start, min(until, start + limits.PAGE_EVENTS)):
            yield codec.from_line(line)
            breathe()


def breather() -> Callable[[], None]:
    """A function for long computations to call often. Now and then it lets others run."""
    last = time.monotonic()

    def breathe() -> None:
        nonlocal last
        if time.monotonic() - last > BREATH_SECONDS:
            time.sleep(0.001)  # With 0, gevent would not look at the sockets.
            last = time.monotonic()

    return breathe


def check_reached(game: Game, seq: int, pointer: str) -> None:
    if seq > game.state.version:
        raise invalid(pointer, f"There is no event {seq}: the last is {game.state.version}.")


def topics(game_id: str, states: Iterable[State]) -> set[str]:
    """Who may be waiting for news of a game."""
    return {game_id, *(player_id for state in states for player_id in state.people)}


def _caught_up(ctx: Context, stored: games.Stored) -> Game:
    keys, cached = stored.keys, snapshot.load(stored.snapshot)
    known = (stored.names, stored.names_revision)
    if cached and cached.version == stored.version:
        return Game(keys, cached, *known, stored.listened_to, projected=True)
    state = replay(entries(ctx, keys.game_id, 0, stored.version))
    return with_state(ctx, Game(keys, state, *known), state)
