"""Players' tokens."""

from marshmallow import fields

from ludo_api.web.schemas.base import TIME, Page, Reply, Request, doc
from ludo_api.web.schemas.fields import StrictBoolean, Timestamp
from ludo_api.web.schemas.players import TOKEN, token_label


class TokenRequest(Request):
    label = token_label()
    replace_oldest = StrictBoolean(
        load_default=False,
        metadata=doc(
            "At the limit, revoke your oldest token to make room. Never the one that is calling.",
            False,
        ),
    )


class Token(Reply):
    id = fields.String(
        metadata=doc("Names the token when revoking it.", "t7hd2wq5nxk3mbz6cfyr4vje")
    )
    label = fields.String(allow_none=True, metadata=doc("Which device it is for.", "Tablet"))
    created_at = Timestamp(metadata=doc("When it was made.", TIME))
    current = fields.Boolean(metadata=doc("Whether this request was made with it.", False))


class IssuedToken(Token):
    token = fields.String(metadata=doc("Shown only here.", TOKEN))


class TokenPage(Page):
    items = fields.List(fields.Nested(Token), metadata=doc("Oldest first."))
