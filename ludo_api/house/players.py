"""Who the house players are, and the one way to ask them for a move."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from ludo_api.engine import Move, legal_moves
from ludo_api.house.situation import Situation
from ludo_api.house.strategies.caution import take_care
from ludo_api.house.strategies.habits import hunt, race
from ludo_api.house.strategies.mastery import play_to_win

Style = Callable[[Situation, Sequence[Move]], Move]
"""Picks one of two or more legal moves."""


@dataclass(frozen=True, slots=True)
class HousePlayer:
    id: str
    name: str
    description: str
    style: Style = field(repr=False)


HOUSE_PLAYERS: Mapping[str, HousePlayer] = {
    player.id: player
    for player in (
        HousePlayer(
            "sisi-funmi",
            "Sisi Funmi",
            "Races ahead and never looks behind her. A friendly first opponent.",
            race,
        ),
        HousePlayer(
            "bros-emeka",
            "Bros Emeka",
            "The hunter. If he can capture he will, whatever it costs him.",
            hunt,
        ),
        HousePlayer(
            "aunty-ngozi",
            "Aunty Ngozi",
            "Careful and strong. She counts the risk to every piece before she moves one.",
            take_care,
        ),
        HousePlayer(
            "baba-ludo",
            "Baba Ludo",
            "The master of the house. He learned by playing himself, and plays only to win.",
            play_to_win,
        ),
    )
}


def choose(house_id: str, situation: Situation) -> Move:
    """The legal move that this house player makes. The same situation gives the same move."""
    style = HOUSE_PLAYERS[house_id].style
    moves = legal_moves(situation.rules, situation.pieces, situation.color, situation.dice)
    if not moves:
        raise ValueError(f"{situation.color} has no legal move to choose")
    return moves[0] if len(moves) == 1 else style(situation, moves)
