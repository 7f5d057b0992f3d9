"""Routes that export, check, import, picture and review games."""

import zlib
from collections.abc import Iterator

from flask import Response

from ludo_api import limits
from ludo_api.errors import Refusal
from ludo_api.records.parse import Checked
from ludo_api.records.render.picture import draw_svg
from ludo_api.service import records, reviews
from ludo_api.service.games.game import Game
from ludo_api.service.games.load import game_as_of, read_game
from ludo_api.text import quoted
from ludo_api.web import etags, intake, replies, shapes
from ludo_api.web.operations import Access, Call, Media, Resource, answer
from ludo_api.web.replies import json_reply
from ludo_api.web.schemas import games
from ludo_api.web.schemas import records as schemas
from ludo_api.web.schemas.queries import WatchQuery

resource = Resource("Histories", "Games as files: to keep, check, import, picture and review.")

_CURL_TYPE = "application/x-www-form-urlencoded"
_RECORD_TYPES = ("", "application/json", "application/x-ndjson", "application/octet-stream")
_NDJSON, _SVG = "application/x-ndjson", "image/svg+xml"
_EITHER_FORM = (schemas.Record, Media("text/plain"))
_GZIP_CONTAINER = 16 + zlib.MAX_WBITS


@resource.route(
    "GET /v1/games/{game_id}/record",
    Access.READER,
    {200: answer("The record.", *_EITHER_FORM)},
    query=schemas.RecordQuery,
    tagged=True,
    cost=2,
)
def get_record(call: Call, game_id: str) -> Response:
    """Export a game.

    The game so far in one file, which `ludo-api check` verifies with no server. It holds the dice
    secret once the game has ended.
    """
    game = read_game(call.ctx, game_id, call.reader)
    if call.query["format"] == "text":
        text = records.text_record(call.ctx, game)
        return _file(game, text, "text/plain; charset=utf-8", ".txt")
    return _file(game, records.json_record(call.ctx, game), "application/json", ".json")


@resource.route(
    "POST /v1/records/verify",
    Access.READER,
    {200: answer("The record is valid.", schemas.Verdict)},
    query=schemas.VerifyQuery,
    raw_body=_EITHER_FORM,
    refusals=["invalid_record"],
    cost=10,
)
def verify_record(call: Call) -> Response:
    """Check a record.

    Send either form as the body, up to 4 MiB and 20,000 events. It is played through the rules
    and, where it has the secret, the dice. Nothing is stored.

    A refusal names the first fault by `line` or `seq`, and its `rule`.
    """
    checked = _checked(call)
    state = checked.state
    verdict = {
        "valid": True,
        "dice_verified": checked.dice_verified,
        **records.compare(call.ctx, checked, call.reader)._asdict(),
        "status": state.status,
        "result": state.result._asdict() if state.result else None,
        "event_count": state.version,
        "throw_count": state.throw_count,
    }
    if "include" in call.query:
        verdict["record"] = records.as_json(checked)
    return json_reply(verdict)


@resource.route(
    "POST /v1/records",
    Access.PLAYER,
    {201: answer("The imported game.", games.Game, headers=["Location"])},
    raw_body=_EITHER_FORM,
    keyed=True,
    refusals=["invalid_record"],
    cost=10,
)
def import_record(call: Call) -> Response:
    """Import a record.

    It is checked as by `verify_record`, and stored as a finished game with a new id: `unfinished`
    if it stops short. The game is private to you, links to no account and counts for nothing.
    """
    checked = _checked(call)
    if "HTTP_IDEMPOTENCY_KEY" in call.environ:
        parsed = replies.digest(records.as_bytes(checked))
        call.keyed = intake.keyed(call.environ, call.player_id, parsed)
    game = records.import_record(call.ctx, call.player_id, checked, call.keyed)
    return json_reply(shapes.whole_game(game), 201, {"Location": f"/v1/games/{game.keys.game_id}"})


@resource.route(
    "GET /v1/me/export",
    Access.PLAYER,
    {200: answer("One `Record` to a line.", Media(_NDJSON, schemas.EXPORT_EXAMPLE))},
    cost=100,
)
def export_games(call: Call) -> Response:
    """Export all your games.

    Unfinished games come first, then the rest, last ended first; imports are among them. The
    answer is streamed, so a failure part way shows as a broken connection.
    """
    chunks = records.export(call.ctx, call.player_id)
    headers = {
        "Cache-Control": "private, no-store",
        "Content-Disposition": 'attachment; filename="ludo-games.ndjson"',
    }
    if replies.accepts_gzip(call.environ):
        chunks, headers["Content-Encoding"] = _gzipped(chunks), "gzip"
    return Response(chunks, 200, headers, content_type=_NDJSON)


@resource.route(
    "GET /v1/games/{game_id}/board.svg",
    Access.READER,
    {200: answer("The picture.", Media(_SVG, schemas.PICTURE_EXAMPLE))},
    query=schemas.PictureQuery,
    tagged=True,
    cost=2,
)
def get_board_picture(call: Call, game_id: str) -> Response:
    """Draw a game's board.

    The pieces, the names, the last move and the dice in hand. For an `img` tag, which sends no
    token, pass a private game's `watch_code`.
    """
    game = read_game(call.ctx, game_id, call.reader)
    game = game_as_of(call.ctx, game, call.query.get("at", game.state.version))
    return _file(game, draw_svg(records.scene(call.ctx, game)), _SVG, ".svg")


@resource.route(
    "GET /v1/games/{game_id}/review",
    Access.READER,
    {200: answer("The review.", schemas.Review)},
    query=WatchQuery,
    tagged=True,
    refusals=["game_not_finished"],
    cost=10,
)
def get_review(call: Call, game_id: str) -> Response:
    """Review an ended game.

    Each color's chance of winning after every throw, each player's luck and cost of mistakes, and
    the turning points. The first request computes it, which may take a few seconds.
    """
    game = read_game(call.ctx, game_id, call.reader)
    return _file(game, reviews.review(call.ctx, game), "application/json", "-review.json")


def _file(game: Game, body: str | bytes, content_type: str, ending: str) -> Response:
    headers = {
        "Cache-Control": etags.caching(game.state.settings.visibility),
        "Content-Disposition": f'inline; filename="ludo-{game.keys.game_id}{ending}"',
    }
    return Response(body, 200, headers, content_type=content_type)


def _checked(call: Call) -> Checked:
    data = intake.body_bytes(call.environ, limits.RECORD_BYTES)
    media_type, charset = intake.content_type(call.environ)
    if media_type not in (*_RECORD_TYPES, _CURL_TYPE) and not media_type.startswith("text/"):
        detail = "Send the file itself as the body, as application/json or text/plain"
        raise Refusal("unsupported_media_type", f"{detail}, not as {quoted(media_type)}.")
    try:
        return records.check(call.ctx, data, charset)
    except Refusal as refusal:
        if media_type == _CURL_TYPE and refusal.extra.get("line") == 1 and b"\n" not in data:
            refusal.detail += " curl's -d drops line ends: send the file with --data-binary."
        raise


def _gzipped(chunks: Iterator[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(replies.GZIP_LEVEL, wbits=_GZIP_CONTAINER)
    yield from filter(None, map(packer.compress, chunks))
    yield packer.flush()
