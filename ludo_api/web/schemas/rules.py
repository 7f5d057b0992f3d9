"""Rules, pieces and moves, and the calls that need no game."""

from typing import Any

from marshmallow import ValidationError, fields, post_load

from ludo_api.engine import BASE, COLORS, HOME, PRESETS, InvalidRules
from ludo_api.engine.rules import OPTION_VALUES
from ludo_api.web.rulebook import OPTIONS
from ludo_api.web.schemas import kit
from ludo_api.web.schemas.kit import Field, Reply, Request
from ludo_api.web.schemas.queries import Page

PIECES_EXAMPLE = {"red": [24, 3, -1, -1], "yellow": [2, -1, -1, -1]}
CAPTURE_EXAMPLE = {
    "die": 4,
    "piece": 0,
    "from": 24,
    "lands_on": 28,
    "to": 56,
    "captures": [{"color": "yellow", "piece": 0}],
}
STEP_EXAMPLE = {"die": 4, "piece": 1, "from": 3, "lands_on": 7, "to": 7, "captures": []}
OUTCOMES = {
    "move": "a die is left that can be played",
    "throw_again": "the same color throws again",
    "next_player": "the turn passes",
    "won": "the color has all four pieces home",
}
_PROGRESS = (
    "-1 is base, 0 to 50 the track from the color's start square, 51 to 55 its column, 56 home."
)


def _option(name: str, in_request: bool) -> Field:
    about, example = OPTIONS[name].description, PRESETS["naija"].options()[name]
    if isinstance(example, bool):
        return (kit.flag if in_request else kit.boolean)(about, example)
    if isinstance(example, str):
        meanings = dict(zip(OPTION_VALUES[name], OPTIONS[name].meanings, strict=True))
        return (kit.one_of if in_request else kit.open_set)(about, meanings, example=example)
    if isinstance(example, int):
        return kit.whole(about, example, 1, 2) if in_request else kit.integer(about, example)
    if in_request:
        return kit.several(about, kit.whole("A face.", 6, 1, 6), 1, 2, example=example)
    return kit.integers(about, example)


def _places(in_request: bool) -> dict[str, Any]:
    about = f"The progress of pieces 0 to 3: {_PROGRESS}"
    if in_request:
        return {c: kit.several(about, kit.whole("Progress.", 0, BASE, HOME), 4, 4) for c in COLORS}
    return {color: kit.integers(about, [24, 3, -1, -1], optional=True) for color in COLORS}


def _made(base: type[Any], name: str, doc: str, members: dict[str, Any]) -> Any:
    return type(name, (base,), {"__doc__": doc, "__module__": __name__, **members})


Rules = _made(Reply, "Rules", "All twelve options.", {n: _option(n, False) for n in OPTION_VALUES})
RuleChanges = _made(
    Request,
    "RuleChanges",
    "Options that override the preset's.",
    {name: _option(name, True) for name in OPTION_VALUES} | {"example": {"blocks": True}},
)
Pieces = _made(
    Reply, "Pieces", "Where each color's pieces are.", _places(False) | {"example": PIECES_EXAMPLE}
)


class _ByColor(Request):
    """Its keys are colors, so their letter case does not matter."""

    def tidy(self, data: dict[str, Any]) -> dict[str, Any]:
        lowered = {name.strip().lower(): value for name, value in data.items()}
        if len(lowered) < len(data):
            raise ValidationError("must not give a color twice")
        return lowered


Placing = _made(
    _ByColor, "Placing", "Two to four colors.", _places(True) | {"example": PIECES_EXAMPLE}
)


