"""Rating a game in the commit that ends it, and checking what that stored."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ludo_api import store
from ludo_api.game import events as ev
from ludo_api.game import ratings, results
from ludo_api.game.ratings import FIRST_RATING, Skill
from ludo_api.game.state import State
from ludo_api.service.context import Context
from ludo_api.store import Connection
from ludo_api.store.db.connections import Conflict
from ludo_api.store.db.raw import Write
from ludo_api.store.ratings import Change


class RatedEnding(NamedTuple):
    entries: Sequence[ev.Entry]
    state: State
    writes: Sequence[Write]
    hold: Callable[[Connection], None]  # raises Conflict if a rating has changed or been erased


def rated_ending(
    ctx: Context, game_id: str, entries: Sequence[ev.Entry], state: State
) -> RatedEnding:
    """The events that end a rated game, with its changes of rating added to the last.

    A game that `rewind` took back from its end has changed ratings already, and shows that change.
    """
    preset, (seq, at, finished) = state.settings.preset, entries[-1]
    assert isinstance(finished, ev.GameFinished) and at is not None
    skills = store.ratings.skills(ctx.db, preset, state.people)
    earlier = store.ratings.changes_in(ctx.db, game_id)
    new = {} if earlier else _changes(game_id, state, skills, at)
    shown = _shown(state, earlier or new)

    def hold(conn: Connection) -> None:
        store.players.lock_many(conn, state.people)
        if store.ratings.skills(conn, preset, state.people) != skills:
            raise Conflict

    return RatedEnding(
        [*entries[:-1], ev.Entry(seq, at, replace(finished, ratings=shown))],
        state._replace(ratings=shown),
        [write for change in new.values() for write in store.ratings.storing(ctx.db, change)],
        hold,
    )


def faults(ctx: Context, game_id: str, state: State) -> Iterator[str]:
    """Where a game's log, its stored changes and its players' ratings disagree."""
    if not results.changes_ratings(state):
        return
    changes, found = store.ratings.changes_in(ctx.db, game_id), []
    stored = {each.color: each for each in _shown(state, changes)}
    logged = {each.color: each for each in state.ratings}
    for player_id, color in state.people.items():
        change = changes.get(player_id)
        if change is None or stored[color] != logged.get(color):
            found.append((player_id, "differs from its log. Restore rating_changes from a backup"))
        elif change.rating_before != _rating_before(ctx, change):
            found.append((player_id, "does not start where their last one ended"))
        elif not store.ratings.is_current(ctx.db, change):
            found.append((player_id, "is not in their rating. `ludo-api rebuild` mends that"))
    # Read last, since a player who is erased meanwhile takes their rows with them.
    living = store.players.find_many(ctx.db, [player_id for player_id, _ in found]) if found else {}
    yield from (f"Its change of rating for {who} {fault}." for who, fault in found if who in living)


def remake(ctx: Context, conn: Connection, game_id: str, state: State) -> None:
    """Set the ratings of a quick match's players from their last changes. It locks the players."""
    preset = state.settings.preset
    if state.settings.pace and (changes := store.ratings.changes_in(conn, game_id)):
        store.players.lock_many(conn, changes)
        for player_id, skill in store.ratings.skills(conn, preset, changes).items():
            if last := store.ratings.change_number(conn, player_id, preset, skill.games):
                conn.execute(*store.ratings.making_current(ctx.db, last))


def _changes(game_id: str, state: State, skills: Mapping[str, Skill], at: int) -> dict[str, Change]:
    """An erased player counts as a newcomer, and nothing is stored about them."""
    before = {color: skills.get(player_id, Skill()) for player_id, color in state.people.items()}
    after = ratings.rate(ratings.ranking(state), before)
    changes = {}
    for player_id, old in skills.items():
        new = after[state.people[player_id]]
        figures = new.games, old.rating, new.rating, new.mu, new.sigma
        changes[player_id] = Change(game_id, player_id, state.settings.preset, *figures, at)
    return changes


def _shown(state: State, changes: Mapping[str, Change]) -> tuple[ev.RatingChange, ...]:
    return tuple(
        ev.RatingChange(color, changes[player_id].rating_before, changes[player_id].rating)
        for player_id, color in state.people.items()
        if player_id in changes
    )


def _rating_before(ctx: Context, change: Change) -> int | None:
    if change.games == 1:
        return FIRST_RATING
    last = store.ratings.change_number(ctx.db, change.player_id, change.preset, change.games - 1)
    return last.rating if last else None
