"""What one person may do to another's clock: give more time, or start one where there is none."""

from ludo_api import limits
from ludo_api.engine import Color
from ludo_api.errors import Refusal
from ludo_api.game import events as ev
from ludo_api.game import lobby, turns
from ludo_api.game.runner import Runner
from ludo_api.game.state import State, Turn
from ludo_api.game.times import DAY_MS, SECOND_MS, format_time


def extend(runner: Runner, by_color: Color, seconds: int) -> None:
    """Time past the longest clock is left off, so a deadline that is there already stays."""
    state = runner.state
    if state.settings.pace:
        raise Refusal("forbidden", "A quick match keeps its pace, so no time can be added.")
    if not state.settings.turn_seconds:
        raise Refusal("forbidden", "This game has no clock, so there is no time to add to.")
    turn = _awaited_other(state, by_color, "You cannot add to your own time. Ask another player.")
    lobby.check_comings_and_goings(state, "No more time can be given.")
    assert turn.deadline is not None
    latest = runner.now + limits.TURN_SECONDS * SECOND_MS
    deadline = min(turn.deadline + seconds * SECOND_MS, latest)
    if deadline > turn.deadline:
        runner.emit(ev.TimeExtended(turn.color, deadline, by_color))


def hurry(runner: Runner, by_color: Color) -> None:
    state = runner.state
    if state.settings.turn_seconds:
        raise Refusal("forbidden", "This game has a clock already. Wait for it to run out.")
    turn = _awaited_other(state, by_color, "It is your own move, so there is nobody to hurry.")
    allowed_at = hurry_at(state)
    if allowed_at is None:  # Somebody has hurried them already.
        return
    if runner.now < allowed_at:
        detail = (
            f"{turn.color.title()} may take {limits.HURRY_AFTER_DAYS} days over a choice. "
            f"Ask again from {format_time(allowed_at)}."
        )
        raise Refusal("too_soon", detail, version=state.version)
    runner.emit(ev.PlayerHurried(turn.color, runner.now + limits.HURRY_DAYS * DAY_MS, by_color))


def can_extend(state: State) -> bool:
    """Whether a seated person, other than the one awaited, may give more time."""
    is_running = state.turn is not None and state.turn.deadline is not None
    has_room = state.comings_and_goings < limits.COMINGS_AND_GOINGS
    has_own_clock = bool(state.settings.turn_seconds) and not state.settings.pace
    return has_own_clock and is_running and has_room


def hurry_at(state: State) -> int | None:
    """From when the awaited person may be hurried. None if a clock runs, or nobody is awaited."""
    turn = None if state.settings.turn_seconds else turns.awaited(state)
    if turn is None or turn.hurried or turn.due_since is None:
        return None
    return turn.due_since + limits.HURRY_AFTER_DAYS * DAY_MS


def _awaited_other(state: State, by_color: Color, if_own: str) -> Turn:
    turn = turns.awaited(state)
    if turn is None:
        why = "The game is paused until somebody returns" if state.paused else "The house is moving"
        raise Refusal("forbidden", f"{why}, so nobody is being waited for.")
    if turn.color == by_color:
        raise Refusal("forbidden", if_own)
    return turn
