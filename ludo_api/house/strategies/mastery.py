"""The player who chooses among whole throws with the evaluator, expecting ordinary rivals.

When his best plays are too close to call, he tries every next throw against each of them.
"""

from collections.abc import Mapping, Sequence
from itertools import chain, combinations_with_replacement, islice

from ludo_api.engine import (
    Color,
    Move,
    Play,
    Rules,
    apply_move,
    has_finished,
    is_forfeited,
    legal_moves,
    seats_among,
    side_of,
    without,
)
from ludo_api.house.evaluation.evaluator import (
    Prospect,
    judge_prospects,
    open_plays,
    prospect_after,
)
from ludo_api.house.situation import Situation
from ludo_api.house.strategies.habits import hunt

_TOO_CLOSE: Mapping[int, float] = {1: 0.002, 2: 0.012}
"""A gap in chances, by the number of dice. Most decisions are clearer than this, and stay cheap."""
_MAX_CANDIDATES = 3


def play_to_win(situation: Situation, moves: Sequence[Move]) -> Move:
    """The first move of the best play. Where all plays come to the same, nothing is evaluated."""
    rules, color = situation.rules, situation.color
    found = open_plays(situation)
    for play in found:
        if len(found) == 1 or has_finished(rules, play.pieces, color):
            return play.moves[0]
    prospects = [prospect_after(situation, play) for play in found]
    chances = [by_color[color] for by_color in judge_prospects(rules, prospects, master=color)]
    order = sorted(range(len(found)), key=lambda at: -chances[at])
    floor = chances[order[0]] - _TOO_CLOSE[rules.dice_count]
    close = [at for at in order[:_MAX_CANDIDATES] if chances[at] > floor]
    # With two dice, a look ahead between two sides takes several milliseconds.
    affordable = rules.dice_count == 1 or (rules.sides == "solo" and len(prospects[0].pieces) > 2)
    if affordable and len({found[at].moves[0] for at in close}) > 1:
        close.sort(key=lambda at: -chance_a_throw_later(rules, prospects[at], color))
    return found[close[0]].moves[0]


def chance_a_throw_later(rules: Rules, prospect: Prospect, master: Color) -> float:
    """The master's chance, averaged over the next throw as he expects it to be played."""
    pieces, thrower, sixes = prospect
    earlier = ((6,) * rules.dice_count,) * sixes
    by_habit = thrower not in side_of(rules, master) and len(seats_among(rules, pieces)) > 2
    replies = {}
    for faces in combinations_with_replacement(range(1, 7), rules.dice_count):
        situation = Situation(rules, pieces, thrower, faces, (*earlier, faces), ())
        found = [_habitual_play(situation)] if by_habit else open_plays(situation)
        replies[faces] = [prospect_after(situation, play) for play in found]
    judged = iter(judge_prospects(rules, [*chain(*replies.values())], master))
    total = 0.0
    for faces, prospects in replies.items():
        chosen = max(islice(judged, len(prospects)), key=lambda chances: chances[thrower])
        total += chosen[master] * len(set(faces))  # Unlike faces fall in two ways.
    return total / (6 if rules.dice_count == 1 else 36)


def _habitual_play(situation: Situation) -> Play:
    rules, pieces, color, dice, throws, _ = situation
    if is_forfeited(rules, throws):
        dice = ()
    made: tuple[Move, ...] = ()
    while dice and (moves := legal_moves(rules, pieces, color, dice)):
        now = Situation(rules, pieces, color, dice, throws, made)
        move = hunt(now, moves) if len(moves) > 1 else moves[0]
        pieces, dice, made = apply_move(pieces, color, move), without(dice, move.die), (*made, move)
    return Play(made, pieces)
