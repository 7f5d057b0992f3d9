"""Routes that export, check and import games as records."""

from collections.abc import Iterator

from flask import Response, request

from ludo_api import limits
from ludo_api.errors import Refusal
from ludo_api.game import results
from ludo_api.records.parse import Checked
from ludo_api.service import exports, records
from ludo_api.service.games.game import Game
from ludo_api.service.games.load import read_game
from ludo_api.text import quoted
from ludo_api.web import bodies, current, etags
from ludo_api.web.auth import Access, authenticate
from ludo_api.web.blueprint import LOCATION, TEXT, Blueprint, Json, refuses
from ludo_api.web.etags import conditional
from ludo_api.web.idempotency import idempotency_key, idempotent
from ludo_api.web.schemas import games
from ludo_api.web.schemas import records as schemas

blp = Blueprint("records", __name__, tag="Histories")


NDJSON = "application/x-ndjson"
_RECORD_TYPES = ("", "application/json", NDJSON, "application/octet-stream", bodies.CURL_TYPE)
_takes_a_record = blp.doc(
    requestBody={
        "required": True,
        "content": {
            "application/json": {"schema": schemas.GameRecord},
            "text/plain": {"schema": TEXT},
        },
    }
)


@blp.get("/v1/games/<id:game_id>/record")
@authenticate(Access.READER, cost=2)
@blp.arguments(schemas.RecordQuery, location="query")
@conditional
@blp.response(200, schemas.GameRecord, description="The record.")
@blp.alt_response(200, schema=TEXT, content_type="text/plain", description="The record.")
def get_record(query: Json, game_id: str) -> Response:
    """Export a game.

    The game so far in one file, which `ludo-api check` verifies with no server. It holds the dice
    secret once the game has ended.
    """
    ctx = current.ctx()
    game = read_game(ctx, game_id, current.reader(query))
    if query["format"] == "text":
        return game_file(game, records.text_record(ctx, game), "text/plain; charset=utf-8", ".txt")
    return game_file(game, records.json_record(ctx, game), "application/json", ".json")


@blp.post("/v1/records/verify")
@authenticate(Access.READER, cost=10)
@blp.arguments(schemas.VerifyQuery, location="query")
@_takes_a_record
@blp.response(200, schemas.Verdict, description="The record is valid.")
@refuses("invalid_record")
def verify_record(query: Json) -> Json:
    """Check a record.

    Send either form as the body, up to 4 MiB and 20,000 events. It is played through the rules
    and, where it has the secret, the dice. Nothing is stored.

    A refusal names the first fault by `line` or `seq`, and its `rule`.
    """
    checked = _checked_body()
    state = checked.state
    return {
        "valid": True,
        "dice_verified": checked.dice_verified,
        **records.compare(current.ctx(), checked, current.reader(query))._asdict(),
        "status": state.status,
        "result": results.as_json(state),
        "event_count": state.version,
        "throw_count": state.throw_count,
        **({"record": records.as_bytes(checked)} if "include" in query else {}),
    }


@blp.post("/v1/records")
@authenticate(Access.PLAYER, cost=10)
@_takes_a_record
@idempotent
@blp.response(201, games.Game, description="The imported game.", headers=LOCATION)
@refuses("invalid_record")
def import_record() -> tuple[Game, dict[str, str]]:
    """Import a record.

    It is checked as by `verify_record`, and stored as a finished game with a new id: `unfinished`
    if it stops short. The game is private to you, links to no account and counts for nothing.
    """
    checked = _checked_body()
    key = idempotency_key(lambda: etags.digest(records.as_bytes(checked)))
    game = records.import_record(current.ctx(), current.player_id(), checked, key)
    return game, {"Location": f"/v1/games/{game.keys.game_id}"}


@blp.get("/v1/me/export")
@authenticate(Access.PLAYER, cost=100)
@blp.response(
    200,
    TEXT,
    content_type=NDJSON,
    description="One `GameRecord` to a line.",
    example=schemas.EXPORT_EXAMPLE,
)
def export_games() -> Response:
    """Export all your games.

    Unfinished games come first, then the rest, last ended first; imports are among them. The
    answer is streamed, so a failure part way shows as a broken connection. The line of a game
    that is damaged on the server has `game_id` and `missing`, which says so, and no `events`.
    """
    return export_file(exports.of_player(current.ctx(), current.player_id()))


def export_file(lines: Iterator[bytes]) -> Response:
    """A response that streams records, and that a browser saves."""
    headers = {
        "Cache-Control": "private, no-store",
        "Content-Disposition": 'attachment; filename="ludo-games.ndjson"',
    }
    return Response(lines, 200, headers, content_type=NDJSON)


def game_file(game: Game, body: str | bytes, content_type: str, ending: str) -> Response:
    """A response that a browser saves under the game's id and `ending`."""
    name = {"Content-Disposition": f'inline; filename="ludo-{game.keys.game_id}{ending}"'}
    headers = etags.cache_control(game.state.settings.visibility) | name
    return Response(body, 200, headers, content_type=content_type)


def _checked_body() -> Checked:
    data = bodies.read_large(request, limits.RECORD_BYTES)
    media_type, charset = request.mimetype, bodies.charset(request)
    if media_type not in _RECORD_TYPES and not media_type.startswith("text/"):
        detail = "Send the file itself as the body, as application/json or text/plain"
        raise Refusal("unsupported_media_type", f"{detail}, not as {quoted(media_type)}.")
    try:
        return records.check(current.ctx(), data, charset)
    except Refusal as refusal:
        if media_type == bodies.CURL_TYPE and refusal.extra.get("line") == 1 and b"\n" not in data:
            refusal.detail += " curl's -d drops line ends: send the file with --data-binary."
        raise
