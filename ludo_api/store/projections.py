"""The derived rows that a game's state implies. Writing, rebuilding and verifying all use this."""

from typing import Any, NamedTuple

from ludo_api.game import results, snapshot, turns
from ludo_api.game.state import State

Values = dict[str, Any]


class Keys(NamedTuple):
    """What is kept of a game beside its log: a row of `game_keys`."""

    game_id: str
    created_at: int
    dice_secret: str | None
    invite_code: str
    watch_code: str
    rematch_of: str | None = None
    importer_id: str | None = None
    imported_names: str | None = None  # a JSON object, by color


def updated_at(keys: Keys, state: State) -> int:
    """An import changes once, when it is stored, whatever times its events carry."""
    return keys.created_at if state.settings.imported else state.updated_at or keys.created_at


def game_row(keys: Keys, state: State) -> Values:
    turn = turns.awaited(state)
    return {
        "game_id": keys.game_id,
        "version": state.version,
        "visibility": state.settings.visibility,
        "updated_at": updated_at(keys, state),
        "due_at": turns.due_at(state),
        "awaited_id": state.seats[turn.color].player_id if turn else None,
        "snapshot": snapshot.dump(state),
    }


def index_rows(keys: Keys, state: State) -> dict[str, list[Values]]:
    """By table. They depend only on the seats and the status."""
    settings, game = state.settings, {"game_id": keys.game_id}
    listed_at = keys.created_at if settings.visibility == "public" else None
    ended_at = updated_at(keys, state) if state.ended else None
    listing = {"status": state.status, "preset": settings.preset, "room": settings.room}
    winner = results.champion(state)
    win = {"player_id": winner, "room": settings.room, "ended_at": ended_at}
    times = {"game_status": state.status, "listed_at": listed_at, "ended_at": ended_at}
    return {
        "participants": [game | times | person for person in _participants(keys, state)],
        "listings": [game | listing | {"listed_at": listed_at}] if listed_at is not None else [],
        "wins": [game | win] if winner else [],
    }


def _participants(keys: Keys, state: State) -> list[Values]:
    if state.settings.imported:
        return [{"player_id": keys.importer_id, "seat_status": None, "played": 0, "won": 0}]
    played = results.is_on_record(state)
    winner = state.result.winner if state.result else None
    return [
        {
            "player_id": seat.player_id,
            "seat_status": seat.status,
            "played": int(played),
            "won": int(played and color == winner),
        }
        for color, seat in state.seats.items()
        if seat.player_id
    ]
