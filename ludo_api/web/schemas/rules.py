"""Rules, presets, pieces and moves."""

from typing import Any

from marshmallow import ValidationError, fields, post_load, pre_load

from ludo_api.engine import COLORS, PRESETS, InvalidRules
from ludo_api.engine.rules import OPTION_VALUES
from ludo_api.game.codec import REQUIRED_OPTIONS
from ludo_api.web.rulebook import OPTIONS
from ludo_api.web.schemas.base import Page, Reply, Request, doc
from ludo_api.web.schemas.fields import (
    BoundedList,
    Color,
    OneOf,
    OpenEnum,
    StrictBoolean,
    WholeNumber,
)

PIECES_EXAMPLE = {"red": [24, 3, -1, -1], "yellow": [2, -1, -1, -1]}
CAPTURE_EXAMPLE = {
    "die": 4,
    "piece": 0,
    "from": 24,
    "lands_on": 28,
    "to": 56,
    "captures": [{"color": "yellow", "piece": 0}],
    "color": "red",
}
STEP_EXAMPLE = CAPTURE_EXAMPLE | {"piece": 1, "from": 3, "lands_on": 7, "to": 7, "captures": []}
_OUTCOME_FIELDS = STEP_EXAMPLE.keys() - {"die", "piece", "color"}
_PROGRESS = (
    "-1 is base, 0 to 50 the track from the color's start square, 51 to 55 its column, 56 home."
)


PLACES = f"The progress of pieces 0 to 3: {_PROGRESS}"


def _option_in_request(name: str) -> fields.Field[Any]:
    values, about = OPTION_VALUES[name], _about_option(name)
    if isinstance(values[0], bool):
        return StrictBoolean(metadata=about)
    if isinstance(values[0], str):
        return OneOf(_meanings(name), metadata=about)
    if isinstance(values[0], int):
        return WholeNumber(min(values), max(values), metadata=about)
    return BoundedList(face(), 1, 2, metadata=about)


def _option_in_reply(name: str) -> fields.Field[Any]:
    value = OPTION_VALUES[name][0]
    about = _about_option(name) | {"optional": name not in REQUIRED_OPTIONS}
    if isinstance(value, bool):
        return fields.Boolean(metadata=about)
    if isinstance(value, str):
        return OpenEnum(_meanings(name), metadata=about)
    if isinstance(value, int):
        return fields.Integer(metadata=about)
    return fields.List(fields.Integer(), metadata=about)


def _about_option(name: str) -> dict[str, Any]:
    words, values = OPTIONS[name].description, OPTION_VALUES[name]
    if type(values[0]) is int:
        listed = "\n".join(f"- `{value}`: {meaning}" for value, meaning in _meanings(name).items())
        words += f" Values so far:\n\n{listed}"
    return doc(words, PRESETS["naija"].options()[name])


def _meanings(name: str) -> dict[str, str]:
    return dict(zip(OPTION_VALUES[name], OPTIONS[name].meanings, strict=True))


def face() -> WholeNumber:
    return WholeNumber(1, 6, metadata=doc("A face.", 6))


class Rules(Reply):
    """Every option. An event leaves out an optional one that is at its default."""

    class Meta:
        include = {name: _option_in_reply(name) for name in OPTION_VALUES}


class RuleChanges(Request):
    """Options that override the preset's."""

    example = {"blocks": True}

    class Meta:
        include = {name: _option_in_request(name) for name in OPTION_VALUES}


class Pieces(Reply):
    """Where each color's pieces are."""

    example = PIECES_EXAMPLE

    class Meta:
        include = {
            color: fields.List(
                fields.Integer(), metadata=doc(PLACES, [24, 3, -1, -1], optional=True)
            )
            for color in COLORS
        }


class RulesRequest(Request):
    """After loading, `rules` is the engine's value for the preset with its changes."""

    preset = OneOf(list(PRESETS), load_default="naija", metadata=doc("The rules to start from."))
    rules = fields.Nested(RuleChanges, metadata=doc("Options that override the preset's."))

    @post_load
    def _settle_rules(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        changes = data.get("rules", {})
        if "entry_rolls" in changes:
            changes["entry_rolls"].sort()
        try:
            return data | {"rules": PRESETS[data["preset"]].with_options(changes)}
        except InvalidRules as error:
            raise _refusal(error, data["preset"], changes) from None


def _refusal(error: InvalidRules, preset: str, changes: dict[str, Any]) -> ValidationError:
    """Points at an option that was sent, even if it is one of the preset's that cannot stand."""
    option, clause = error.option, str(error).removeprefix(f"{error.option} ")
    if option not in changes:
        value = str(getattr(PRESETS[preset], option)).lower()
        clause = (
            f"conflicts with the preset {preset}, in which {option} is {value}: {error}. "
            f"Change {option} too"
        )
        option = next(name for name in changes if name in str(error))
    return ValidationError({"rules": {option: [clause]}})


class Choice(Request):
    """One die played with one piece. A whole `Move` is taken too, and its other fields ignored."""

    die = WholeNumber(1, 6, required=True, metadata=doc("The die's value.", 4))
    piece = WholeNumber(0, 3, required=True, metadata=doc("The piece's number.", 0))
    color = Color(
        metadata=doc(
            "The piece's. By default the first legal move with that die and piece is meant."
        )
    )

    @pre_load
    def known_fields(self, data: Any, **_: Any) -> Any:
        if isinstance(data, dict):
            data = {name: value for name, value in data.items() if name not in _OUTCOME_FIELDS}
        return super().known_fields(data)


class Capture(Reply):
    color = Color(metadata=doc("Whose piece goes back to base.", "yellow"))
    piece = fields.Integer(metadata=doc("Its number.", 0))


class Move(Reply):
    """What one die does to one piece."""

    die = fields.Integer(metadata=doc("The die's value.", 4))
    piece = fields.Integer(metadata=doc("The piece's number, 0 to 3.", 0))
    from_ = fields.Integer(data_key="from", metadata=doc(f"Its progress before: {_PROGRESS}", 24))
    lands_on = fields.Integer(metadata=doc("Where the die takes it.", 28))
    to = fields.Integer(
        metadata=doc("Where it ends up: home, if the rules send a capturer there.", 56)
    )
    captures = fields.List(fields.Nested(Capture), metadata=doc("By color, then piece."))
    color = Color(metadata=doc("The piece's. With sides it may differ from the seat's."))


class Preset(Reply):
    id = OpenEnum(list(PRESETS), metadata=doc("Send it as `preset`."))
    name = fields.String(metadata=doc("For people.", "Naija"))
    description = fields.String(
        metadata=doc("How it plays, in plain words.", "The Nigerian two-dice game.")
    )
    rules = fields.Nested(Rules, metadata=doc("Its options."))


class OptionValue(Reply):
    value = fields.Raw(metadata=doc("As in `rules`.", True))
    description = fields.String(
        metadata=doc("What it means.", "Two pieces of one color bar the way.")
    )


class Option(Reply):
    id = fields.String(metadata=doc("Its name in `rules`.", "blocks"))
    name = fields.String(metadata=doc("For people.", "Blocks"))
    description = fields.String(
        metadata=doc("What it decides.", "Whether a pair of pieces stops opponents.")
    )
    values = fields.List(fields.Nested(OptionValue), metadata=doc("Every value that it may take."))


class PresetPage(Page):
    items = fields.List(fields.Nested(Preset), metadata=doc("The presets."))
    options = fields.List(fields.Nested(Option), metadata=doc("Every option."))
