"""What a change to a game gives people reason to hear about."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ludo_api.engine import Color
from ludo_api.game import events as ev
from ludo_api.game import turns
from ludo_api.game.state import State
from ludo_api.game.times import SECOND_MS

NOTICE_TYPES = (
    "turn.started",
    "turn.expiring",
    "seat.covered",
    "invitation.received",
    "game.started",
    "game.finished",
    "game.cancelled",
    "player.joined",
)
EXPIRING_SHARE = 5  # turn.expiring comes with a fifth of the clock left

_SetsClock = ev.MoveDue | ev.TimeExtended | ev.PlayerHurried
_FOR_EVERYBODY: dict[type[ev.Event], str] = {
    ev.GameStarted: "game.started",
    ev.GameFinished: "game.finished",
    ev.GameCancelled: "game.cancelled",
}


class Notice(NamedTuple):
    type: str
    player_id: str | None  # None for the application that opened the table
    color: Color | None = None
    deadline: int | None = None
    not_before: int | None = None
    joined_color: Color | None = None
    own_doing: bool = False  # The player's own request led to it, so they know already.


def notices(
    before: State | None, entries: Sequence[ev.Entry], after: State, actor: str | None
) -> Iterator[Notice]:
    """The notices for each person, and for whoever opened the table. `actor` made the request."""
    for _, _, event in entries:
        if type_ := _FOR_EVERYBODY.get(type(event)):
            yield from (Notice(type_, *person) for person in after.people.items())
            yield Notice(type_, None)
        elif isinstance(event, ev.PlayerJoined) and before and not event.house:
            for person in before.people.items():
                yield Notice("player.joined", *person, joined_color=event.color)
            yield Notice("player.joined", None, joined_color=event.color)
        elif isinstance(event, ev.PlayerAway) and before:
            seat = before.seats[event.color]
            if seat.status == "present" and seat.player_id:
                yield Notice("seat.covered", seat.player_id, event.color, event.deadline)
    last = entries[-1].event if entries else None
    turn = turns.awaited(after) if isinstance(last, _SetsClock) else None
    if turn and (player_id := after.seats[turn.color].player_id):
        if isinstance(last, ev.MoveDue):
            own_doing = player_id == actor
            yield Notice("turn.started", player_id, turn.color, turn.deadline, own_doing=own_doing)
        if turn.deadline is not None:
            warn_at = _warn_at(after, turn.deadline)
            yield Notice("turn.expiring", player_id, turn.color, turn.deadline, warn_at)


def _warn_at(state: State, deadline: int) -> int | None:
    """None means at once: for a hurried person, who expects no clock, or if little time is left."""
    seconds = state.settings.turn_seconds
    warn_at = deadline - seconds * SECOND_MS // EXPIRING_SHARE
    return warn_at if seconds and warn_at > (state.updated_at or 0) else None


def stops_clock(before: State | None, entries: Sequence[ev.Entry]) -> bool:
    """Whether a deadline that was running no longer is, so that its warning is void."""
    running = before is not None and before.turn is not None and before.turn.deadline is not None
    return running and any(isinstance(e.event, _SetsClock | ev.GameFinished) for e in entries)
