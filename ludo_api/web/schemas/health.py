"""The answer of a probe."""

from marshmallow import fields

from ludo_api.web.schemas.base import Reply, doc


class Health(Reply):
    status = fields.String(metadata=doc("Always `ok`.", "ok"))
