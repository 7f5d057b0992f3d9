"""A fast move generator for the presets, on boards. A test holds it to the engine.

An *ending* is the board that a throw leaves, as the next color to throw sees it, followed by how
many seats the turn has moved on.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_api.engine import BASE, HOME, LAST_TRACK, PIECES_PER_COLOR, TRACK_SQUARES, Rules
from ludo_api.engine.rules import OPTION_VALUES, SAFE_SQUARES
from ludo_api.house.evaluation.features import (
    ABSENT,
    MASTER,
    NO_MASTER,
    SEAT_GAP,
    SEATS,
    SIXES,
    SLOTS,
    Ints,
)
from ludo_api.lab.training.jit import compiled

SHIFT = MASTER + 1
ENDING_SIZE = SHIFT + 1
MAX_ENDINGS = 2 * PIECES_PER_COLOR**2
"""For one throw: either die first, on any piece, then the other on any piece."""

ILLEGAL, QUIET, EARNS_THROW = -1, 0, 1

# The values of each option that the code below plays. A test fails if an option is missing here.
TRAINABLE_VALUES: Mapping[str, tuple[object, ...]] = {
    "dice_count": (1, 2),
    "entry_rolls": ((6,), (1, 6)),
    "entry": ("start_square", "count_from_start"),
    "blocks": (False, True),
    "safe_squares": ("none", "starts", "starts_and_stars"),
    "capturer_goes_home": (False, True),
    "stack_capture": ("all",),
    "must_use_both_dice": (False,),
    "third_six_forfeits": (False, True),
    "throw_again_on_capture": (False, True),
    "throw_again_on_home": (False, True),
    "first_player": ("lots", "highest_throw"),
}


class Mover(NamedTuple):
    """The rules in a form that compiles, and room to work in."""

    entry_stops: Ints
    """By die: where an entering piece stops, or BASE if it cannot enter."""
    safe: NDArray[np.bool_]
    blocks: bool
    capturer_goes_home: bool
    third_six_forfeits: bool
    throw_again_on_capture: bool
    throw_again_on_home: bool
    after_first: Ints
    after_second: Ints


def mover(rules: Rules) -> Mover:
    """The rules as the compiled code takes them. Raises ValueError for any that it cannot play."""
    for option in OPTION_VALUES:
        if (value := getattr(rules, option)) not in TRAINABLE_VALUES.get(option, ()):
            raise ValueError(f"training cannot play {option}: {value}")
    stops = np.full(7, BASE, dtype=np.int64)
    for die in rules.entry_rolls:
        stops[die] = 0 if rules.entry == "start_square" else die - 1
    return Mover(
        stops,
        np.isin(np.arange(TRACK_SQUARES), list(SAFE_SQUARES[rules.safe_squares])),
        rules.blocks,
        rules.capturer_goes_home,
        rules.third_six_forfeits,
        rules.throw_again_on_capture,
        rules.throw_again_on_home,
        np.zeros(ENDING_SIZE, dtype=np.int64),
        np.zeros(ENDING_SIZE, dtype=np.int64),
    )


@compiled
def list_endings(rules: Mover, board: Ints, first: int, second: int, endings: Ints) -> int:
    """Fill `endings` for seat 0's throw, and count them. With one die, `second` is 0."""
    all_sixes = first == 6 and second in (0, 6)
    if all_sixes and board[SIXES] == 2:
        hand_over(board, False, 0, endings[0])
        return 1
    sixes = board[SIXES] + 1 if all_sixes and rules.third_six_forfeits else 0
    count = 0
    for order in range(1 if second in (0, first) else 2):
        die, other = (second, first) if order else (first, second)
        for piece in range(PIECES_PER_COLOR):
            outcome = move(rules, board, piece, die, rules.after_first)
            if outcome != ILLEGAL:
                again = all_sixes or outcome == EARNS_THROW
                count += _finish(rules, other, again, sixes, endings[count:])
    if count == 0:
        hand_over(board, all_sixes, sixes, endings[0])
    return max(count, 1)


@compiled
def _finish(rules: Mover, die: int, again: bool, sixes: int, endings: Ints) -> int:
    count = 0
    for piece in range(PIECES_PER_COLOR if die else 0):
        outcome = move(rules, rules.after_first, piece, die, rules.after_second)
        if outcome != ILLEGAL:
            hand_over(rules.after_second, again or outcome == EARNS_THROW, sixes, endings[count])
            count += 1
    if count == 0:
        hand_over(rules.after_first, again, sixes, endings[0])
    return max(count, 1)


@compiled
def move(rules: Mover, board: Ints, piece: int, die: int, after: Ints) -> int:
    """Play `die` on one of seat 0's pieces. Of pieces that stand level, only the first may move."""
    start = board[piece]
    stop = rules.entry_stops[die] if start == BASE else start + die
    if stop == BASE or stop > HOME or (piece > 0 and board[piece - 1] == start):
        return ILLEGAL
    if rules.blocks and _is_blocked(rules, board, start, min(stop, LAST_TRACK)):
        return ILLEGAL
    for slot in range(SHIFT):
        after[slot] = board[slot]
    captured = False
    if stop <= LAST_TRACK and not rules.safe[stop]:
        for slot in range(PIECES_PER_COLOR, SLOTS):
            if _square(board, slot) == stop:
                _put(after, slot, BASE)
                captured = True
    if captured and rules.capturer_goes_home:
        stop = HOME
    _put(after, piece, stop)
    if (captured and rules.throw_again_on_capture) or (stop == HOME and rules.throw_again_on_home):
        return EARNS_THROW
    return QUIET


@compiled
def is_won(board: Ints) -> bool:
    return bool(board[0] == HOME)


@compiled
def _square(board: Ints, slot: int) -> int:
    """The square of a piece, counted from seat 0's start, or -1 off the track."""
    if not 0 <= board[slot] <= LAST_TRACK:
        return -1
    return int((slot // PIECES_PER_COLOR * SEAT_GAP + board[slot]) % TRACK_SQUARES)


@compiled
def _is_blocked(rules: Mover, board: Ints, start: int, stop: int) -> bool:
    for slot in range(PIECES_PER_COLOR, SLOTS):
        if slot % PIECES_PER_COLOR and board[slot] == board[slot - 1]:
            square = _square(board, slot)
            if start < square <= stop and not rules.safe[square]:
                return True
    return False


@compiled
def _put(board: Ints, slot: int, progress: int) -> None:
    """Move a piece, keeping its seat's pieces in order."""
    while slot % PIECES_PER_COLOR and board[slot - 1] > progress:
        board[slot] = board[slot - 1]
        slot -= 1
    while (slot + 1) % PIECES_PER_COLOR and board[slot + 1] < progress:
        board[slot] = board[slot + 1]
        slot += 1
    board[slot] = progress


@compiled
def hand_over(board: Ints, again: bool, sixes: int, ending: Ints) -> None:
    shift = 0 if again or is_won(board) else 1
    while board[shift % SEATS * PIECES_PER_COLOR] == ABSENT:
        shift += 1
    for slot in range(SLOTS):
        ending[slot] = board[(slot + shift * PIECES_PER_COLOR) % SLOTS]
    ending[SIXES] = sixes
    ending[MASTER] = NO_MASTER if board[MASTER] == NO_MASTER else (board[MASTER] - shift) % SEATS
    ending[SHIFT] = shift
