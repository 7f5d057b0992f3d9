"""Games of the network against itself, and what each position in them should have been worth.

A position's target is the best play's worth averaged over six throws, plus a fading sum of the
corrections that later positions needed. That is TD(λ) with the luck of the dice taken out: the six
throws show every face once on each die, so with one die the average is exact.

Some games have a master, whose rivals play many of their throws by the tips. They teach the
network what can be tried on people, and leave its figures for games between equals as they are.
"""

from typing import NamedTuple

import numpy as np

from ludo_api.engine import BASE, PIECES_PER_COLOR, Rules
from ludo_api.house.evaluation.features import (
    ABSENT,
    MASTER,
    NO_MASTER,
    SEATS,
    Floats,
    Geometry,
    Ints,
    geometry,
)
from ludo_api.house.evaluation.network import Network
from ludo_api.lab.training.endings import (
    ENDING_SIZE,
    MAX_ENDINGS,
    SHIFT,
    Mover,
    is_won,
    list_endings,
    mover,
)
from ludo_api.lab.training.jit import compiled
from ludo_api.lab.training.passes import Trace, forward, new_trace
from ludo_api.lab.training.tips import follow_tips

MAX_THROWS = 4096
"""A game still going after this many throws is broken off."""

EXPLORATION = 0.08  # the share of throws played at random, to meet the positions that people make
OPPOSITE = 0.6  # the share of games of two seated face to face, as most are; the rest go by lot
_MEMO_SIZE = 1024
_HASH_FACTOR = 0x2545F4914F6CDD1D


class Sparring(NamedTuple):
    with_master: float = 0.5
    """The share of games that have a master."""
    by_habit: float = 0.75
    """The share of his rivals' throws played by the tips. The rest punish a rash master."""


class Table(NamedTuple):
    """A network, the rules that it plays by, and room to work in."""

    network: Network
    known: Geometry
    rules: Mover
    sparring: Sparring
    second_faces: Ints
    """What the second die shows beside each face of the first; 0 where there is none."""
    trace: Trace
    endings: Ints
    memo_keys: Ints
    memo_chances: Floats


class Lessons(NamedTuple):
    """Positions in the order played. Chances are by seat, from the color about to throw."""

    boards: Ints
    targets: Floats
    estimates: Floats
    explored: Ints


def new_table(network: Network, rules: Rules, sparring: Sparring) -> Table:
    return Table(
        network,
        geometry(rules),
        mover(rules),
        sparring,
        np.arange(1, 7, dtype=np.int64) * (rules.dice_count == 2),
        new_trace(),
        np.zeros((MAX_ENDINGS, ENDING_SIZE), dtype=np.int64),
        np.zeros(_MEMO_SIZE, dtype=np.int64),
        np.zeros((_MEMO_SIZE, SEATS), dtype=np.float32),
    )


def new_lessons(count: int) -> Lessons:
    room = count + MAX_THROWS + 1
    return Lessons(
        np.zeros((room, ENDING_SIZE), dtype=np.int64),
        np.zeros((room, SEATS), dtype=np.float32),
        np.zeros((room, SEATS), dtype=np.float32),
        np.zeros(room, dtype=np.int64),
    )


@compiled
def seed_dice(seed: int) -> None:
    np.random.seed(seed)


@compiled
def set_up(rules: Mover, board: Ints, players: int, with_master: float) -> None:
    """Seat 0 and a random choice of the other seats, with the pieces where they begin."""
    for at in range(len(board)):
        board[at] = 0
    board[MASTER] = NO_MASTER
    master = np.random.randint(0, players) if np.random.random() < with_master else players
    wanted = players
    opposite = players == 2 and np.random.random() < OPPOSITE
    for seat in range(SEATS):
        drawn = seat == 0 or np.random.randint(0, SEATS - seat) < wanted
        playing = seat % 2 == 0 if opposite else drawn
        wanted -= playing
        if playing and wanted == master:
            board[MASTER] = seat % rules.sides
        for piece in range(PIECES_PER_COLOR):
            begins = 0 if piece >= PIECES_PER_COLOR - rules.pieces_out else BASE
            board[seat * PIECES_PER_COLOR + piece] = begins if playing else ABSENT


