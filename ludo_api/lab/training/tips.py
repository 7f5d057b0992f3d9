"""The tips player on boards, as a sparring partner. A test holds it to `house.habits`."""

from ludo_api.engine import BASE, LAST_TRACK, PIECES_PER_COLOR, TRACK_SQUARES
from ludo_api.house.evaluation.features import SEAT_GAP, SIXES, SLOTS, Ints
from ludo_api.lab.training.endings import (
    EARNS_THROW,
    ILLEGAL,
    SHIFT,
    Mover,
    hand_over,
    is_rival,
    is_won,
    move,
    slot_of,
)
from ludo_api.lab.training.jit import compiled

_RADIX = 64  # more than any one part of a merit can span


@compiled
def follow_tips(rules: Mover, board: Ints, first: int, second: int, ending: Ints) -> None:
    """Write the ending that the tips give seat 0's throw. With one die, `second` is 0."""
    again = first == 6 and second in (0, 6)
    if again and board[SIXES] == 2:
        hand_over(rules, board, False, 0, ending)
        return
    sixes = board[SIXES] + 1 if again and rules.third_six_forfeits else 0
    reach, now = 12 if second else 6, rules.after_second
    for at in range(SHIFT):
        now[at] = board[at]
    while first:
        slot, die = _best_move(rules, now, first, second, reach)
        if not die:
            break
        first, second = second if die == first else first, 0
        again |= move(rules, now, slot, die, first, now) == EARNS_THROW
    hand_over(rules, now, again, sixes, ending)


@compiled
def _best_move(rules: Mover, board: Ints, first: int, second: int, reach: int) -> tuple[int, int]:
    """A slot and a die. The die is 0 if nothing can move."""
    best, best_merit = (0, 0), -1
    for die, other in ((first, second), (second, first)):
        for piece in range(rules.pieces_held if die else 0):
            slot = slot_of(rules, board, piece)
            if move(rules, board, slot, die, other, rules.after_first) != ILLEGAL:
                merit = _merit(rules, board, slot, reach) * _RADIX + die
                if merit > best_merit:
                    best, best_merit = (slot, die), merit
    return best


@compiled
def _merit(rules: Mover, board: Ints, moved: int, reach: int) -> int:
    """Of the move that led to `rules.after_first`, as one number that sorts as the tips do."""
    after, seat = rules.after_first, moved // PIECES_PER_COLOR
    start = stop = board[moved]
    merit = is_won(rules, after) * _RADIX
    for slot in range(seat * PIECES_PER_COLOR, (seat + 1) * PIECES_PER_COLOR):
        stop += after[slot] - board[slot]
    for slot in range(PIECES_PER_COLOR, SLOTS):
        if is_rival(rules, slot):
            merit += (after[slot] == BASE) - (board[slot] == BASE)
    relief = _in_danger(rules, board, seat, start, reach)
    relief -= _in_danger(rules, board, seat, stop, reach)
    merit = merit * _RADIX + (start == BASE)
    merit = merit * _RADIX + (BASE < start <= LAST_TRACK < stop)
    merit = merit * _RADIX + 1 + relief
    merit = merit * _RADIX + (start <= LAST_TRACK)
    return int(merit * _RADIX + start - BASE)


@compiled
def _in_danger(rules: Mover, board: Ints, seat: int, progress: int, reach: int) -> int:
    if not BASE < progress <= LAST_TRACK or rules.safe[progress]:
        return 0
    for slot in range(PIECES_PER_COLOR, SLOTS):
        target = (progress + (seat - slot // PIECES_PER_COLOR) * SEAT_GAP) % TRACK_SQUARES
        in_reach = target <= LAST_TRACK and 0 < target - board[slot] <= reach
        if in_reach and board[slot] != BASE and is_rival(rules, slot):
            return 1
    return 0
