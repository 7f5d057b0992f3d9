"""Finding a table by its code."""

from typing import Any

from marshmallow import ValidationError, post_load

from ludo_api import limits
from ludo_api.service import codes
from ludo_api.web.schemas import games
from ludo_api.web.schemas.base import Request, doc
from ludo_api.web.schemas.fields import Text


class TableSearch(Request):
    code = Text(
        limits.LABEL_CHARS,
        required=True,
        metadata=doc(
            "A `table_code` in any case, with or without spaces and hyphens. O reads as 0, and I "
            "and L as 1.",
            games.TABLE_CODE,
        ),
    )

    @post_load
    def as_issued(self, body: dict[str, str], **_: Any) -> dict[str, str]:
        try:
            return {"code": codes.table_code(body["code"])}
        except ValueError as error:
            raise ValidationError(str(error), "code") from None


class FoundTable(games.Game):
    """A game that waits, with the code that gives a seat at it."""

    invite_code = games.invite_code()
    table_code = games.table_code()

    def dump(self, obj: Any, *, many: bool | None = None) -> dict[str, Any]:
        found = {"invite_code": obj.keys.invite_code, "table_code": obj.table_code}
        return super().dump(obj) | found
