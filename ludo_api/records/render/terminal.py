"""The board drawn in plain ASCII, which reads the same with color and without."""

from collections import Counter
from collections.abc import Callable

from ludo_api.engine import BASE, COLORS, HOME, LAST_TRACK, TRACK_SQUARES, Color, Rules
from ludo_api.engine.grid import BASE_CELLS, GRID_CELLS, Cell, base_corner, cell, track_cell
from ludo_api.engine.rules import SAFE_SQUARES
from ludo_api.records.render.scene import Scene

Paint = Callable[[str, Color], str]
"""Gives text a color, where the terminal has them."""

_WIDTH = 4
_START_ARROWS = dict(zip(COLORS, ">v<^", strict=True))


def legend(rules: Rules) -> str:
    safe = "! safe for its own color" if rules.safe_squares == "own_start" else "* safe square"
    return f"R2 two red pieces   [R] just moved   o where from   {safe}"


def draw_board(scene: Scene, paint: Paint) -> str:
    cells = _empty_board(scene, paint)
    arrivals = set()
    for event in scene.last_moves:
        arrivals.add(cell(event.color, event.move.to))
        if event.move.from_ != BASE:
            cells[cell(event.color, event.move.from_)] = paint(" o  ", event.color)
    for color, places in scene.pieces().items():
        for piece, progress in enumerate(places):
            if progress == BASE:
                cells[cell(color, BASE, piece)] = _stack(Counter([color]), False, paint)
    for at, stack in scene.stacks().items():
        cells[at] = _stack(Counter(color for color, _ in stack), at in arrivals, paint)
    rows = (
        "".join(cells.get((x, y), " " * _WIDTH) for x in range(GRID_CELLS)).rstrip()
        for y in range(GRID_CELLS)
    )
    return "\n".join([*rows, "", *(_seat(scene, color, paint) for color in scene.state.pieces)])


def _empty_board(scene: Scene, paint: Paint) -> dict[Cell, str]:
    safe = {track_cell(at) for at in SAFE_SQUARES[scene.rules.safe_squares]}
    cells = {track_cell(at): " .  " for at in range(TRACK_SQUARES)} | dict.fromkeys(safe, " *  ")
    for color in COLORS:
        start = cell(color, 0)
        marks = {cell(color, progress): " =  " for progress in range(LAST_TRACK + 1, HOME)}
        marks[cell(color, HOME)] = " #  "
        safety = "*" if start in safe else "!" if scene.rules.is_safe(color, 0) else " "
        marks[start] = f" {_START_ARROWS[color]}{safety} "
        cells |= {at: paint(mark, color) for at, mark in (marks | _base(color)).items()}
    return cells


def _base(color: Color) -> dict[Cell, str]:
    left, top = base_corner(color)
    inside = (BASE_CELLS - 1) * _WIDTH - 1
    edge, middle = f" +{'-' * inside}+  ", f" |{' ' * inside}|  "
    rows = [edge, *[middle] * (BASE_CELLS - 2), edge]
    return {
        (left + x, top + y): row[x * _WIDTH : (x + 1) * _WIDTH]
        for y, row in enumerate(rows)
        for x in range(BASE_CELLS)
    }


def _stack(stack: Counter[Color], just_moved: bool, paint: Paint) -> str:
    """Where counts do not fit, the colors' initials alone: the list below gives every place."""
    marks = {color: f"{color[0].upper()}{n if n > 1 else ''}" for color, n in stack.items()}
    if sum(map(len, marks.values())) > _WIDTH:
        marks = {color: mark[0] for color, mark in marks.items()}
    room = _WIDTH - sum(map(len, marks.values()))
    left, right = ("[", "]") if just_moved and room >= 2 else (" " * min(room, 1), "")
    painted = "".join(paint(mark, color) for color, mark in marks.items())
    return left + painted + right.ljust(room - len(left))


def _seat(scene: Scene, color: Color, paint: Paint) -> str:
    # The name comes last, so that no script's width or direction can disturb the columns.
    notes = (scene.partner_note(color), scene.place_note(color), scene.seat_note(color))
    note = ", ".join(filter(None, notes))
    who = " ".join(filter(None, (note and f"({note})", scene.name(color))))
    return f" {paint(f'{color:<7}', color)}{scene.places_text(color):<24}{who}".rstrip()
