"""Reading a request's body, query and headers: generously, but refusing what could be misread."""

import codecs
import hashlib
import re
import threading
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl
from wsgiref.types import InputStream, WSGIEnvironment

import gevent
import orjson
from flask import Response, after_this_request
from marshmallow import Schema, ValidationError, missing
from werkzeug.http import parse_options_header

from ludo_api import limits
from ludo_api.errors import Refusal, invalid
from ludo_api.records.record import sentence
from ludo_api.service.concurrency import RETRY_AFTER_SECONDS
from ludo_api.service.idempotency import IdempotencyKey
from ludo_api.strict_json import Unreadable, decode_text, parse_json
from ludo_api.text import quoted
from ludo_api.web.schemas.kit import nearest

# curl and fetch label a JSON body with the last two unless they are told otherwise.
_JSON_TYPES = ("", "application/json", "application/x-www-form-urlencoded", "text/plain")
_CHARSETS = re.compile(r"utf-.*|ascii|iso8859-\d+|cp125\d")
_MOST_ERRORS = 20

# What a process holds of large bodies at once. Each body's first piece needs no room.
LARGE_BODIES_BYTES = 64 * 1024 * 1024
_PIECE_BYTES = limits.BODY_BYTES + 1
_ROOM = threading.Semaphore(LARGE_BODIES_BYTES // _PIECE_BYTES)


def body_bytes(environ: WSGIEnvironment, most_bytes: int) -> bytes:
    declared = environ.get("CONTENT_LENGTH") or ""
    if not re.fullmatch("[0-9]*", declared):
        raise Refusal("malformed_request", "Content-Length must be a number.")
    if len(declared) > 18 or int(declared or 0) > most_bytes:
        raise _too_large(most_bytes)
    wanted = int(declared) if declared else most_bytes + 1
    data = _read(environ, wanted) if declared or "HTTP_TRANSFER_ENCODING" in environ else b""
    if len(data) > most_bytes:
        raise _too_large(most_bytes)
    if declared and len(data) < wanted:
        raise Refusal("malformed_request", "The body is shorter than its Content-Length.")
    if data and environ.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity":
        raise Refusal("unsupported_media_type", "Send the body with no Content-Encoding.")
    return data


def content_type(environ: WSGIEnvironment) -> tuple[str, str | None]:
    """The media type in lower case, and the charset if one is named."""
    media_type, options = parse_options_header(environ.get("CONTENT_TYPE"))
    named = options.get("charset")
    try:
        charset = codecs.lookup(named).name if named else None
    except (LookupError, ValueError):
        charset = "unknown"
    if charset and not _CHARSETS.fullmatch(charset):
        raise Refusal("unsupported_media_type", f"Send UTF-8, not the charset {quoted(named)}.")
    return media_type.lower(), charset


def json_body(environ: WSGIEnvironment) -> Any:
    """No body at all reads as an empty object."""
    data = body_bytes(environ, limits.BODY_BYTES)
    if not data:
        return {}
    media_type, charset = content_type(environ)
    if media_type not in _JSON_TYPES and not media_type.endswith("+json"):
        detail = f"Send JSON as application/json, not as {quoted(media_type)}."
        raise Refusal("unsupported_media_type", detail)
    try:
        text = decode_text(data, charset)
        parsed = parse_json(text) if text.strip() else None
    except Unreadable as error:
        raise Refusal("malformed_request", sentence(error)) from None
    return {} if parsed is None else parsed


def query(environ: WSGIEnvironment, schema: Schema) -> dict[str, Any]:
    """Unknown parameters pass, as caches and links add their own, unless one looks like a slip."""
    given: dict[str, str] = {}
    text = environ.get("QUERY_STRING", "").encode("latin-1").decode(errors="surrogateescape")
    for name, value in parse_qsl(text, errors="surrogateescape") if text else ():
        if name in given:
            raise invalid(f"/{name}", f"{name} is given twice. Give it once.")
        if name in schema.fields:
            given[name] = value
        elif near := nearest(name, schema.fields, 0.8):
            detail = f"{quoted(name)} is not a parameter. Did you mean {near}?"
            raise invalid(_pointer([name]), detail)
    if not given:
        return {
            n: f.load_default for n, f in schema.fields.items() if f.load_default is not missing
        }
    return load(schema, given)


def load(schema: Schema, data: object) -> dict[str, Any]:
    try:
        loaded: dict[str, Any] = schema.load(data)  # type: ignore[arg-type]
    except ValidationError as error:
        errors = list(_field_errors(error.messages, []))[:_MOST_ERRORS]
        detail = " ".join(each["detail"] for each in errors[:3])
        raise Refusal("invalid_request", detail, errors=errors) from None
    return loaded


def bearer(environ: WSGIEnvironment) -> str | None:
    header = environ.get("HTTP_AUTHORIZATION", "")
    if not header:
        return None
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise Refusal("unauthenticated", "Send your token as `Authorization: Bearer TOKEN`.")
    return str(token.strip())


def keyed(environ: WSGIEnvironment, caller_id: str, body: object) -> IdempotencyKey | None:
    """`body` is the parsed one, so that spacing and the order of keys do not matter."""
    key = environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is None:
        return None
    key = key.strip()
    if len(key) >= 2 and key[0] == key[-1] == '"':
        key = re.sub(r'\\(["\\])', r"\1", key[1:-1])
    if not 1 <= len(key) <= limits.IDEMPOTENCY_KEY_CHARS or re.search("[\x00-\x1f\x7f]", key):
        detail = (
            f"Idempotency-Key must be 1 to {limits.IDEMPOTENCY_KEY_CHARS} printable characters."
        )
        raise invalid("/Idempotency-Key", detail)
    request = orjson.dumps([environ["PATH_INFO"], body], option=orjson.OPT_SORT_KEYS)
    return IdempotencyKey(caller_id, key, hashlib.blake2b(request, digest_size=12).hexdigest())


def _read(environ: WSGIEnvironment, count: int) -> bytes:
    try:
        with gevent.Timeout(limits.BODY_SECONDS, TimeoutError):
            return b"".join(_pieces(environ["wsgi.input"], count))
    except (Refusal, MemoryError):
        raise
    except TimeoutError:
        detail = f"The body did not arrive within {limits.BODY_SECONDS} seconds."
    except Exception:  # Each server has errors of its own for a broken chunk.
        detail = "The body broke off, or its chunks are malformed."
    raise Refusal("malformed_request", detail)


def _pieces(stream: InputStream, count: int) -> Iterator[bytes]:
    """Room is taken as bytes arrive, so that merely announcing a size keeps nobody out."""
    while count and (piece := stream.read(min(count, _PIECE_BYTES))):
        yield piece
        count -= len(piece)
        if count and len(piece) == _PIECE_BYTES:
            _take_room()


def _take_room() -> None:
    if not _ROOM.acquire(blocking=False):
        detail = "The server is busy with other large records. Try again shortly."
        raise Refusal("unavailable", detail, retry_after=RETRY_AFTER_SECONDS)

    @after_this_request
    def give_back(response: Response) -> Response:
        _ROOM.release()
        return response


def _too_large(most_bytes: int) -> Refusal:
    return Refusal("too_large", f"The body may be at most {most_bytes // 1024:,} KiB.")


def _field_errors(messages: Any, path: list[str]) -> Iterator[dict[str, str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _field_errors(inner, path if name == "_schema" else [*path, str(name)])
        return
    where = ".".join(p if re.fullmatch(r"\w{1,40}", p) else quoted(p) for p in path) or "The body"
    for message in messages:
        end = "" if message.endswith("?") else "."
        yield {"pointer": _pointer(path), "detail": f"{where} {message}{end}"}


def _pointer(path: list[str]) -> str:
    pointer = "".join("/" + part[:200].replace("~", "~0").replace("/", "~1") for part in path)
    return pointer.encode(errors="replace").decode()