class RulesRequest(Request):
    """After loading, `rules` is the engine's value for the preset with its changes."""

    preset = kit.one_of("The rules to start from.", list(PRESETS), load_default="naija")
    rules = kit.part("Options that override the preset's.", RuleChanges)

    @post_load
    def _settle_rules(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        changes = data.get("rules", {})
        if "entry_rolls" in changes:
            changes["entry_rolls"].sort()
        try:
            return data | {"rules": PRESETS[data["preset"]].with_options(changes)}
        except InvalidRules as error:
            clause = str(error).removeprefix(f"{error.option} ")
            raise ValidationError({"rules": {error.option: [clause]}}) from None


class Choice(Request):
    """One die played with one piece."""

    die = kit.whole("The die's value.", 4, 1, 6, required=True)
    piece = kit.whole("The piece's number.", 0, 0, 3, required=True)


class Capture(Reply):
    color = kit.color("Whose piece goes back to base.", "yellow")
    piece = kit.integer("Its number.", 0)


class Move(Reply):
    """What one die does to one piece."""

    die = kit.integer("The die's value.", 4)
    piece = kit.integer("The piece's number, 0 to 3.", 0)
    from_ = kit.integer(f"Its progress before: {_PROGRESS}", 24, data_key="from")
    lands_on = kit.integer("Where the die takes it.", 28)
    to = kit.integer("Where it ends up: home, if the rules send a capturer there.", 56)
    captures = kit.array("By color, then piece.", Capture)


class Position(RulesRequest):
    pieces = kit.part("Where the pieces are.", Placing, required=True)
    color = kit.one_of("Who is to move.", COLORS, required=True)
    faces = kit.several(
        "The throw: one value for each die.", kit.whole("A face.", 6, 1, 6), 1, 2, required=True
    )
    moves = kit.several("Moves to play first.", fields.Nested(Choice), 0, 2, load_default=list)
    rank = kit.flag("Also rank each way to finish the throw.", True, load_default=False)
    example = {"pieces": PIECES_EXAMPLE, "color": "red", "faces": [6, 4], "rank": True}


class RankedPlay(Reply):
    moves = kit.array("The moves that finish the throw, in order.", Move)
    win_chance = kit.number("The mover's chance of winning after them, from 0 to 1.", 0.83)


class Analysis(Reply):
    pieces = kit.nested("The position after the moves.", Pieces)
    dice = kit.integers("What is left to play.", [4])
    legal_moves = kit.array("By die, then piece.", Move, example=[CAPTURE_EXAMPLE, STEP_EXAMPLE])
    outcome = kit.open_set("What comes next.", OUTCOMES)
    plays = kit.array("With `rank`: best first.", RankedPlay, optional=True)
    approximate = kit.boolean(
        "With `rank`: the rules are no preset's, so the nearest model judged.", False, optional=True
    )


class Preset(Reply):
    id = kit.open_set("Send it as `preset`.", list(PRESETS))
    name = kit.string("For people.", "Naija")
    description = kit.string("How it plays, in plain words.", "The Nigerian two-dice game.")
    rules = kit.nested("Its options.", Rules)


class OptionValue(Reply):
    value = fields.Raw(required=True, metadata={"description": "As in `rules`.", "example": True})
    description = kit.string("What it means.", "Two pieces of one color bar the way.")


class Option(Reply):
    id = kit.string("Its name in `rules`.", "blocks")
    name = kit.string("For people.", "Blocks")
    description = kit.string("What it decides.", "Whether a pair of pieces stops opponents.")
    values = kit.array("Every value that it may take.", OptionValue)


class PresetPage(Page):
    items = kit.array("The presets.", Preset)
    options = kit.array("The twelve options.", Option)


def _cells(description: str, example: list[list[int]]) -> Field:
    return kit.array(description, fields.List(fields.Integer()), example=example)


class Base(Reply):
    x = kit.integer("The left column.", 0)
    y = kit.integer("The top row.", 0)
    size = kit.integer("Its width and height in cells.", 6)


class Route(Reply):
    """Where one color's pieces are drawn."""

    start_square = kit.integer("The index in `track` of its progress 0.", 0)
    base = kit.nested("Its corner of the board.", Base)
    base_places = _cells("The cells of pieces 0 to 3 in base.", [[1, 1], [4, 1], [1, 4], [4, 4]])
    path = _cells("The cell of each progress from 0 to 56.", [[1, 6], [2, 6], [3, 6]])


Routes = _made(Reply, "Routes", "By color.", {c: kit.nested(f"For {c}.", Route) for c in COLORS})


class SafeSquares(Reply):
    """The indexes in `track` that are safe under each value of the `safe_squares` option."""

    none = kit.integers("No square.", [])
    starts = kit.integers("The start squares.", [0, 13, 26, 39])
    starts_and_stars = kit.integers("Those and the stars.", [0, 8, 13, 21, 26, 34, 39, 47])


class Board(Reply):
    """A cell is `[x, y]`, counted from 0 at the top left."""

    size = kit.integer("The width and height in cells.", 15)
    track = _cells("The 52 shared squares, clockwise from red's start.", [[1, 6], [2, 6], [3, 6]])
    safe_squares = kit.nested("Which squares are safe.", SafeSquares)
    colors = kit.nested("Each color's base and path.", Routes)
