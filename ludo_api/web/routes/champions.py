"""The route for the champions board."""

from ludo_api.service import champions
from ludo_api.web import current
from ludo_api.web.auth import Access, authenticate
from ludo_api.web.blueprint import Blueprint, Json
from ludo_api.web.etags import conditional
from ludo_api.web.schemas import champions as schemas

blp = Blueprint("champions", __name__, tag="Lounge")


@blp.get("/v1/champions")
@authenticate(Access.ANYBODY)
@blp.arguments(schemas.ChampionsQuery, location="query")
@conditional
@blp.response(200, schemas.Champions, description="The day's winners.")
def list_champions(query: Json) -> Json:
    """List a day's champions.

    A win counts if two or more people started the game, it is neither practice nor imported, the
    winner is a person who is present, and it came by `all_home` or after at least 40 throws.
    """
    return board(query)


def board(query: Json, application_id: str | None = None) -> Json:
    """The champions that a query asks for, among everybody or one application's players."""
    ctx = current.ctx()
    day = query.get("date") or champions.today(ctx)
    page = champions.of_day(ctx, day, query.get("room"), query["paging"], application_id)
    return page._asdict() | {"date": day, "timezone": ctx.settings.timezone}
