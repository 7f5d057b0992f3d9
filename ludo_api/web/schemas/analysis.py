"""A position to analyse, and what follows from it."""

from typing import Any, get_args

from marshmallow import ValidationError, fields, pre_load

from ludo_api.engine import BASE, COLORS, HOME
from ludo_api.engine.referee import Reason
from ludo_api.web.schemas.base import Reply, Request, doc
from ludo_api.web.schemas.fields import (
    BoundedList,
    Color,
    OpenEnum,
    StrictBoolean,
    WholeNumber,
)
from ludo_api.web.schemas.rules import (
    CAPTURE_EXAMPLE,
    PIECES_EXAMPLE,
    PLACES,
    STEP_EXAMPLE,
    Choice,
    Move,
    Pieces,
    RulesRequest,
    face,
)

OUTCOMES = {
    "move": "a die is left that can be played",
    "throw_again": "the same seat throws again",
    "next_player": "the turn passes",
    "won": "the mover's side has won, or has taken its place",
}


class Placing(Request):
    """Two to four colors. With sides, all four."""

    example = PIECES_EXAMPLE

    class Meta:
        include = {
            color: BoundedList(
                WholeNumber(BASE, HOME, metadata=doc("Progress.", 0)), 4, 4, metadata=doc(PLACES)
            )
            for color in COLORS
        }

    @pre_load
    def known_fields(self, data: Any, **_: Any) -> Any:
        """The keys are colors, so their letter case does not matter."""
        if not isinstance(data, dict):
            return data
        lowered = {name.strip().lower(): value for name, value in data.items()}
        if len(lowered) < len(data):
            raise ValidationError("must not give a color twice")
        return super().known_fields(lowered)


class Position(RulesRequest):
    pieces = fields.Nested(Placing, required=True, metadata=doc("Where the pieces are."))
    color = Color(required=True, metadata=doc("The seat that is to move."))
    faces = BoundedList(
        face(),
        1,
        2,
        required=True,
        metadata=doc("The throw: one value for each die."),
    )
    moves = BoundedList(
        fields.Nested(Choice), 0, 2, load_default=list, metadata=doc("Moves to play first.")
    )
    rank = StrictBoolean(
        load_default=False, metadata=doc("Also rank each way to finish the throw.", True)
    )
    explain = StrictBoolean(
        load_default=False, metadata=doc("Also say why each other move cannot be made.", False)
    )
    example = {"pieces": PIECES_EXAMPLE, "color": "red", "faces": [6, 4], "rank": True}


class EncodedMoves(fields.List[Any]):
    """Dumps moves that `encode_seat_move` has made JSON, since only it knows their colors."""

    def __init__(self, **options: Any) -> None:
        super().__init__(fields.Nested(Move), **options)

    def _serialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return value


class RankedPlay(Reply):
    moves = EncodedMoves(metadata=doc("The moves that finish the throw, in order."))
    win_chance = fields.Float(
        metadata=doc("The chance that the mover's side wins after them, from 0 to 1.", 0.83)
    )


class RefusedMove(Reply):
    """A die that a piece cannot play."""

    die = fields.Integer(metadata=doc("The die's value.", 4))
    color = Color(metadata=doc("The piece's."))
    piece = fields.Integer(metadata=doc("The piece's number, 0 to 3.", 2))
    reason = OpenEnum(list(get_args(Reason)), metadata=doc("As in the problem `illegal_move`."))
    text = fields.String(
        metadata=doc(
            "The reason in words for a player. They count pieces from 1.",
            "Piece 3 is in base and needs a 6 to come out.",
        )
    )


class Analysis(Reply):
    pieces = fields.Nested(Pieces, metadata=doc("The position after the moves."))
    dice = fields.List(fields.Integer(), metadata=doc("What is left to play.", [4]))
    legal_moves = EncodedMoves(
        metadata=doc("By die, color and piece.", [CAPTURE_EXAMPLE, STEP_EXAMPLE])
    )
    outcome = OpenEnum(OUTCOMES, metadata=doc("What comes next."))
    refused_moves = fields.List(
        fields.Nested(RefusedMove),
        metadata=doc(
            "With `explain`: each unplayed die with each piece of the side that cannot play it.",
            optional=True,
        ),
    )
    plays = fields.List(
        fields.Nested(RankedPlay), metadata=doc("With `rank`: best first.", optional=True)
    )
    approximate = fields.Boolean(
        metadata=doc(
            "With `rank`: the rules are no preset's, so the nearest model judged.",
            False,
            optional=True,
        )
    )
