"""A game in its several forms, and the commands that change one."""

from marshmallow import fields

from ludo_api import limits
from ludo_api.engine import COLORS, PRESETS
from ludo_api.game.codec import ENTROPY_PATTERN, MAX_SEQ
from ludo_api.house import HOUSE_PLAYERS
from ludo_api.web.schemas import kit
from ludo_api.web.schemas import rules as rule_schemas
from ludo_api.web.schemas.events import FINISH_REASONS, Event
from ludo_api.web.schemas.kit import Field, Reply, Request
from ludo_api.web.schemas.players import ADA_ID, Player
from ludo_api.web.schemas.queries import Page

GAME_ID = "g3nw6hq2zr5tkx7bdm4vcyfj"
DEADLINE = "2027-01-02T09:30:00.000Z"
STATUSES = {
    "waiting": "seats are open",
    "playing": "a move is due",
    "finished": "see `result`",
    "cancelled": "it never started",
}
SEAT_STATUSES = {
    "open": "nobody sits here yet",
    "present": "its player is playing",
    "away": "the house covers it",
    "resigned": "its player gave up",
}
VISIBILITIES = {
    "private": "for its seated and invited players, and whoever has a code",
    "public": "listed, and open to anybody",
}
_INVITE_CODE = "w2xk7d4rqz6nbt3hjf5mcvye"
_GRACE = "How many more choices wait out the clock after a missed deadline."
_SEATS_EXAMPLE = [
    {"color": "red", "status": "present", "player": {"id": ADA_ID, "name": "Ada", "house": False}},
    {
        "color": "yellow",
        "status": "present",
        "player": {"id": "baba-ludo", "name": "Baba Ludo", "house": True},
    },
]


def _entropy() -> Field:
    about = "Your part of the dice's salt, so that the server alone does not settle them."
    return kit.matching(about, "ada-7", ENTROPY_PATTERN, "1 to 64 letters, digits, - or _")


def invite_code() -> Field:
    return kit.string("Gives a seat. Send it only in bodies, never in a URL's query.", _INVITE_CODE)


def watch_code() -> Field:
    return kit.string("Lets anybody read the game, as `?watch_code=`.", "ouvtkl2cpmdq5x3zj7yw4hbe")


class NewGame(rule_schemas.RulesRequest):
    seats = kit.whole(
        "Two face each other; three are yours and the next two.", 2, 2, 4, load_default=4
    )
    color = kit.one_of("Your color.", COLORS, load_default="red")
    visibility = kit.one_of("Who may see and join it.", VISIBILITIES, load_default="private")
    room = kit.words("A label for lists and champions.", "lagos-lounge", limits.ROOM_CHARS)
    auto_play = kit.flag("Let the server play forced moves.", True, load_default=True)
    turn_seconds = kit.whole(
        "The time for each choice; 0 for no clock.",
        3600,
        0,
        limits.TURN_SECONDS,
        load_default=86_400,
    )
    grace_turns = kit.whole(
        f"{_GRACE} By default 2, or 0 with a clock of ten minutes or less.",
        2,
        0,
        limits.GRACE_TURNS,
    )
    entropy = _entropy()
    dice_secret = kit.matching(
        "Makes a repeatable practice game, which counts for nothing.",
        "5e" * 32,
        "[0-9a-fA-F]{64}",
        "64 hex digits",
    )
    example = {"preset": "naija", "seats": 2}


class Joining(Request):
    invite_code = kit.words(
        "Needed for a private game, unless you are invited.", _INVITE_CODE, limits.LABEL_CHARS
    )
    color = kit.one_of("By default the first open one.", COLORS, example="yellow")
    entropy = _entropy()


class Starting(Request):
    fill = kit.flag(
        "Give empty seats to house players, or else drop them.", True, load_default=True
    )
    house = kit.several(
        "The house players to seat, in color order. The server picks any more that are needed.",
        kit.one_of("A house player's id.", list(HOUSE_PLAYERS)),
        0,
        3,
        example=["baba-ludo"],
    )


