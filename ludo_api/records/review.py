"""Telling luck from skill in one game, by the house's evaluator.

A throw's luck is its best play's worth less the average over all throws. A move's cost is the
best play's worth less that of the best play which begins with the move. Both are the seat's.
A worth is its side's chance of winning, or under `play_for_places` its chance of the next place.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from ludo_api import house, limits
from ludo_api.engine import Color, Move, forced_move, side_of
from ludo_api.game import events as ev
from ludo_api.game import results, turns
from ludo_api.game.codec import encode_seat_move
from ludo_api.game.evolve import evolve
from ludo_api.game.state import State

Json = dict[str, Any]

FORMAT = 3
MISTAKE_COST = 0.02
"""A smaller cost is within what the evaluator itself gets wrong."""
NOTABLE_LUCK = 0.05
POINTS_OF_EACH_KIND = 5
MISTAKES_OF_EACH_SEAT = 3
"""Shown even where other seats made costlier ones, so that everybody finds their own."""
_DIGITS = 4


@dataclass
class _Throw:
    thrown: ev.DiceThrown
    number: int
    seq: int
    luck: float
    after: State
    played: list[Move] = field(default_factory=list)
    had_choice: bool = False
    cost: float = 0.0
    # From the first move that cost anything: the event before it, its index, and the best play.
    slip: tuple[int, int, Sequence[Move]] | None = None


def edition() -> str:
    """Changes whenever the same game would be reviewed differently."""
    return f"{FORMAT}.{house.edition()}"


def review(entries: Sequence[ev.Entry]) -> Json:
    """The review of a verified log. Past REVIEW_THROWS, only that many last throws are judged."""
    passed_over = sum(isinstance(e.event, ev.DiceThrown) for e in entries) - limits.REVIEW_THROWS
    throws: list[_Throw] = []
    timeline: list[Json] = []
    state = evolve(None, entries[0])
    for entry in entries[1:]:
        before, state, event = state, evolve(state, entry), entry.event
        if isinstance(event, ev.DiceThrown) and state.throw_count > passed_over:
            throws.append(_Throw(event, state.throw_count, entry.seq, _luck(state), state))
        elif throws and isinstance(event, ev.PieceMoved | ev.DiceWasted):
            _follow(throws[-1], event, before, state)
        elif isinstance(event, ev.GameStarted) and passed_over <= 0:
            timeline.append(_point("start", state))
        elif isinstance(event, ev.PlayerResigned) and state.throw_count > passed_over:
            timeline.append(_point("resignation", state) | {"color": event.color})
    timeline += _throw_points(throws)
    return {
        "edition": edition(),
        "approximate": not house.is_exact(state.settings.rules),
        "complete": passed_over <= 0,
        "players": [_totals(color, throws) for color in state.seats] if timeline else [],
        "timeline": sorted(timeline, key=lambda point: point["end_seq"]),
        "turning_points": _turning_points(throws),
    }


def _situation(state: State) -> house.Situation:
    turn = state.turn
    assert turn is not None
    rules, pieces = state.settings.rules, state.pieces_in_play
    return house.Situation(rules, pieces, turn.color, turn.dice, turn.throws, turn.moves)


def _luck(state: State) -> float:
    rules, pieces, color, faces, throws, _ = _situation(state)
    worths = house.throw_worths(rules, pieces, color, throws[:-1])
    return worths[faces] - fmean(worths.values())


def _follow(throw: _Throw, event: ev.PieceMoved | ev.DiceWasted, old: State, new: State) -> None:
    throw.after = new
    if isinstance(event, ev.DiceWasted):
        return
    throw.played.append(event.seat_move)
    situation = _situation(old)
    if event.by != "player" or forced_move(*situation[:4]):
        return
    best = house.rank(situation)[0]
    cost = round(best.win_chance - house.rank(_situation(new))[0].win_chance, _DIGITS)
    throw.had_choice = True
    if cost > 0:
        throw.cost += cost
        throw.slip = throw.slip or (old.version, len(throw.played) - 1, best.moves)


def _chances(state: State) -> dict[Color, float]:
    """With dice still in hand, the chances after their best play. A place taken counts as 1."""
    situation = _situation(state)
    assert state.turn is not None
    chances: Mapping[Color, float]
    if certain := _certain(state):
        chances = dict.fromkeys(certain, 1.0)
    elif situation.throws and situation.color in situation.pieces:
        chances = house.rank(situation)[0].chances
    else:
        to_throw = turns.next_thrower(state, state.turn)
        chances = house.win_chances(situation.rules, situation.pieces, to_throw)
    chances = {**chances, **dict.fromkeys(state.finished, 1.0)}
    return {color: round(chances.get(color, 0.0), _DIGITS) for color in state.seats}


def _certain(state: State) -> Sequence[Color]:
    """The colors that have just won, or just earned the next place, if there are any."""
    if place := results.due_place(state):
        return (place.color,)
    if len(state.playing_colors) == 1:
        return state.playing_colors
    result = results.due_result(state)
    return side_of(state.settings.rules, result.winner) if result and result.winner else ()


def _point(kind: str, state: State) -> Json:
    return {
        "kind": kind,
        "seq": state.version,
        "end_seq": state.version,
        "throw": None,
        "color": None,
        "faces": [],
        "place": len(state.finished) + 1,
        "chances": _chances(state),
        "luck": 0.0,
        "cost": 0.0,
    }


def _naming(throw: _Throw) -> Json:
    return {
        "throw": throw.number,
        "seq": throw.seq,
        "end_seq": throw.after.version,
        "color": throw.thrown.color,
        "faces": list(throw.thrown.faces),
    }


def _throw_points(throws: Sequence[_Throw]) -> Iterator[Json]:
    for throw in throws:
        figures = {"luck": round(throw.luck, _DIGITS), "cost": round(throw.cost, _DIGITS)}
        yield _point("throw", throw.after) | _naming(throw) | figures


def _totals(color: Color, throws: Sequence[_Throw]) -> Json:
    own = [throw for throw in throws if throw.thrown.color == color]
    return {
        "color": color,
        "throws": len(own),
        "luck": round(sum((throw.luck for throw in own), 0.0), _DIGITS),
        "choices": sum(throw.had_choice for throw in own),
        "mistakes": sum(throw.cost >= MISTAKE_COST for throw in own),
        "cost": round(sum((throw.cost for throw in own), 0.0), _DIGITS),
    }


def _turning_points(throws: Sequence[_Throw]) -> list[Json]:
    mistakes = [_mistake(throw) for throw in throws if throw.cost >= MISTAKE_COST]
    strokes = [
        _turning_point("luck", throw, throw.luck, throw.played, None)
        for throw in throws
        if abs(throw.luck) >= NOTABLE_LUCK
    ]
    for points in (strokes, mistakes):
        points.sort(key=lambda point: -abs(point["swing"]))
    chosen = strokes[:POINTS_OF_EACH_KIND]
    made: Counter[Color] = Counter()
    for rank, point in enumerate(mistakes):
        made[point["color"]] += 1
        if rank < POINTS_OF_EACH_KIND or made[point["color"]] <= MISTAKES_OF_EACH_SEAT:
            chosen.append(point)
    return sorted(chosen, key=lambda point: point["seq"])


def _mistake(throw: _Throw) -> Json:
    assert throw.slip is not None
    seq, index, best = throw.slip
    return _turning_point("mistake", throw, -throw.cost, throw.played[index:], best) | {"seq": seq}


def _turning_point(
    kind: str, throw: _Throw, swing: float, played: Sequence[Move], better: Sequence[Move] | None
) -> Json:
    seat = throw.thrown.color
    return {
        "kind": kind,
        **_naming(throw),
        "swing": round(swing, _DIGITS),
        "played": [encode_seat_move(seat, move) for move in played],
        "better": None if better is None else [encode_seat_move(seat, move) for move in better],
    }
