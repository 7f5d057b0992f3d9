"""The house players: choosing a move, and judging a position."""

import os

# NumPy's BLAS starts a thread for each core as it loads, in every process of the server. The
# matrices here are too small to use them, and this is the last moment at which to say so.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from ludo_api.house.evaluation.evaluator import RankedPlay, rank, throw_worths, win_chances
from ludo_api.house.evaluation.models import edition, is_exact
from ludo_api.house.players import HOUSE_PLAYERS, HousePlayer, choose
from ludo_api.house.situation import Situation

__all__ = [
    "HOUSE_PLAYERS",
    "HousePlayer",
    "RankedPlay",
    "Situation",
    "choose",
    "edition",
    "is_exact",
    "rank",
    "throw_worths",
    "win_chances",
]
