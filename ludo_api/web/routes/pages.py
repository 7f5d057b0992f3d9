"""What is served besides the API: the web client, the reference page and the OpenAPI file."""

import gzip
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import orjson
from flask import Flask, Response, abort, request
from werkzeug.security import safe_join

from ludo_api.web import replies, spec_yaml

STATIC = Path(__file__).parents[2] / "client"

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_SWAGGER_POLICY = _POLICY.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'")


class Asset(NamedTuple):
    content_type: str
    plain: bytes
    packed: bytes
    tag: str


def add_to(app: Flask, document: Callable[[], dict[str, Any]]) -> None:
    swagger = Path(str(files("flask_swagger_ui"))) / "dist"
    as_json = cache(lambda: _asset("application/json", orjson.dumps(document())))
    as_yaml = cache(lambda: _asset("application/yaml", spec_yaml.to_yaml(document()).encode()))
    views: dict[str, Callable[..., Response]] = {
        "/": lambda: _reply(_file(STATIC, "index.html")),
        "/static/<path:name>": lambda name: _reply(_file(STATIC, name)),
        "/docs": lambda: _reply(_file(STATIC, "docs/index.html"), _SWAGGER_POLICY),
        "/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js', 'favicon-32x32.png'):name>": (
            lambda name: _reply(_file(swagger, name))
        ),
        "/openapi.json": lambda: _reply(as_json()),
        "/openapi.yaml": lambda: _reply(as_yaml()),
    }
    for rule, view in views.items():
        app.add_url_rule(rule, f"page {rule}", view)


def _file(folder: Path, name: str) -> Asset:
    path = Path(safe_join(str(folder), name) or folder)
    try:
        return _read(path, _TYPES[path.suffix], path.stat().st_mtime_ns)
    except (KeyError, OSError, ValueError):
        abort(404)


@lru_cache(maxsize=256)
def _read(path: Path, content_type: str, _modified: int) -> Asset:
    return _asset(content_type, path.read_bytes())


def _asset(content_type: str, data: bytes) -> Asset:
    return Asset(content_type, data, gzip.compress(data, 6, mtime=0), replies.digest(data))


def _reply(asset: Asset, policy: str = _POLICY) -> Response:
    headers = {
        "ETag": replies.weak(asset.tag),
        "Cache-Control": "no-cache",
        "Content-Security-Policy": policy,
    }
    if replies.is_held(request.environ, asset.tag):
        return replies.empty_reply(304, headers)
    if replies.accepts_gzip(request.environ):
        headers["Content-Encoding"] = "gzip"
    body = asset.packed if "Content-Encoding" in headers else asset.plain
    return Response(body, 200, headers, content_type=asset.content_type)