@compiled
def roll(table: Table) -> int:
    """Pair the faces afresh, and return the first die."""
    faces = table.second_faces
    for at in range(1, len(faces)):
        other = np.random.randint(0, at + 1)
        faces[at], faces[other] = faces[other], faces[at]
    return np.random.randint(1, 7)


@compiled
def look_up(table: Table, ending: Ints) -> int:
    """The row of `memo_chances` for a board. Many throws reach one board, so rows are reused."""
    key = 1
    for at in range(SHIFT):
        key = (key + ending[at]) * _HASH_FACTOR
    slot = (key >> 40) % _MEMO_SIZE
    chances = table.memo_chances[slot]
    if table.memo_keys[slot] != key:
        table.memo_keys[slot] = key
        won = is_won(table.rules, ending)
        if not won:
            forward(table.network, table.known, ending, table.trace)
        for seat in range(SEATS):
            chances[seat] = seat % table.rules.sides == 0 if won else table.trace.chances[seat]
    return slot


@compiled
def _choose_ending(table: Table, board: Ints, first: int) -> tuple[int, int]:
    """List a throw's endings in `table.endings`. Returns the chosen one's row, and their count."""
    second = table.second_faces[first - 1]
    if board[MASTER] not in (0, NO_MASTER) and np.random.random() < table.sparring.by_habit:
        follow_tips(table.rules, board, first, second, table.endings[0])
        return 0, 1
    count = list_endings(table.rules, board, first, second, table.endings)
    best, best_chance = 0, -1.0
    for row in range(count):
        ending = table.endings[row]
        chance = table.memo_chances[look_up(table, ending), -ending[SHIFT] % SEATS]
        if chance > best_chance:
            best, best_chance = row, chance
    return best, count


@compiled
def copy_board(source: Ints, to: Ints) -> None:
    for at in range(ENDING_SIZE):
        to[at] = source[at]


@compiled
def play_lessons(table: Table, players: int, wanted: int, fade: float, lessons: Lessons) -> int:
    """Play whole games until `lessons` holds at least `wanted` positions, and count them."""
    for slot in range(_MEMO_SIZE):
        table.memo_keys[slot] = 0  # The network has changed.
    count = 0
    while count < wanted:
        start = count
        set_up(table.rules, lessons.boards[start], players, table.sparring.with_master)
        while not is_won(table.rules, lessons.boards[count]) and count - start < MAX_THROWS:
            _study_throw(table, lessons, count)
            count += 1
        _pass_corrections_back(lessons, start, count, fade)
    return count


@compiled
def _study_throw(table: Table, lessons: Lessons, at: int) -> None:
    """Average the position over six throws, and follow one of them to the next position."""
    board, thrown = lessons.boards[at], roll(table)
    estimate = table.memo_chances[look_up(table, board)]
    for seat in range(SEATS):
        lessons.estimates[at, seat] = estimate[seat]
        lessons.targets[at, seat] = 0
    for first in range(1, 7):
        best, count = _choose_ending(table, board, first)
        chances = table.memo_chances[look_up(table, table.endings[best])]
        shift = table.endings[best, SHIFT]
        for seat in range(SEATS):
            lessons.targets[at, (seat + shift) % SEATS] += chances[seat] / 6
        if first == thrown:
            played = np.random.randint(0, count) if np.random.random() < EXPLORATION else best
            lessons.explored[at] = played != best
            copy_board(table.endings[played], lessons.boards[at + 1])


@compiled
def _pass_corrections_back(lessons: Lessons, start: int, end: int, fade: float) -> None:
    for at in range(end - 2, start - 1, -1):
        if not lessons.explored[at]:
            shift = lessons.boards[at + 1, SHIFT]
            for seat in range(SEATS):
                correction = lessons.targets[at + 1, seat] - lessons.estimates[at + 1, seat]
                lessons.targets[at, (seat + shift) % SEATS] += fade * correction
