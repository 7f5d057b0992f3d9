"""How a game ends, and which games and wins go on a player's record and the champions board."""

from typing import Any

from ludo_api.engine import Color, has_finished, outcome, side_of
from ludo_api.game.events import ColorFinished
from ludo_api.game.state import Result, State

MIN_THROWS_WITHOUT_FINISH = 40

ABANDONED = Result(None, "abandoned")
"""No person is left, or a pause has run out."""
UNFINISHED = Result(None, "unfinished")
"""An imported record stops short."""


def due_place(state: State) -> ColorFinished | None:
    """The place that the last move has earned under `play_for_places`, if it is not yet taken."""
    rules, turn = state.settings.rules, state.turn
    if not rules.play_for_places or turn is None or turn.color in state.finished:
        return None
    is_home = has_finished(rules, state.pieces, turn.color)
    return ColorFinished(turn.color, len(state.finished) + 1) if is_home else None


def due_result(state: State) -> Result | None:
    """The result, if the last event has ended a game that is not yet closed."""
    rules = state.settings.rules
    if state.turn is None:
        return None
    if state.finished:
        return Result(state.finished[0], "all_home") if len(state.playing_colors) < 2 else None
    if not rules.play_for_places and (over := outcome(rules, state.pieces)):
        return Result(over.winner, "all_home")
    return _after_resignations(state) if state.resigned else None


def after_pause(state: State) -> Result:
    """The result of a game whose pause has run out. Places that were taken stand."""
    return Result(state.finished[0], "all_home") if state.finished else ABANDONED


def _after_resignations(state: State) -> Result | None:
    """A side is out once its last person has resigned, even if it has a house partner."""
    rules = state.settings.rules
    people = {c for c, seat in state.seats.items() if not seat.house} - {*state.resigned}
    if not people:
        return ABANDONED
    out = {side_of(rules, color) for color in state.resigned}
    out -= {side_of(rules, color) for color in people}
    left = {side_of(rules, color) for color in state.seats} - out
    return Result(left.pop()[0], "last_standing") if len(left) == 1 else None


def places(state: State) -> dict[Color, int] | None:
    """Each seat's place, from 1 with no gaps. None where there is no winner.

    Partners share a place, and so do all who were still racing. Seats that resigned follow, the
    last to resign first, except in teams, where they keep their side's place.
    """
    if state.result is None or state.result.winner is None:
        return None
    rules = state.settings.rules
    ahead = [side_of(rules, color) for color in state.finished or [state.result.winner]]
    behind = [] if rules.sides == "teams" else [(color,) for color in reversed(state.resigned)]
    racing = [color for color in state.seats if not any(color in tie for tie in ahead + behind)]
    ranking = filter(None, (*ahead, racing, *behind))
    by_color = {color: place for place, tie in enumerate(ranking, 1) for color in tie}
    return {color: by_color[color] for color in state.seats}


def as_json(state: State) -> dict[str, Any] | None:
    """The result as clients are shown it, with the places and any changes of rating."""
    if state.result is None:
        return None
    rated = {"ratings": [each._asdict() for each in state.ratings]} if state.ratings else {}
    return state.result._asdict() | {"places": places(state)} | rated


def is_rated(state: State) -> bool:
    """Whether it is a quick match that started with a person in every seat."""
    if not state.settings.pace or state.status not in ("playing", "finished"):
        return False
    return not any(seat.house for seat in state.seats.values())


def changes_ratings(state: State) -> bool:
    """Whether it is a rated game that somebody has won."""
    return state.result is not None and state.result.winner is not None and is_rated(state)


def place_of(state: State, color: Color) -> int | None:
    return (places(state) or {}).get(color)


def has_won(state: State, color: Color) -> bool:
    """Whether the seat came first, and did not resign."""
    return place_of(state, color) == 1 and color not in state.resigned


def is_on_record(state: State) -> bool:
    """Whether the game counts in its players' totals."""
    return state.status == "finished" and not (state.settings.practice or state.settings.imported)


def has_lost(state: State, color: Color) -> bool:
    """Whether another side won, or this seat resigned, whoever won."""
    if state.result is None or has_won(state, color):
        return False
    return state.result.winner is not None or state.seats[color].status == "resigned"


def is_uncontested(state: State, result: Result) -> bool:
    """Whether a win that would count came only after every opposing person had resigned early."""
    if result.winner is None or not _is_earned(state, result):
        return False
    winners = side_of(state.settings.rules, result.winner)
    rivals = [s for color, s in state.seats.items() if s.is_person and color not in winners]
    return bool(rivals) and all(
        seat.resigned_after is not None and seat.resigned_after < MIN_THROWS_WITHOUT_FINISH
        for seat in rivals
    )


def _is_earned(state: State, result: Result) -> bool:
    return result.reason == "all_home" or state.throw_count >= MIN_THROWS_WITHOUT_FINISH


def champions(state: State) -> list[str]:
    """The players whose win here counts for the champions board."""
    if not is_on_record(state) or state.result is None or state.result.winner is None:
        return []
    winners = side_of(state.settings.rules, state.result.winner)
    earned = _is_earned(state, state.result) and not state.uncontested
    beat_a_person = any(color not in winners for color in state.people.values())
    return [
        player_id
        for player_id, color in state.people.items()
        if earned and beat_a_person and color in winners
        if state.seats[color].status in ("present", "finished")
    ]
