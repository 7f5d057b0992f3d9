"""Making responses: JSON, problems, entity tags and compression."""

import gzip
import hashlib
import re
from collections.abc import Mapping
from wsgiref.types import WSGIEnvironment

import orjson
from flask import Response

from ludo_api.errors import KINDS, Refusal

PROBLEM_TYPE = "application/problem+json"
GZIP_FROM_BYTES = 1024
GZIP_LEVEL = 4

_GZIP_REFUSED = re.compile(r"gzip\s*;\s*q=0(\.0*)?\s*(,|$)")


def json_reply(
    data: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(orjson.dumps(data), status, headers, content_type="application/json")


def empty_reply(status: int = 204, headers: Mapping[str, str] | None = None) -> Response:
    response = Response(None, status, headers)
    del response.headers["Content-Type"]
    return response


def problem(refusal: Refusal) -> dict[str, object]:
    return {
        "type": f"/docs#{refusal.code}",
        "title": KINDS[refusal.code].title,
        "status": refusal.status,
        "detail": refusal.detail,
        "code": refusal.code,
        **{name: value for name, value in refusal.extra.items() if name != "retry_after"},
    }


def problem_reply(refusal: Refusal) -> Response:
    response = Response(orjson.dumps(problem(refusal)), refusal.status, content_type=PROBLEM_TYPE)
    if refusal.status in (429, 503):
        response.headers["Retry-After"] = str(refusal.extra.get("retry_after", 1))
    if refusal.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def weak(tag: str) -> str:
    """All our tags are weak, since a body may go out compressed or not."""
    return f'W/"{tag}"'


def digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=12).hexdigest()


def held_tags(environ: WSGIEnvironment) -> list[str]:
    """The tags in If-None-Match, without their quotes or what proxies add."""
    header = environ.get("HTTP_IF_NONE_MATCH")
    if not header:
        return []
    return [
        t.strip().removeprefix("W/").strip('"').removesuffix("-gzip") for t in header.split(",")
    ]


def is_held(environ: WSGIEnvironment, tag: str) -> bool:
    held = held_tags(environ)
    return tag in held or "*" in held


def tagged(environ: WSGIEnvironment, response: Response) -> Response:
    """Tags a response by its body, and makes it a 304 if the client has that body."""
    tag = digest(response.get_data())
    if is_held(environ, tag):
        caching = {k: v for k, v in response.headers if k == "Cache-Control"}
        response = empty_reply(304, caching)
    response.headers["ETag"] = weak(tag)
    return response


def accepts_gzip(environ: WSGIEnvironment) -> bool:
    accepted = environ.get("HTTP_ACCEPT_ENCODING", "").lower()
    return "gzip" in accepted and not _GZIP_REFUSED.search(accepted)


def compressed(environ: WSGIEnvironment, response: Response) -> Response:
    """Streams are left alone: compression would hold their events back."""
    if not accepts_gzip(environ) or response.is_streamed or "Content-Encoding" in response.headers:
        return response
    body = response.get_data()
    if len(body) >= GZIP_FROM_BYTES:
        response.set_data(gzip.compress(body, GZIP_LEVEL, mtime=0))
        response.headers["Content-Encoding"] = "gzip"
    return response
