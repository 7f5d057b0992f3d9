"""An event of any type, as one open object: a generated client then survives a new type."""

from ludo_api.engine import PRESETS
from ludo_api.web.schemas import kit
from ludo_api.web.schemas.kit import Reply
from ludo_api.web.schemas.rules import Capture, Rules

TYPES = {
    "game_created": "`host_id`, `visibility`, `room`, `preset`, `rules`, `colors`, `auto_play`, "
    "`turn_seconds`, `grace_turns`, `practice`, `imported`, `dice_commitment`",
    "player_joined": "`color`, `player_id`, `house`, `entropy`",
    "player_left": "`color`, `player_id`",
    "game_started": "`colors`, `first`, `opening_throws`",
    "dice_thrown": "`color`, `faces`",
    "piece_moved": "`color`, `die`, `piece`, `from`, `lands_on`, `to`, `captures`, `by`",
    "dice_wasted": "`color`, `dice`, `reason`",
    "move_due": "`color`, `deadline`. Play stopped here, or its clock changed",
    "player_away": "`color`, `covered_by`, `reason`, `deadline`",
    "player_returned": "`color`",
    "player_resigned": "`color`",
    "game_finished": "`winner`, `reason`, `dice_secret`",
    "game_cancelled": "`reason`, `dice_secret`",
}
FINISH_REASONS = {
    "all_home": "the winner brought four pieces home",
    "last_standing": "every other color resigned",
    "abandoned": "no person was left, or none came back for seven days",
    "unfinished": "an imported record stopped short",
}
REASONS = {
    "no_move": "no piece could play the dice",
    "third_six": "a third six in a row is forfeited",
    "request": "the player handed the seat to the house",
    "timeout": "the player missed `deadline`",
    **FINISH_REASONS,
    "host_left": "the host left before the start",
    "expired": "the game waited 14 days without starting",
}
MOVERS = {"player": "the person", "auto": "a forced move", "house": "a house player"}


class OpeningThrow(Reply):
    color = kit.color("Who threw.")
    die = kit.integer("The face.", 5)


class Event(Reply):
    """One thing that happened. `type` says which fields it has. Skip types that you do not know."""

    seq = kit.integer("Its place in the game's log, from 1 with no gaps.", 11)
    type = kit.open_set("What happened, with the fields that it brings.", TYPES)
    at = kit.moment("When. Null only in an imported game.", null=True)
    color = kit.color("Whom it concerns.", optional=True)
    player_id = kit.string("Null only in an imported game.", None, optional=True, null=True)
    house = kit.boolean("Whether a house player sat down.", False, optional=True)
    entropy = kit.string("The player's part of the dice's salt.", None, optional=True, null=True)
    host_id = kit.string("Who created the game.", None, optional=True, null=True)
    visibility = kit.open_set("Who may read the game.", ["private", "public"], optional=True)
    room = kit.string("The game's room.", None, optional=True, null=True)
    preset = kit.open_set("The rules that it started from.", list(PRESETS), optional=True)
    rules = kit.nested("The rules in force.", Rules, optional=True)
    colors = kit.array("The seats, in color order.", kit.color("A color."), optional=True)
    auto_play = kit.boolean("Whether forced moves play themselves.", True, optional=True)
    turn_seconds = kit.integer("The clock; 0 for none.", 86_400, optional=True)
    grace_turns = kit.integer("See the game's field of this name.", 2, optional=True)
    practice = kit.boolean("Whether its creator chose the dice secret.", False, optional=True)
    imported = kit.boolean("Whether it came from a record.", False, optional=True)
    dice_commitment = kit.string("The SHA-256 of the secret.", None, optional=True, null=True)
    first = kit.color("Who throws first.", optional=True)
    opening_throws = kit.array("The throws for first place, if any.", OpeningThrow, optional=True)
    faces = kit.integers("The throw.", [6, 4], optional=True)
    dice = kit.integers("The dice that were wasted.", [4], optional=True)
    die = kit.integer("The die played.", 4, optional=True)
    piece = kit.integer("The piece moved, 0 to 3.", 0, optional=True)
    from_ = kit.integer("Its progress before.", 24, optional=True, data_key="from")
    lands_on = kit.integer("Where the die took it.", 28, optional=True)
    to = kit.integer("Where it ended up.", 56, optional=True)
    captures = kit.array("The pieces that it sent to base.", Capture, optional=True)
    by = kit.open_set("Who chose the move.", MOVERS, optional=True)
    reason = kit.open_set("Why.", REASONS, optional=True)
    deadline = kit.moment("The one set, or the one missed.", optional=True, null=True)
    covered_by = kit.string("The house player who covers the seat.", None, optional=True)
    winner = kit.color("Null if nobody won.", optional=True, null=True)
    dice_secret = kit.string("The secret, now shown.", None, optional=True, null=True)

    example = {
        "seq": 12,
        "type": "move_due",
        "at": "2027-01-01T09:30:00.000Z",
        "color": "red",
        "deadline": "2027-01-02T09:30:00.000Z",
    }
