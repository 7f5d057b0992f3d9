"""Where a game starts on the board, when it is over, and who placed where."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ludo_api.engine.board import ALL_HOME, ALL_IN_BASE, COLORS, HOME, Color, Pieces
from ludo_api.engine.rules import Rules
from ludo_api.engine.sides import PARTNERS, seats_among


class Outcome(NamedTuple):
    """How a game ended on the board."""

    ranking: tuple[tuple[Color, ...], ...]
    """The seats that share each place, first place first, and each place in color order."""

    @property
    def winners(self) -> tuple[Color, ...]:
        return self.ranking[0]

    @property
    def winner(self) -> Color:
        """The first color of the side that came first."""
        return self.winners[0]

    @property
    def places(self) -> dict[Color, int]:
        """Each seat's place, from 1 with no gaps."""
        return {color: place for place, tied in enumerate(self.ranking, 1) for color in tied}


def starting_position(rules: Rules, colors: Collection[Color]) -> Pieces:
    """Where the pieces stand before the first throw, when `colors` have seats."""
    places = (0,) * rules.pieces_out + ALL_IN_BASE[rules.pieces_out :]
    return {color: places for color in COLORS if color in colors or rules.sides != "solo"}


def has_finished(rules: Rules, pieces: Pieces, color: Color) -> bool:
    """Whether `color`'s side has won or taken its place, and so plays no die that it has left."""
    home = pieces[color].count(HOME)
    if rules.sides == "solo":
        return home >= rules.pieces_to_win
    return home + pieces[PARTNERS[color]].count(HOME) >= 2 * rules.pieces_to_win


def outcome(rules: Rules, pieces: Pieces, order: Sequence[Color] = ()) -> Outcome | None:
    """Who placed where, or None while the game goes on. Those still racing share a place.

    Under `play_for_places`, `order` gives the colors in the order in which they finished, which a
    position does not show.

    >>> from ludo_api.engine import PRESETS, position
    >>> outcome(PRESETS["naija"], position("red 3 / green 56 56 56 56 / blue")).places
    {'green': 1, 'red': 2, 'blue': 2}
    """
    # The house asks this of every position that it weighs, so the usual answer comes first.
    if rules.pieces_to_win == len(ALL_HOME) and ALL_HOME not in pieces.values():
        return None
    seats = seats_among(rules, pieces)
    racing = tuple(seat for seat in seats if not has_finished(rules, pieces, seat))
    if racing == seats or (rules.play_for_places and len(racing) > 1):
        return None
    others = tuple(seat for seat in seats if seat not in racing and seat not in order)
    return Outcome(tuple(filter(None, (*((seat,) for seat in order), others, racing))))
