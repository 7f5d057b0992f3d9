"""The body of every refusal."""

from ludo_api.errors import KINDS
from ludo_api.web.schemas import kit
from ludo_api.web.schemas.kit import Reply
from ludo_api.web.schemas.rules import Move

ILLEGAL_MOVE_REASONS = {
    "die_not_available": "it was not thrown, it is already played, or the game is won",
    "already_home": "the piece has finished",
    "cannot_enter": "this die does not bring a piece out of base",
    "overshoots_home": "home needs the exact number",
    "blocked": "the piece would land on or cross a block",
    "must_use_both_dice": "the move would strand the other die when another would not",
}


class FieldError(Reply):
    pointer = kit.string("A JSON pointer into the body, or `/` and a query parameter.", "/seats")
    detail = kit.string("What is wrong there.", "seats must be a whole number from 2 to 4.")


class Problem(Reply):
    """A refusal, as in RFC 9457. Branch on `code`, and show people `detail`."""

    type = kit.string("Names the kind of problem.", "/docs#not_found")
    title = kit.string("The kind of problem, in words.", "Not found")
    status = kit.integer("The HTTP status.", 404)
    detail = kit.string("What went wrong, and what to do.", "There is no player with that id.")
    code = kit.open_set("Stable: a code never changes its meaning.", list(KINDS))
    errors = kit.array("The fields at fault.", FieldError, optional=True)
    version = kit.integer("The game's version, where its state is the cause.", 12, optional=True)
    reason = kit.open_set("Why a move is illegal.", ILLEGAL_MOVE_REASONS, optional=True)
    legal_moves = kit.array(
        "With `illegal_move`: what may be played. In a game, that is at `version`, since nothing "
        "was played. In an analysis, it is in place of the move that was refused.",
        Move,
        optional=True,
    )
    rule = kit.string("With `invalid_record`: the rule that is broken.", "dice", optional=True)
    line = kit.integer("With `invalid_record`: the line at fault.", 7, optional=True, null=True)
    seq = kit.integer("With `invalid_record`: the event at fault.", 12, optional=True, null=True)
