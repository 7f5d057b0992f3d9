"""A fast move generator for the presets, on boards. A test holds it to the engine.

An *ending* is the board that a throw leaves, as the next color to throw sees it, followed by how
many seats the turn has moved on. Under `two_houses` the turn goes round all four colors, since a
player has the same moves whichever of their colors is seat 0.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo_api.engine import (
    BASE,
    HOME,
    LAST_TRACK,
    PIECES_PER_COLOR,
    TRACK_SQUARES,
    Rules,
    colors_of,
)
from ludo_api.engine.rules import OPTION_VALUES, SAFE_SQUARES
from ludo_api.house.evaluation.features import (
    ABSENT,
    MASTER,
    NO_MASTER,
    SEAT_GAP,
    SEATS,
    SIDES,
    SIXES,
    SLOTS,
    Ints,
)
from ludo_api.lab.training.jit import compiled

SHIFT = MASTER + 1
ENDING_SIZE = SHIFT + 1
PARTNER_SLOT = SIDES * PIECES_PER_COLOR
"""The first slot of seat 0's partner."""
MAX_ENDINGS = 2 * (2 * PIECES_PER_COLOR) ** 2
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
    "sides": ("solo", "two_houses", "teams"),
    "play_for_places": (False,),
    "pieces_to_win": (4, 1, 2, 3),
    "pieces_out": (0, 1, 2),
    "stack_limit": (4,),
    "lone_piece_plays_sum": (False, True),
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
    lone_piece_plays_sum: bool
    pieces_to_win: int
    pieces_out: int
    sides: int
    """Seats that are a multiple of this apart are on one side."""
    pieces_held: int
    """How many pieces a seat chooses among."""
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
        rules.lone_piece_plays_sum,
        rules.pieces_to_win,
        rules.pieces_out,
        SEATS if rules.sides == "solo" else SIDES,
        PIECES_PER_COLOR * len(colors_of(rules, "red")),
        np.zeros(ENDING_SIZE, dtype=np.int64),
        np.zeros(ENDING_SIZE, dtype=np.int64),
    )


@compiled
def list_endings(rules: Mover, board: Ints, first: int, second: int, endings: Ints) -> int:
    """Fill `endings` for seat 0's throw, and count them. With one die, `second` is 0."""
    all_sixes = first == 6 and second in (0, 6)
    if all_sixes and board[SIXES] == 2:
        hand_over(rules, board, False, 0, endings[0])
        return 1
    sixes = board[SIXES] + 1 if all_sixes and rules.third_six_forfeits else 0
    count = 0
    for order in range(1 if second in (0, first) else 2):
        die, other = (second, first) if order else (first, second)
        for piece in range(rules.pieces_held):
            outcome = move(
                rules, board, slot_of(rules, board, piece), die, other, rules.after_first
            )
            if outcome != ILLEGAL:
                again = all_sixes or outcome == EARNS_THROW
                count += _finish(rules, other, again, sixes, endings[count:])
    if count == 0:
        hand_over(rules, board, all_sixes, sixes, endings[0])
    return max(count, 1)


@compiled
def _finish(rules: Mover, die: int, again: bool, sixes: int, endings: Ints) -> int:
    count = 0
    for piece in range(rules.pieces_held if die else 0):
        slot = slot_of(rules, rules.after_first, piece)
        outcome = move(rules, rules.after_first, slot, die, 0, rules.after_second)
        if outcome != ILLEGAL:
            earned = again or outcome == EARNS_THROW
            hand_over(rules, rules.after_second, earned, sixes, endings[count])
            count += 1
    if count == 0:
        hand_over(rules, rules.after_first, again, sixes, endings[0])
    return max(count, 1)


@compiled
def slot_of(rules: Mover, board: Ints, piece: int) -> int:
    """The slot of one of the pieces that seat 0 chooses among."""
    if rules.pieces_held > PIECES_PER_COLOR:
        return piece // PIECES_PER_COLOR * PARTNER_SLOT + piece % PIECES_PER_COLOR
    return piece + PARTNER_SLOT if rules.sides == SIDES and board[0] == HOME else piece


