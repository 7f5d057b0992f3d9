"""Players, their accounts and their tokens."""

from ludo_api import limits
from ludo_api.web.schemas import kit
from ludo_api.web.schemas.kit import Reply, Request
from ludo_api.web.schemas.queries import Page

ADA_ID = "k5qfm2xw7tbn3rjd6yvhc4ze"
_TOKEN = "ludo_" + "3f9a" * 12
_RECOVERY_CODE = "7K2M-Q9XD-4TBW-HN63-R8CF-5ZVJ"


def _name() -> kit.Field:
    about = "In any script. Names need not be unique."
    return kit.words(about, "Ada", limits.NAME_CHARS, required=True)


def _label() -> kit.Field:
    return kit.words("Which device the token is for.", "Tablet", limits.LABEL_CHARS)


class NewPlayer(Request):
    name = _name()
    external_id = kit.words(
        "Only with an application key: the application's own id for this person.",
        "chat:1042",
        limits.EXTERNAL_ID_CHARS,
    )
    example = {"name": "Ada"}


class NewName(Request):
    name = _name()


class NewToken(Request):
    label = _label()


class Recovery(Request):
    recovery_code = kit.words(
        "As given on registering. Letter case, spaces and dashes do not matter.",
        _RECOVERY_CODE,
        limits.LABEL_CHARS,
        required=True,
    )
    revoke_others = kit.flag("Revoke every earlier token.", True, load_default=False)
    label = _label()


class Player(Reply):
    id = kit.string("Null only in an imported game.", ADA_ID, null=True)
    name = kit.string("Written by the player: escape it wherever you show it.", "Ada")
    house = kit.boolean("Whether the server plays this player.", False)


class Account(Player):
    id = kit.string("The player's id.", ADA_ID)
    external_id = kit.string("The application's id for this person, if any.", None, null=True)


class Credentials(Account):
    token = kit.string("Send it as `Authorization: Bearer`. It is shown only here.", _TOKEN)
    recovery_code = kit.string("Gets a new token if this one is lost.", _RECOVERY_CODE)


class Profile(Player):
    id = kit.string("The player's id.", ADA_ID)
    games_played = kit.integer("Finished games, apart from practice and imports.", 12)
    games_won = kit.integer("How many of those the player won.", 5)


class HousePlayer(Reply):
    id = kit.string("Name it in `house` when you start a game.", "baba-ludo")
    name = kit.string("The house player's name.", "Baba Ludo")
    house = kit.boolean("Always true.", True)
    description = kit.string("How it plays.", "The master of the house.")


class HousePlayerPage(Page):
    items = kit.array("Weakest first.", HousePlayer)


class Token(Reply):
    id = kit.string("Names the token when revoking it.", "t7hd2wq5nxk3mbz6cfyr4vje")
    label = kit.string("Which device it is for.", "Tablet", null=True)
    created_at = kit.moment("When it was made.")
    current = kit.boolean("Whether this request was made with it.", False)


class IssuedToken(Token):
    token = kit.string("Shown only here.", _TOKEN)


class TokenPage(Page):
    items = kit.array("Oldest first.", Token)
