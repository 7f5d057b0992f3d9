"""The house players: choosing a move, and judging a position."""

from ludo_api.house.players import HOUSE_PLAYERS, HousePlayer, choose
from ludo_api.house.situation import Situation

__all__ = ["HOUSE_PLAYERS", "HousePlayer", "Situation", "choose"]
