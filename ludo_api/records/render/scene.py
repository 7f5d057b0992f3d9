"""One moment of a game, as both the picture and the terminal show it."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ludo_api.engine import BASE, PARTNERS, Color, Pieces, Rules, colors_of, seat_of
from ludo_api.engine.grid import Cell, cell
from ludo_api.game import events as ev
from ludo_api.game import results
from ludo_api.game.state import State
from ludo_api.records.words import ORDINALS, faces_text, move_text, place_text, status_text


class Scene(NamedTuple):
    state: State
    names: Mapping[Color, str]
    last_moves: Sequence[ev.PieceMoved]

    @property
    def rules(self) -> Rules:
        return self.state.settings.rules

    def pieces(self) -> Pieces:
        """The pieces to draw: not those of an open seat, nor those that left with their player."""
        state = self.state
        shown = {*state.pieces_in_play, *state.finished}
        return {color: places for color, places in state.pieces.items() if color in shown}

    def stacks(self) -> dict[Cell, list[tuple[Color, int]]]:
        """The color and number of every piece on each cell outside the bases."""
        stacks: dict[Cell, list[tuple[Color, int]]] = {}
        for color, places in self.pieces().items():
            for piece, progress in enumerate(places):
                if progress != BASE:
                    stacks.setdefault(cell(color, progress), []).append((color, piece))
        return stacks

    def headline(self) -> str:
        turn = self.state.turn
        if turn is None:
            return status_text(self.state).capitalize()
        colors = colors_of(self.rules, turn.color)
        who = " and ".join(colors).capitalize()
        if turn.color in self.state.finished:
            return f"{who} finishes {ORDINALS[len(self.state.finished)]}"
        if turn.dice:
            return f"{who} to play {faces_text(turn.dice)}"
        if turn.throws:
            return f"{who} threw {faces_text(turn.throws[-1])}"
        return f"{who} throws first" if len(colors) == 1 else f"{who} throw first"

    def last_move_text(self) -> str:
        if not self.last_moves:
            return ""
        moves = ", ".join(
            f"{color} {', '.join(move_text(event.move) for event in events)}"
            for color, events in groupby(self.last_moves, key=lambda event: event.color)
        )
        last = self.last_moves[-1]
        helped = self.rules.sides == "teams" and last.mover != last.color
        return f"Last move, by {last.mover}: {moves}" if helped else f"Last move: {moves}"

    def name(self, color: Color) -> str | None:
        """The name of whoever holds `color`."""
        return self.names.get(seat_of(self.rules, color))

    def partner_note(self, color: Color) -> str:
        return "" if self.rules.sides == "solo" else f"with {PARTNERS[color]}"

    def place_note(self, color: Color) -> str:
        """The place that `color` has taken, where places are played for."""
        taken = {each: place for place, each in enumerate(self.state.finished, 1)}
        place = (results.places(self.state) or taken).get(color)
        return f"{ORDINALS[place]} place" if place and self.rules.play_for_places else ""

    def seat_note(self, color: Color) -> str:
        status = self.state.seats[seat_of(self.rules, color)].status
        return {"present": "", "finished": "", "open": "open seat"}.get(status, status)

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
