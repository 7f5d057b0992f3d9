"""`ludo-api review`: the luck and the mistakes in a recorded game, with no server."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import click

from ludo_api import limits
from ludo_api.cli.record_files import load, say

if TYPE_CHECKING:
    from ludo_api.engine import Color, Rules
    from ludo_api.game.state import State
    from ludo_api.records.parse import Checked

Json = Mapping[str, Any]

_GRAPH_COLUMNS = 60
_GRAPH_MARKS = "_.:-=+*#%@"


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the review as the API gives it.")
def review(file: str, as_json: bool) -> None:
    """Tell luck from skill in a recorded game.

    FILE is a JSON record or a game in the notation.
    """
    import orjson

    from ludo_api.records import review as reviewing

    checked = load(file)
    found = reviewing.review(checked.record.entries)
    say(orjson.dumps(found).decode() if as_json else "\n".join(_report(checked, found)))


def _report(checked: "Checked", found: Json) -> Iterator[str]:
    from ludo_api.records.words import rules_text, status_text

    state = checked.state
    yield f"{rules_text(state.settings).capitalize()}; {status_text(state)}."
    if not state.throw_count:
        yield "No die was thrown, so there is nothing to review."
        return
    rules = state.settings.rules
    chance = "the chance of the next place" if rules.play_for_places else "winning chance"
    yield f"Luck and cost are in points of {chance}, out of 100."
    if found["approximate"]:
        yield "The figures are approximate: the evaluator learned on other rules than these."
    if not found["complete"]:
        yield f"Only the last {limits.REVIEW_THROWS:,} throws are reviewed."
    yield "\n         throws    luck  choices  mistakes    cost"
    for each in found["players"]:
        yield (
            f"{each['color']:<7}{each['throws']:>8}{100 * each['luck']:>+8.1f}{each['choices']:>9}"
            f"{each['mistakes']:>10}{100 * each['cost']:>8.1f}"
            f"  {checked.record.names.get(each['color'], '')}"
        ).rstrip()
    yield from _graphs(state, found["timeline"])
    if found["turning_points"]:
        yield "\nTurning points"
        yield from (_turning_point(rules, point) for point in found["turning_points"])


def _graphs(state: "State", timeline: Sequence[Json]) -> Iterator[str]:
    """A heading, and a row of chances for each side."""
    from ludo_api.engine import side_of

    rules = state.settings.rules
    prize = "the next place" if rules.play_for_places else "winning"
    certain = "certain or finished" if rules.play_for_places else "certain"
    low, high = _GRAPH_MARKS[0], _GRAPH_MARKS[-1]
    yield f"\nChance of {prize}, from {low} for none to {high} for {certain}"
    width = 7 if rules.sides == "solo" else 15
    for side in dict.fromkeys(side_of(rules, seat) for seat in state.seats):
        graph = _graph([point["chances"][side[0]] for point in timeline])
        yield f"{' and '.join(side):<{width}}{graph}"


def _graph(chances: Sequence[float]) -> str:
    columns = min(_GRAPH_COLUMNS, len(chances))
    sampled = (chances[n * (len(chances) - 1) // max(columns - 1, 1)] for n in range(columns))
    return "".join(_GRAPH_MARKS[round(chance * (len(_GRAPH_MARKS) - 1))] for chance in sampled)


def _turning_point(rules: "Rules", point: Json) -> str:
    seat = point["color"]
    kind = point["kind"] if point["better"] else "lucky" if point["swing"] > 0 else "unlucky"
    thrown = f"{point['throw']}. {seat} {' '.join(map(str, point['faces']))}"
    line = (
        f"{100 * point['swing']:>+6.1f} {kind:<8} {thrown}: {_moves(rules, seat, point['played'])}"
    )
    if point["better"]:
        better = _moves(rules, seat, point["better"])
        line += f"\n{'':16}better: {better} (replay --at {point['seq']})"
    return line


def _moves(rules: "Rules", seat: "Color", moves: Sequence[dict[str, Any]]) -> str:
    from ludo_api.game.codec import decode_move
    from ludo_api.records.words import color_prefix, move_text

    texts = (color_prefix(rules, seat, m["color"]) + move_text(decode_move(m)) for m in moves)
    return ", ".join(texts) or "no move"
