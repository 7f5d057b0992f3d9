"""Which games and wins go on a player's record and on the champions board."""

from ludo_api.game.state import State

MIN_THROWS_WITHOUT_FINISH = 40


def is_on_record(state: State) -> bool:
    return state.status == "finished" and not (state.settings.practice or state.settings.imported)


def champion(state: State) -> str | None:
    """The player whose win here counts for the champions board."""
    if not is_on_record(state) or state.result is None or state.result.winner is None:
        return None
    seat = state.seats[state.result.winner]
    earned = state.result.reason == "all_home" or state.throw_count >= MIN_THROWS_WITHOUT_FINISH
    if earned and len(state.people) >= 2 and seat.status == "present" and not seat.house:
        return seat.player_id
    return None
