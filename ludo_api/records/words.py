"""Dice, places, moves and results in the words that the notation and its messages share."""

from collections.abc import Iterable

from ludo_api.engine import BASE, HOME, Faces, Move
from ludo_api.game import events as ev
from ludo_api.game.state import Result, State


def faces_text(faces: Faces) -> str:
    return " and ".join(map(str, faces))


def place_text(progress: int) -> str:
    return {BASE: "base", HOME: "home"}.get(progress, str(progress))


def path_text(move: Move) -> str:
    return f"{place_text(move.from_)}-{place_text(move.lands_on)}"


def move_text(move: Move) -> str:
    """
    >>> from ludo_api.engine import Capture
    >>> move_text(Move(4, 0, 24, 28, 56, (Capture("yellow", 0),)))
    '24-28 captures yellow and goes home'
    """
    text = path_text(move)
    if move.captures:
        text += " captures " + " and ".join(dict.fromkeys(color for color, _ in move.captures))
    return text if move.to == move.lands_on else f"{text} and goes home"


def choices_text(moves: Iterable[Move]) -> str:
    return " or ".join(dict.fromkeys(map(path_text, moves)))


def result_text(result: Result) -> str:
    if result.winner is None:
        return result.reason
    return f"{result.winner} wins" + (", last standing" if result.reason == "last_standing" else "")


def ending_text(event: ev.GameFinished | ev.GameCancelled) -> str:
    if isinstance(event, ev.GameCancelled):
        return f"cancelled, {event.reason.replace('_', ' ')}"
    return result_text(Result(event.winner, event.reason))


def status_text(state: State) -> str:
    if state.result:
        return result_text(state.result)
    return {"waiting": "not started", "playing": "still being played"}.get(
        state.status, "cancelled"
    )


def rules_text(settings: ev.GameCreated) -> str:
    return f"{settings.preset} rules" + (", modified" if settings.modified else "")
