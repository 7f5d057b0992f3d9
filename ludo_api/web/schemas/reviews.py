"""The review of a game."""

from marshmallow import fields

from ludo_api import limits
from ludo_api.records.review import MISTAKE_COST, MISTAKES_OF_EACH_SEAT, POINTS_OF_EACH_KIND
from ludo_api.web.schemas.base import Reply, doc
from ludo_api.web.schemas.fields import Color, OpenEnum
from ludo_api.web.schemas.rules import CAPTURE_EXAMPLE, STEP_EXAMPLE, Move

_POINT_KINDS = {
    "start": "before the first throw",
    "throw": "after a throw is played",
    "resignation": "after a color resigned",
}


_TURNING_KINDS = {"luck": "a lucky or unlucky throw", "mistake": "a person's costly choice"}


_LUCK = "The worth of the throw's best play, less the average over all throws."


_COST = "The worth of the best play, less that of the one made. 0 for forced and house moves."


class Chances(Reply):
    """Each seat's chance of winning, from 0 to 1. The sides' chances sum to 1, but for rounding.

    Partners in `teams` both have their side's chance. Under `play_for_places` it is the chance of
    the next place, and a color that has taken a place has 1.
    """

    red = fields.Float(metadata=doc("Red's chance.", 0.25, optional=True))
    green = fields.Float(metadata=doc("Green's chance.", 0.25, optional=True))
    yellow = fields.Float(metadata=doc("Yellow's chance.", 0.25, optional=True))
    blue = fields.Float(metadata=doc("Blue's chance.", 0.25, optional=True))

    example = {"red": 0.5712, "yellow": 0.4288}


class PlayerReview(Reply):
    color = Color(metadata=doc("The seat whose figures these are."))
    throws = fields.Integer(metadata=doc("How many throws it had.", 61))
    luck = fields.Float(metadata=doc("The sum of its throws' luck.", 0.3125))
    choices = fields.Integer(metadata=doc("In how many throws a person had a choice.", 34))
    mistakes = fields.Integer(metadata=doc(f"How many throws cost {MISTAKE_COST} or more.", 3))
    cost = fields.Float(metadata=doc("The sum of its throws' cost.", 0.1408))


class ReviewPoint(Reply):
    """The chances at one moment, if all play on well."""

    kind = OpenEnum(_POINT_KINDS, metadata=doc("Which moment.", "throw"))
    seq = fields.Integer(metadata=doc("The event of the start, throw or resignation.", 5))
    end_seq = fields.Integer(metadata=doc("The last event that belongs to it.", 8))
    throw = fields.Integer(allow_none=True, metadata=doc("The throw's number, from 1.", 1))
    color = Color(allow_none=True, metadata=doc("The seat that threw or resigned."))
    faces = fields.List(fields.Integer(), metadata=doc("The throw, or empty.", [6, 4]))
    place = fields.Integer(
        metadata=doc("The place that `chances` are for. Above 1 only under `play_for_places`.", 1)
    )
    chances = fields.Nested(Chances, metadata=doc("After `end_seq`."))
    luck = fields.Float(metadata=doc(_LUCK, 0.0214))
    cost = fields.Float(metadata=doc(_COST, 0.0))


class TurningPoint(Reply):
    kind = OpenEnum(_TURNING_KINDS, metadata=doc("What turned the game.", "mistake"))
    throw = fields.Integer(metadata=doc("The throw's number, from 1.", 57))
    seq = fields.Integer(
        metadata=doc("The board after this event is where `played` and `better` begin.", 198)
    )
    end_seq = fields.Integer(metadata=doc("The throw's last event.", 199))
    color = Color(metadata=doc("The seat that threw."))
    faces = fields.List(fields.Integer(), metadata=doc("The throw.", [6, 4]))
    swing = fields.Float(
        metadata=doc("The change in that seat's chance. Below 0 for a loss.", -0.0871)
    )
    played = fields.List(
        fields.Nested(Move), metadata=doc("The moves that were made.", [STEP_EXAMPLE])
    )
    better = fields.List(
        fields.Nested(Move),
        allow_none=True,
        metadata=doc("The best play, for a mistake. Otherwise null.", [CAPTURE_EXAMPLE]),
    )


class Review(Reply):
    """Luck and skill in one game. Every figure is a chance of winning, or a change in one."""

    edition = fields.String(
        metadata=doc("Changes when the evaluator does, and the figures with it.", "2.5f2c9a7e")
    )
    approximate = fields.Boolean(
        metadata=doc("True where the evaluator learned on other rules than these.", False)
    )
    complete = fields.Boolean(
        metadata=doc(
            f"False where only the last {limits.REVIEW_THROWS:,} throws are reviewed.", True
        )
    )
    players = fields.List(
        fields.Nested(PlayerReview),
        metadata=doc("By seat, in color order. Empty for a game that never started."),
    )
    timeline = fields.List(fields.Nested(ReviewPoint), metadata=doc("In the order of `end_seq`."))
    turning_points = fields.List(
        fields.Nested(TurningPoint),
        metadata=doc(
            f"The {POINTS_OF_EACH_KIND} largest of each kind, and each seat's "
            f"{MISTAKES_OF_EACH_SEAT} costliest mistakes, in the order of the game."
        ),
    )
