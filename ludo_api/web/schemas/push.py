"""Push subscriptions, and the key that a browser subscribes with."""

from marshmallow import fields

from ludo_api import limits
from ludo_api.web.schemas.base import TIME, Page, Reply, Request, doc
from ludo_api.web.schemas.fields import Text, Timestamp

_ENDPOINT = "https://push.example.com/send/dG9rZW4"
_PUBLIC_KEY = (
    "BBTrWqpENww98vvHgwME1a-g_E-BPHGVyfzdFP-v5tAnfwV3y9U02WXykq40hqPp1cYtkInpq_3BcT4CId2m2fk"
)
_KEYS = {"p256dh": _PUBLIC_KEY, "auth": "bHVkbyBhdXRoIHNlY3JldA"}
_KEY_CHARS = 100


class PushKey(Reply):
    public_key = fields.String(
        metadata=doc("The `applicationServerKey`: a P-256 point in base64url.", _PUBLIC_KEY)
    )


class PushKeys(Request):
    p256dh = Text(
        _KEY_CHARS, required=True, metadata=doc("The browser's public key.", _KEYS["p256dh"])
    )
    auth = Text(_KEY_CHARS, required=True, metadata=doc("Its secret of 16 bytes.", _KEYS["auth"]))


class PushSubscriptionRequest(Request):
    """What a browser's `PushSubscription.toJSON()` gives."""

    example = {"endpoint": _ENDPOINT, "keys": _KEYS}

    endpoint = Text(
        limits.URL_CHARS,
        required=True,
        metadata=doc("The push service's https URL, on a public address.", _ENDPOINT),
    )
    keys = fields.Nested(PushKeys, required=True, metadata=doc("Both in base64url."))
    expirationTime = fields.Float(
        metadata=doc("It is not used: the push service says when a subscription has ended.")
    )


class PushSubscription(Reply):
    id = fields.String(metadata=doc("The subscription's id.", "p6wq2zn7kx3tbd5mrj4cyfve"))
    endpoint = fields.String(attribute="url", metadata=doc("Where messages go.", _ENDPOINT))
    token_id = fields.String(
        metadata=doc("The token that it ends with.", "t7hd2wq5nxk3mbz6cfyr4vje")
    )
    created_at = Timestamp(metadata=doc("When it was made.", TIME))


class PushSubscriptionPage(Page):
    items = fields.List(fields.Nested(PushSubscription), metadata=doc("Oldest first."))
