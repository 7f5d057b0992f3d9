"""Where a game starts on the board, when it is over, and who placed where."""

from collections.abc import Collection
from typing import NamedTuple

from ludo_api.engine.board import ALL_HOME, Color, Pieces, starting_pieces
from ludo_api.engine.rules import Rules


class Outcome(NamedTuple):
    """How a game ended on the board."""

    ranking: tuple[tuple[Color, ...], ...]
    """The colors that share each place, first place first, and each place in color order."""

    @property
    def winners(self) -> tuple[Color, ...]:
        return self.ranking[0]

    @property
    def winner(self) -> Color:
        """The first color of those that came first."""
        return self.winners[0]

    @property
    def places(self) -> dict[Color, int]:
        """Each color's place, from 1 with no gaps."""
        return {color: place for place, tied in enumerate(self.ranking, 1) for color in tied}


def starting_position(rules: Rules, colors: Collection[Color]) -> Pieces:
    """Where the pieces of `colors` stand before the first throw."""
    return starting_pieces(colors)


def has_finished(rules: Rules, pieces: Pieces, color: Color) -> bool:
    """Whether `color` has reached its goal, and so plays no more, even with a die in hand."""
    return pieces[color] == ALL_HOME


def outcome(rules: Rules, pieces: Pieces) -> Outcome | None:
    """Who placed where, or None while the game goes on. Those still racing share a place.

    >>> from ludo_api.engine import PRESETS, position
    >>> outcome(PRESETS["naija"], position("red 3 / green 56 56 56 56 / blue")).places
    {'green': 1, 'red': 2, 'blue': 2}
    """
    if ALL_HOME not in pieces.values():  # The house asks this of every position that it weighs.
        return None
    finished = tuple(color for color in pieces if has_finished(rules, pieces, color))
    racing = tuple(color for color in pieces if color not in finished)
    return Outcome((finished, racing) if racing else (finished,))
