"""`ludo-api replay`: stepping through a recorded game on a board in the terminal."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from ludo_api import limits
from ludo_api.cli.record_files import load, opened, say

if TYPE_CHECKING:
    from ludo_api.records import Record
    from ludo_api.records.notation.writer import Step
    from ludo_api.records.render.scene import Scene

_KEYS_HELP = "space or right: on   b or left: back   ] [: ten   g G: first, last   q: quit"
_FAR = 10**6
_STRIDES = {
    **dict.fromkeys((" ", "\r", "\n", "n", "\x1b[C", "\x1b[B", "\xe0M"), 1),
    **dict.fromkeys(("b", "\x7f", "\x1b[D", "\x1b[A", "\xe0K"), -1),
    "]": 10,
    "[": -10,
    "G": _FAR,
    "g": -_FAR,
}


@click.command()
@click.argument("file")
@click.option("--at", type=int, metavar="N", help="Show only the board after event N.")
@click.option("--throw", type=int, metavar="N", help="Show only the board after throw N is played.")
@click.option("--svg", metavar="FILE", help="Write that board, or the last, as a picture.")
@click.option("--png", metavar="FILE", help="Write the same picture as a PNG.")
def replay(file: str, at: int | None, throw: int | None, svg: str | None, png: str | None) -> None:
    """Step through a recorded game on a board drawn in the terminal.

    FILE is a JSON record or a game in the notation. Outside a terminal every step is printed.
    """
    from ludo_api.records.notation.writer import steps

    if at is not None and throw is not None:
        raise click.UsageError("Give --at or --throw, not both.")
    record = load(file).record
    if throw is not None:
        at = _end_of_throw(record, throw)
    if at is not None and not 1 <= at <= len(record.entries):
        why = f"this game has events 1 to {len(record.entries)}."
        raise click.BadParameter(why, param_hint="--at")
    if svg is not None or png is not None:
        _write_pictures(_scene(record, at), svg, png)
    elif at is not None or not (lines := list(steps(record.entries))):
        scene = _scene(record, at)
        say(_frame(scene, f"Event {scene.state.version}: {scene.headline()}"))
    elif sys.stdin.isatty() and sys.stdout.isatty():
        _step_by_keys(record, lines)
    else:
        for step in lines:
            say(_step_frame(record, step) + "\n")


def _write_pictures(scene: "Scene", svg: str | None, png: str | None) -> None:
    from ludo_api.records.render.picture import draw_svg
    from ludo_api.records.render.png import rasterise

    drawing = draw_svg(scene)
    if svg is not None:
        with opened(svg, "wb") as output:
            output.write(drawing)
    if png is not None:
        with opened(png, "wb") as output:
            output.write(rasterise(drawing, limits.PICTURE_DEFAULT_PIXELS))


def _end_of_throw(record: "Record", number: int) -> int:
    from ludo_api.game import events as ev

    ends: list[int] = []
    for seq, _, event in record.entries:
        if isinstance(event, ev.DiceThrown):
            ends.append(seq)
        elif isinstance(event, ev.PieceMoved | ev.DiceWasted | ev.ColorFinished):
            ends[-1] = seq
    if not 1 <= number <= len(ends):
        why = f"this game has throws 1 to {len(ends)}." if ends else "this game has no throws."
        raise click.BadParameter(why, param_hint="--throw")
    return ends[number - 1]


def _scene(record: "Record", at: int | None) -> "Scene":
    from ludo_api.game import evolve
    from ludo_api.records.render.scene import Scene, last_moves

    entries = record.entries[:at]
    return Scene(evolve.replay(entries), record.names, last_moves(entries))


def _step_frame(record: "Record", step: "Step") -> str:
    from ludo_api.game.events import PieceMoved
    from ludo_api.records.render.scene import Scene, last_moves

    entries = record.entries[: step.state.version]
    moved = last_moves(entries) if isinstance(entries[-1].event, PieceMoved) else []
    return _frame(Scene(step.state, record.names, moved), f"{step.text}   (event {len(entries)})")


def _frame(scene: "Scene", heading: str) -> str:
    from ludo_api.records.render.terminal import draw_board

    board = draw_board(scene, lambda text, color: click.style(text, fg=color, bold=True))
    return f"{heading}\n{board}"


def _step_by_keys(record: "Record", lines: Sequence["Step"]) -> None:
    from ludo_api.records.render.terminal import legend

    marks = legend(lines[0].state.settings.rules)
    index, key = 0, ""
    while key not in ("q", "Q", "\x1b"):
        index = min(max(index + _STRIDES.get(key, 0), 0), len(lines) - 1)
        click.clear()
        say(f"{_step_frame(record, lines[index])}\n {marks}\n {_KEYS_HELP}")
        key = click.getchar()
