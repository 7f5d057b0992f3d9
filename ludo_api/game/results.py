"""How a game ends, and which games and wins go on a player's record and the champions board."""

from ludo_api.engine import Color, outcome
from ludo_api.game.state import Result, State

MIN_THROWS_WITHOUT_FINISH = 40

ABANDONED = Result(None, "abandoned")
"""No person is left, or a pause has run out."""
UNFINISHED = Result(None, "unfinished")
"""An imported record stops short."""


def due_result(state: State) -> Result | None:
    """The result, if the last move or resignation has ended a game that is not yet closed."""
    if state.turn is None:
        return None
    if over := outcome(state.settings.rules, state.pieces):
        return Result(over.winner, "all_home")
    left = state.playing_colors
    if len(left) == len(state.seats):  # Nobody has resigned.
        return None
    if all(state.seats[color].house for color in left):
        return ABANDONED
    return Result(left[0], "last_standing") if len(left) == 1 else None


def is_on_record(state: State) -> bool:
    """Whether the game counts in its players' totals."""
    return state.status == "finished" and not (state.settings.practice or state.settings.imported)


def has_won(state: State, color: Color) -> bool:
    return state.result is not None and state.result.winner == color


def has_lost(state: State, color: Color) -> bool:
    """Whether another seat won, or this one resigned from a game that nobody won."""
    if state.result is None or has_won(state, color):
        return False
    return state.result.winner is not None or state.seats[color].status == "resigned"


def champion(state: State) -> str | None:
    """The player whose win here counts for the champions board."""
    if not is_on_record(state) or state.result is None or state.result.winner is None:
        return None
    seat = state.seats[state.result.winner]
    earned = state.result.reason == "all_home" or state.throw_count >= MIN_THROWS_WITHOUT_FINISH
    if earned and len(state.people) >= 2 and seat.status == "present" and not seat.house:
        return seat.player_id
    return None
