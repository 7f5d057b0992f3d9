"""The tips player on boards, as a sparring partner. A test holds it to `house.habits`."""

from ludo_api.engine import BASE, LAST_TRACK, PIECES_PER_COLOR, TRACK_SQUARES
from ludo_api.house.evaluation.features import SEAT_GAP, SIXES, SLOTS, Ints
from ludo_api.lab.training.endings import EARNS_THROW, ILLEGAL, SHIFT, Mover, hand_over, move
from ludo_api.lab.training.jit import compiled

_RADIX = 64  # more than any one part of a merit can span


@compiled
def follow_tips(rules: Mover, board: Ints, first: int, second: int, ending: Ints) -> None:
    """Write the ending that the tips give seat 0's throw. With one die, `second` is 0."""
    again = first == 6 and second in (0, 6)
    if again and board[SIXES] == 2:
        hand_over(board, False, 0, ending)
        return
    sixes = board[SIXES] + 1 if again and rules.third_six_forfeits else 0
    reach, now = 12 if second else 6, rules.after_second
    for at in range(SHIFT):
        now[at] = board[at]
    while first:
        piece, die = _best_move(rules, now, first, second, reach)
        if not die:
            break
        again |= move(rules, now, piece, die, now) == EARNS_THROW
        first, second = second if die == first else first, 0
    hand_over(now, again, sixes, ending)


@compiled
def _best_move(rules: Mover, board: Ints, first: int, second: int, reach: int) -> tuple[int, int]:
    """A piece and a die. The die is 0 if nothing can move."""
    best, best_merit = (0, 0), -1
    for die in (first, second):
        for piece in range(PIECES_PER_COLOR if die else 0):
            if move(rules, board, piece, die, rules.after_first) != ILLEGAL:
                merit = _merit(rules, board, board[piece], reach) * _RADIX + die
                if merit > best_merit:
                    best, best_merit = (piece, die), merit
    return best


@compiled
def _merit(rules: Mover, board: Ints, start: int, reach: int) -> int:
    """Of the move that led to `rules.after_first`, as one number that sorts as the tips do."""
    after, stop, merit = rules.after_first, start, 0
    for slot in range(PIECES_PER_COLOR):
        stop += after[slot] - board[slot]
    for slot in range(PIECES_PER_COLOR, SLOTS):
        merit += (after[slot] == BASE) - (board[slot] == BASE)
    relief = _in_danger(rules, board, start, reach) - _in_danger(rules, board, stop, reach)
    merit = merit * _RADIX + (start == BASE)
    merit = merit * _RADIX + (BASE < start <= LAST_TRACK < stop)
    merit = merit * _RADIX + 1 + relief
    merit = merit * _RADIX + (start <= LAST_TRACK)
    return merit * _RADIX + start - BASE


@compiled
def _in_danger(rules: Mover, board: Ints, progress: int, reach: int) -> int:
    if not BASE < progress <= LAST_TRACK or rules.safe[progress]:
        return 0
    for slot in range(PIECES_PER_COLOR, SLOTS):
        target = (progress - slot // PIECES_PER_COLOR * SEAT_GAP) % TRACK_SQUARES
        if target <= LAST_TRACK and board[slot] != BASE and 0 < target - board[slot] <= reach:
            return 1
    return 0
