"""Which throws let a piece land on a square: the arithmetic of danger.

A set of throws is a mask of 36 bits, one for each pair of faces, so that the threats of several
pieces add up without counting a throw twice. With one die, the second face is the further throw
that a six earns. Other pieces are taken not to be in the way.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product

from ludo_api.engine import BASE, HOME, LAST_TRACK, Rules, legal_moves

FACE_PAIRS = 36

Shots = Sequence[Sequence[int]]


def pairs_are_safe(rules: Rules) -> bool:
    """Whether two pieces of one color on a square are out of a rival's reach."""
    return rules.blocks or rules.stack_capture == "none"


def shots(rules: Rules) -> Shots:
    """`[progress][target]`: the throws that take a piece from one progress onto the other.

    >>> shots(Rules(dice_count=2))[10][12].bit_count()  # a 2 on either die, or 1 and 1
    12
    """
    return _shots(rules.dice_count, rules.entry_rolls, rules.entry == "start_square")


@cache
def _shots(dice_count: int, entry_rolls: tuple[int, ...], stops_on_start: bool) -> Shots:
    rules = Rules(dice_count, entry_rolls, "start_square" if stops_on_start else "count_from_start")
    # Base comes last, so that BASE (-1) indexes it.
    progresses = (*range(HOME + 1), BASE)
    landings = {progress: _landings(rules, progress) for progress in progresses}
    table = [[0] * (HOME + 1) for _ in progresses]
    for bit, (first, second) in enumerate(product(range(1, 7), repeat=2)):
        if dice_count == 2:
            orders = [(first, second), (second, first)]
        else:
            orders = [(first, second if first == 6 else 0)]
        for progress, order in product(progresses, orders):
            at = progress
            for die in order:
                if die not in landings[at]:
                    break
                at = landings[at][die]
                if at <= LAST_TRACK:
                    table[progress][at] |= 1 << bit
    return table


def _landings(rules: Rules, progress: int) -> dict[int, int]:
    alone = (progress, HOME, HOME, HOME)
    return {move.die: move.to for move in legal_moves(rules, {"red": alone}, "red", range(1, 7))}