@compiled
def move(rules: Mover, board: Ints, slot: int, die: int, other_die: int, after: Ints) -> int:
    """Play `die` on a piece of seat 0's side. Of pieces that stand level, only the first may move.

    `other_die` is the one still to be played, or 0.
    """
    start = board[slot]
    if slot % PIECES_PER_COLOR and board[slot - 1] == start:
        return ILLEGAL
    stop = _stop(rules, board, slot, start, die)
    if stop == BASE:
        return ILLEGAL
    for at in range(SHIFT):
        after[at] = board[at]
    captured = False
    if stop <= LAST_TRACK and not rules.safe[stop]:
        for victim in range(PIECES_PER_COLOR, SLOTS):
            if _rival_square(rules, board, victim, slot) == stop:
                if not captured and _must_go_on(rules, board, slot, stop, other_die):
                    break
                _put(after, victim, BASE)
                captured = True
    if captured and rules.capturer_goes_home:
        stop = HOME
    _put(after, slot, stop)
    if (captured and rules.throw_again_on_capture) or (stop == HOME and rules.throw_again_on_home):
        return EARNS_THROW
    return QUIET


@compiled
def is_won(rules: Mover, board: Ints) -> bool:
    """Whether seat 0's side has won."""
    if rules.sides == SEATS:
        return bool(board[PIECES_PER_COLOR - rules.pieces_to_win] == HOME)
    home = 0
    for slot in range(PIECES_PER_COLOR):
        home += int(board[slot] == HOME) + int(board[slot + PARTNER_SLOT] == HOME)
    return home >= 2 * rules.pieces_to_win


@compiled
def is_rival(rules: Mover, slot: int) -> bool:
    """Whether the piece in `slot` plays against seat 0."""
    seat = slot // PIECES_PER_COLOR
    return seat != 0 and seat != rules.sides


@compiled
def _stop(rules: Mover, board: Ints, slot: int, start: int, die: int) -> int:
    """Where `die` takes the piece in `slot` from `start`, or BASE if it cannot move."""
    stop = rules.entry_stops[die] if start == BASE else start + die
    if stop > HOME:
        return BASE
    if rules.blocks and _is_blocked(rules, board, slot, start, min(stop, LAST_TRACK)):
        return BASE
    return int(stop)


@compiled
def _must_go_on(rules: Mover, board: Ints, slot: int, stop: int, die: int) -> bool:
    """Whether a piece that lands on `stop` spares what is there, as it alone can play `die`."""
    if not rules.lone_piece_plays_sum or die == 0 or board[slot] == BASE:
        return False
    for piece in range(rules.pieces_held):
        each = slot_of(rules, board, piece)
        start = stop if each == slot else board[each]
        if (_stop(rules, board, each, start, die) != BASE) != (each == slot):
            return False
    return True


@compiled
def _rival_square(rules: Mover, board: Ints, slot: int, seen_from: int) -> int:
    """The square of a rival's piece, counted from the start of the piece in slot `seen_from`.

    It is -1 off the track, and for a piece of seat 0's side.
    """
    if not (0 <= board[slot] <= LAST_TRACK and is_rival(rules, slot)):
        return -1
    seats_on = slot // PIECES_PER_COLOR - seen_from // PIECES_PER_COLOR + SEATS
    return int((seats_on * SEAT_GAP + board[slot]) % TRACK_SQUARES)


@compiled
def _is_blocked(rules: Mover, board: Ints, moved: int, start: int, stop: int) -> bool:
    for slot in range(PIECES_PER_COLOR, SLOTS):
        if slot % PIECES_PER_COLOR and board[slot] == board[slot - 1]:
            square = _rival_square(rules, board, slot, moved)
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
def hand_over(rules: Mover, board: Ints, again: bool, sixes: int, ending: Ints) -> None:
    shift = 0 if again or is_won(rules, board) else 1
    while board[shift % SEATS * PIECES_PER_COLOR] == ABSENT:
        shift += 1
    for slot in range(SLOTS):
        ending[slot] = board[(slot + shift * PIECES_PER_COLOR) % SLOTS]
    ending[SIXES] = sixes
    master = board[MASTER]
    ending[MASTER] = NO_MASTER if master == NO_MASTER else (master - shift) % rules.sides
    ending[SHIFT] = shift
