"""The verifier's checks of what only a quick match has, or may not have."""

from ludo_api.game import events as ev
from ludo_api.game.results import is_rated
from ludo_api.game.state import State
from ludo_api.records.record import require


def check_table(settings: ev.GameCreated) -> None:
    if settings.pace:
        is_plain = not (settings.host_id or settings.practice or settings.imported)
        why = "A quick match is private, has no host, and is neither practice nor imported."
        require(is_plain and settings.visibility == "private", "seating", why)
    else:
        why = "Only a quick match, which has a pace, has house_after_seconds."
        require(not settings.house_after_seconds, "seating", why)


def check_event(state: State, event: ev.Event) -> None:
    settings = state.settings
    match event:
        case ev.GameFinished(ratings=changes) if changes:
            why = "Ratings change only when somebody wins a quick match with a person in each seat."
            require(is_rated(state) and event.winner, "result", why)
            colors = [change.color for change in changes]
            why = "Ratings are given for the game's seats, once each and in color order."
            require(colors == [color for color in state.seats if color in colors], "result", why)
        case ev.GameCancelled("no_opponent" | "all_left" as reason):
            why = f"Only a quick match is cancelled as {reason}."
            require(settings.pace or settings.imported, "seating", why)
        case ev.TimeExtended():
            require(not settings.pace, "clock", "No time can be added in a quick match.")
