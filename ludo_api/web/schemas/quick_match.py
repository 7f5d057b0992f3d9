"""Asking for a quick match."""

from ludo_api import limits
from ludo_api.engine import PRESETS
from ludo_api.web.schemas import commands
from ludo_api.web.schemas.base import Request, doc
from ludo_api.web.schemas.events import PACES
from ludo_api.web.schemas.fields import OneOf, WholeNumber


class Matching(Request):
    preset = OneOf(list(PRESETS), load_default="naija", metadata=doc("The rules."))
    seats = WholeNumber(2, 4, metadata=doc("By default the fewest that the preset allows.", 2))
    pace = OneOf(PACES, load_default="live", metadata=doc("How fast it is played."))
    house_after_seconds = WholeNumber(
        0,
        limits.WAITING_DAYS * 86_400,
        metadata=doc(
            "If you open the table: when house players take its empty seats, or 0 for never. By "
            "default 30 for `live`, and never for `daily`.",
            30,
        ),
    )
    entropy = commands.entropy()
    example = {"preset": "naija", "pace": "live"}
