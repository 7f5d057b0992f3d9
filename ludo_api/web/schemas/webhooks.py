"""Webhooks, their deliveries, and the body that a receiver gets."""

from marshmallow import fields

from ludo_api import limits
from ludo_api.game.notices import NOTICE_TYPES
from ludo_api.service.webhooks import TEST_TYPE
from ludo_api.web.schemas import kit
from ludo_api.web.schemas.games import DEADLINE, GAME_ID
from ludo_api.web.schemas.kit import Reply, Request
from ludo_api.web.schemas.players import ADA_ID
from ludo_api.web.schemas.queries import Page

TYPES = {
    "turn.started": "Play stopped for the player's choice, and not through their own request",
    "turn.expiring": "A fifth of the player's clock is left",
    "seat.covered": "The house took over the player's seat",
    "invitation.received": "The player was invited to a game",
    "game.started": "A game of the player's started",
    "game.finished": "A game of the player's finished",
    "game.cancelled": "A game of the player's was cancelled before it started",
    TEST_TYPE: "The webhook's owner asked for a test",
}
DELIVERY_STATUSES = {
    "pending": "it is still to be sent, or sent again",
    "delivered": "the receiver answered 2xx",
    "failed": "no further attempt will be made",
}
_URL = "https://example.com/ludo"


class NewWebhook(Request):
    url = kit.words("Where to POST, on a public address.", _URL, limits.URL_CHARS, required=True)
    types = kit.several(
        "What to hear of. By default everything, later types too.",
        kit.one_of("A type.", NOTICE_TYPES),
        1,
        4 * len(NOTICE_TYPES),
        example=["turn.started"],
    )


class Webhook(Reply):
    id = kit.string("The webhook's id.", "h4wq7zn2kx5tbd3mrj6cyfve")
    url = kit.string("Where deliveries go.", _URL)
    types = kit.array("What it hears of.", fields.String(), example=["turn.started"])
    disabled = kit.boolean("True once its receiver has answered 410.", False)
    created_at = kit.moment("When it was registered.")


class CreatedWebhook(Webhook):
    secret = kit.string("Verifies deliveries. It is shown only here.", "whsec_" + "Zm9v" * 8)


class WebhookPage(Page):
    items = kit.array("Oldest first.", Webhook)


class NoticeData(Reply):
    player_id = kit.string("Whom it concerns. Null in an application's test.", ADA_ID, null=True)
    external_id = kit.string("The application's id for that player.", "chat:1042", null=True)
    game_id = kit.string("The game. Null in a test.", GAME_ID, null=True)
    version = kit.integer("The game's version then. Read the game for the rest.", 12, null=True)
    color = kit.color("The player's color, if they have one.", null=True)
    deadline = kit.moment("The deadline that is running, or was missed.", DEADLINE, null=True)


class Notice(Reply):
    """What a receiver is sent."""

    type = kit.open_set("What happened.", TYPES)
    timestamp = kit.moment("When it happened. The same on every attempt.")
    data = kit.nested("To whom, and where.", NoticeData)


class Delivery(Reply):
    id = kit.string("The `webhook-id` header of every attempt.", "msg_d5kx2wq7zt3nbm6rhj4cyfve")
    type = kit.open_set("What it tells of.", list(TYPES))
    status = kit.open_set("How it has gone.", DELIVERY_STATUSES)
    attempts = kit.integer("How many have begun.", 0)
    created_at = kit.moment("When it was queued.")
    next_attempt_at = kit.moment("Null once it is settled.", null=True)
    last_status = kit.integer("The receiver's last HTTP status, if any.", None, null=True)
    last_error = kit.string("Why the last attempt failed.", None, null=True)
    body = kit.nested("What is sent.", Notice)


class DeliveryPage(Page):
    items = kit.array("Newest first.", Delivery)
