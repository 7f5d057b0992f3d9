"""The verifier's checks of the table round the board: seats, absences, clocks and who moved.

An imported log may come from a real board or from the notation, which have no `move_due`. Only
the others are held to stopping where a server stops.
"""

from ludo_api.engine import Color, required_seats
from ludo_api.game import events as ev
from ludo_api.game import turns
from ludo_api.game.codec import TYPE_NAMES
from ludo_api.game.state import Seat, State, Turn
from ludo_api.game.times import DAY_MS, SECOND_MS
from ludo_api.house import HOUSE_PLAYERS
from ludo_api.records.record import InvalidRecord, require
from ludo_api.text import quoted

# The shortest that any release has let a pause run, so that a longer limit spoils no stored game.
_SHORTEST_PAUSE_MS = 7 * DAY_MS


def check_table(settings: ev.GameCreated) -> None:
    if required := required_seats(settings.rules):
        why = f"When sides is {settings.rules.sides}, the seats are {', '.join(required)}."
        require(settings.colors == required, "seating", why)


def check_waiting(state: State, event: ev.Event) -> None:
    match event:
        case ev.PlayerJoined(color, player_id, house):
            require(_seat(state, color).status == "open", "seating", f"The {color} seat is taken.")
            seated = player_id and any(player_id == each.player_id for each in state.seats.values())
            require(not seated, "seating", "One player cannot take two seats.")
            why = "A player who was removed cannot sit at this table again."
            require(player_id not in state.removed, "seating", why)
            if house:
                _check_house_id(player_id)
        case ev.PlayerLeft(color, player_id, reason):
            seat = _seat(state, color)
            there = seat.is_person and seat.player_id == player_id
            require(there, "seating", f"That person is not in the {color} seat, so cannot leave.")
            is_host = player_id and player_id == state.settings.host_id
            require(not (reason and is_host), "seating", "The host cannot be removed.")
        case ev.GameCancelled():
            pass
        case _:
            why = f"{TYPE_NAMES[type(event)]} cannot come here: the game is waiting to start."
            raise InvalidRecord("sequence", why)


def check_start(state: State, event: ev.GameStarted) -> None:
    seated = tuple(state.playing_colors)
    why = f"The game starts with the colors that are seated: {', '.join(seated) or 'none'}."
    require(event.colors == seated, "seating", why)
    if required_seats(state.settings.rules):
        why = f"With sides every seat must be taken. Still open: {', '.join(state.open_colors)}."
        require(not state.open_colors, "seating", why)
    people = any(seat.is_person for seat in state.seats.values())
    require(people, "seating", "A game needs a person: house players do not play alone.")
    require(event.first in seated, "opening", f"{event.first.title()} has no seat to start from.")


def check_playing(state: State, turn: Turn, entry: ev.Entry) -> None:
    event = entry.event
    match event:
        case ev.MoveDue():
            _check_move_due(state, turn, event, entry.at)
        case ev.PlayerAway(color) | ev.PlayerReturned(color) | ev.PlayerResigned(color):
            seat = _seat(state, color)
            require(not seat.house, "seating", f"The house plays {color}, and never leaves.")
            require(seat.status != "resigned", "seating", f"{color.title()} has resigned.")
            check_not_finished(state, color, "seating")
            _check_stopped(state, turn)
            if isinstance(event, ev.PlayerReturned):
                require(seat.status == "away", "seating", f"{color.title()} is not away.")
            elif isinstance(event, ev.PlayerAway):
                _check_away(state, turn, event, entry.at)
            else:
                _check_cover(state, event)
        case _:
            why = f"{TYPE_NAMES[type(event)]} cannot come here: the game has started."
            raise InvalidRecord("sequence", why)


def check_not_finished(state: State, color: Color, rule: str) -> None:
    if color in state.finished:
        raise InvalidRecord(rule, f"{color.title()} has finished, and takes no further part.")


def check_mover(state: State, turn: Turn, event: ev.PieceMoved, last: ev.Event) -> None:
    seat, color = state.seats[turn.color], turn.color
    if event.by == "player":
        present = seat.status == "present" and not seat.house
        require(present, "mover", f"No person is present in the {color} seat to make this move.")
        # One request may hold both moves of a throw.
        if not (isinstance(last, ev.PieceMoved) and last.by == "player"):
            _check_stopped(state, turn)
        return
    require(not state.paused, "mover", "No person is present, so the game is paused.")
    if turns.house_in_charge(state, turn):
        require(event.by == "house", "mover", f"The house is playing {color}, so this is its move.")
    elif event.by == "house":
        raise InvalidRecord("mover", f"The house is not playing {color} here.")
    else:
        forced = turns.automatic_move(state, turn) == event.seat_move
        require(forced, "mover", "This move is not one that plays itself.")


def check_fell_due(state: State, at: int | None) -> None:
    """Refuse a time-out, or the end of a pause, that comes too early."""
    due_at = turns.due_at(state)
    if due_at is not None and state.paused_at is not None:
        due_at = min(due_at, state.paused_at + _SHORTEST_PAUSE_MS)
    if not state.settings.imported and at is not None and due_at is not None:
        require(at >= due_at, "clock", "This comes before the time allowed had run out.")


def _seat(state: State, color: Color) -> Seat:
    require(color in state.seats, "seating", f"This game has no {color} seat.")
    return state.seats[color]


def _check_house_id(house_id: str | None) -> None:
    why = f"{quoted(house_id)} is not one of the house players: {', '.join(HOUSE_PLAYERS)}."
    require(house_id in HOUSE_PLAYERS, "seating", why)


def _check_stopped(state: State, turn: Turn) -> None:
    why = "A person acts only where play has stopped, so a move_due is missing before this."
    require(turn.due or state.settings.imported, "sequence", why)


def _check_cover(state: State, event: ev.PlayerResigned) -> None:
    if state.settings.rules.sides == "teams":
        why = f"In teams {event.color}'s pieces stay, so covered_by must name who plays them."
        require(event.covered_by, "seating", why)
        _check_house_id(event.covered_by)
    else:
        why = "Only in teams does a house player cover for a color that resigns."
        require(event.covered_by is None, "seating", why)


def _check_away(state: State, turn: Turn, event: ev.PlayerAway, at: int | None) -> None:
    seat, color = state.seats[event.color], event.color
    _check_house_id(event.covered_by)
    if event.reason == "request":
        in_grace = 0 < seat.missed_deadlines <= state.settings.grace_turns
        require(seat.status == "present" or in_grace, "seating", f"{color.title()} is away.")
        require(event.deadline is None, "clock", "Going away on request misses no deadline.")
        return
    waited_for = turn.color == color and not state.paused and not turns.house_in_charge(state, turn)
    require(waited_for and turn.dice, "clock", f"Nobody is waiting for {color} to move.")
    if not state.settings.imported:
        missed = turn.deadline is not None and turn.deadline == event.deadline
        require(missed, "clock", "The missed deadline is not the one that was running.")
        check_fell_due(state, at)


def _check_move_due(state: State, turn: Turn, event: ev.MoveDue, at: int | None) -> None:
    to_move = turn.dice and turn.color == event.color
    require(to_move, "turn_order", f"{event.color.title()} has no die in hand, so no move is due.")
    changes = not turn.due or (turn.deadline is None) != (event.deadline is None)
    require(changes, "sequence", "This move is due already: the event is repeated.")
    if event.deadline is not None and at is not None and not state.settings.imported:
        seconds = state.settings.turn_seconds
        on_time = seconds and event.deadline == at + seconds * SECOND_MS
        require(on_time, "clock", f"The deadline does not follow from turn_seconds, {seconds}.")
