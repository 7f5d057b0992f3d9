"""A whole game with no table round it, for simulations and for use as a library."""

from ludo_api.engine.board import HOME, Color, Pieces, next_color
from ludo_api.engine.moves import Move, apply_move, move_finder
from ludo_api.engine.outcomes import Outcome, has_finished, outcome
from ludo_api.engine.rules import Rules
from ludo_api.engine.sides import seat_of, seats_among
from ludo_api.engine.throws import Faces, earns_throw, is_forfeited, without


class Match:
    """Hand it throws and moves; it wastes dead dice and passes the turn by itself.

    >>> from ludo_api.engine import PRESETS, position
    >>> match = Match(PRESETS["naija"], position("red / yellow"), "red")
    >>> match.throw((4, 6))
    >>> while match.legal_moves:
    ...     match.play(match.legal_moves[0])
    >>> match.pieces["red"], match.color
    ((4, -1, -1, -1), 'yellow')
    """

    __slots__ = (
        "_find_moves",
        "_following",
        "color",
        "dice",
        "finished",
        "legal_moves",
        "moves",
        "outcome",
        "pieces",
        "rules",
        "throws",
        "winner",
    )

    def __init__(self, rules: Rules, pieces: Pieces, color: Color) -> None:
        self.rules = rules
        self.pieces = pieces
        self.color = seat_of(rules, color)  # the seat whose turn it is
        self.throws: list[Faces] = []  # in this turn
        self.moves: list[Move] = []  # in this throw
        self.dice: Faces = ()
        self.legal_moves: list[Move] = []  # empty when a throw is due or the game is over
        self.finished: list[Color] = []  # under play_for_places, in the order of their places
        self.outcome: Outcome | None = None  # once the game is over, as is `winner`
        self.winner: Color | None = None
        if rules.play_for_places:
            self.finished = [each for each in pieces if has_finished(rules, pieces, each)]
        self._following = self._turn_order()
        self._find_moves = move_finder(rules)

    def throw(self, faces: Faces) -> None:
        if self.legal_moves or self.winner:
            raise ValueError("the game is won" if self.winner else "a move is due, not a throw")
        if len(faces) != self.rules.dice_count:
            raise ValueError(f"a throw has {self.rules.dice_count} dice under these rules")
        self.throws.append(faces)
        self.moves = []
        if len(self.throws) > 1 and is_forfeited(self.rules, self.throws):
            self._pass_turn()
        else:
            self._hold(faces)

    def play(self, move: Move) -> None:
        if move not in self.legal_moves:
            raise ValueError(f"{move} is not among legal_moves")
        self.pieces = apply_move(self.pieces, self.color, move)
        self.moves.append(move)
        if move.to == HOME and has_finished(self.rules, self.pieces, self.color):
            self._finish()
        else:
            self._hold(without(self.dice, move.die))

    def _finish(self) -> None:
        self.dice, self.legal_moves = (), []
        if self.rules.play_for_places:
            self.finished.append(self.color)
        self.outcome = outcome(self.rules, self.pieces, self.finished)
        if self.outcome:
            self.winner = self.outcome.winner
        else:
            self._following = self._turn_order()
            self._pass_turn()

    def _hold(self, dice: Faces) -> None:
        if dice and (moves := self._find_moves(self.rules, self.pieces, self.color, dice)):
            self.dice, self.legal_moves = dice, moves
            return
        self.dice, self.legal_moves = (), []
        if not earns_throw(self.rules, self.throws[-1], self.moves):
            self._pass_turn()

    def _pass_turn(self) -> None:
        self.color = self._following[self.color]
        while self.color not in self.pieces:  # The caller has taken that color off the board.
            self.color = self._following[self.color]
        self.throws = []

    def _turn_order(self) -> dict[Color, Color]:
        """The seat that follows each, among those still racing."""
        seats = seats_among(self.rules, self.pieces)
        racing = [seat for seat in seats if seat not in self.finished] or seats
        return {seat: next_color(seat, racing) for seat in seats}
