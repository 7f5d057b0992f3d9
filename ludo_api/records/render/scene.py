"""One moment of a game, as both the picture and the terminal show it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ludo_api.engine import BASE, Color
from ludo_api.engine.grid import Cell, cell
from ludo_api.game import events as ev
from ludo_api.game.state import State
from ludo_api.records.words import faces_text, move_text, place_text, status_text


class Scene(NamedTuple):
    state: State
    names: Mapping[Color, str]
    last_moves: Sequence[ev.PieceMoved]

    def stacks(self) -> dict[Cell, list[tuple[Color, int]]]:
        """The color and number of every piece on each cell outside the bases."""
        stacks: dict[Cell, list[tuple[Color, int]]] = {}
        for color, places in self.state.pieces.items():
            for piece, progress in enumerate(places):
                if progress != BASE:
                    stacks.setdefault(cell(color, progress), []).append((color, piece))
        return stacks

    def headline(self) -> str:
        turn = self.state.turn
        if turn and turn.dice:
            return f"{turn.color.title()} to play {faces_text(turn.dice)}"
        if turn and turn.throws:
            return f"{turn.color.title()} threw {faces_text(turn.throws[-1])}"
        return (
            f"{turn.color.title()} throws first" if turn else status_text(self.state).capitalize()
        )

    def last_move_text(self) -> str:
        if not self.last_moves:
            return ""
        moves = ", ".join(move_text(event.move) for event in self.last_moves)
        return f"Last move: {self.last_moves[0].color} {moves}"

    def seat_note(self, color: Color) -> str:
        status = self.state.seats[color].status
        return {"present": "", "open": "open seat"}.get(status, status)

    def places_text(self, color: Color) -> str:
        return ", ".join(map(place_text, self.state.pieces[color]))


def last_moves(entries: Sequence[ev.Entry]) -> list[ev.PieceMoved]:
    """The moves of the latest throw that moved anything. `entries` may be the tail of a log."""
    moves: list[ev.PieceMoved] = []
    for _, _, event in reversed(entries):
        if isinstance(event, ev.PieceMoved):
            moves.insert(0, event)
        elif moves and isinstance(event, ev.DiceThrown):
            break
    return moves