class Moving(Request):
    version = kit.whole("The game's version as you last saw it.", 12, 0, MAX_SEQ, required=True)
    moves = kit.several(
        "One or two moves of the throw in hand, played all or not at all.",
        fields.Nested(rule_schemas.Choice),
        1,
        2,
        required=True,
    )


class Rematching(Request):
    entropy = _entropy()


class Seat(Reply):
    color = kit.color("The seat's color.")
    status = kit.open_set("Who plays it.", SEAT_STATUSES)
    player = kit.nested("Null while the seat is open.", Player, null=True)
    covered_by = kit.string("While away: a house player's id.", "bros-emeka", optional=True)


class TurnSummary(Reply):
    color = kit.color("Who is to move.")
    player_id = kit.string("Whose seat that is.", ADA_ID, null=True)
    faces = kit.integers("The throw.", [6, 4])
    dice = kit.integers("What is left of it, in the same order.", [4])
    deadline = kit.moment("Null with no clock, or while the game is paused.", DEADLINE, null=True)


class Turn(TurnSummary):
    legal_moves = kit.array(
        "Never empty. By die, then piece. A client needs no rules of its own.",
        rule_schemas.Move,
        example=[rule_schemas.CAPTURE_EXAMPLE, rule_schemas.STEP_EXAMPLE],
    )


class Result(Reply):
    winner = kit.color("Null if nobody won.", null=True)
    reason = kit.open_set("How it ended.", FINISH_REASONS)


class GameSummary(Reply):
    """A game without `rules`, `pieces` and `legal_moves`."""

    id = kit.string("The game's id.", GAME_ID)
    version = kit.integer("The `seq` of its last event.", 12)
    status = kit.open_set("Where it stands.", STATUSES, example="playing")
    visibility = kit.open_set("Who may read it.", VISIBILITIES)
    host_id = kit.string("Who created it. Null for an import.", ADA_ID, null=True)
    room = kit.string("Its label for lists and champions.", None, null=True)
    preset = kit.open_set("The rules that it started from.", list(PRESETS))
    modified = kit.boolean("Whether its rules differ from the preset's.", False)
    auto_play = kit.boolean("Whether the server plays forced moves.", True)
    turn_seconds = kit.integer("The time for each choice; 0 for no clock.", 86_400)
    grace_turns = kit.integer(_GRACE, 2)
    practice = kit.boolean("Whether its creator chose the dice secret.", False)
    imported = kit.boolean("Whether it came from a record.", False)
    seats = kit.array("In color order.", Seat, example=_SEATS_EXAMPLE)
    turn = kit.nested("Null unless a move is due.", TurnSummary, null=True, example=...)
    result = kit.nested("Null until it is finished.", Result, null=True)
    dice_commitment = kit.string("The SHA-256 of the dice secret, in hex.", "9c" * 32, null=True)
    dice_secret = kit.string("Null until the end, except in practice.", None, null=True)
    created_at = kit.moment("When it was created or imported.", "2027-01-01T09:00:00.000Z")
    updated_at = kit.moment("When it last changed.")


class Game(GameSummary):
    """The same for every reader. It changes only with `version`, or a player's name."""

    rules = kit.nested("The rules in force.", rule_schemas.Rules)
    pieces = kit.nested("Where the pieces are.", rule_schemas.Pieces)
    turn = kit.nested("Null unless a move is due.", Turn, null=True, example=...)


class GameUpdate(Game):
    """A game, with the events that were asked for."""

    events = kit.array("With `after`: the events since.", Event, optional=True)
    has_more = kit.boolean("With `after`: ask again from the last `seq`.", False, optional=True)


class ChangedGame(Game):
    """A game as a command left it."""

    events = kit.array("For a move, all after the `version` sent; otherwise those added.", Event)


class CreatedGame(ChangedGame):
    """A new game, with its two codes."""

    invite_code = invite_code()
    watch_code = watch_code()


class ChangedGames(Page):
    items = kit.array("Each game in which a seat was taken back.", ChangedGame)
