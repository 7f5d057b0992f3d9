"""What every request gets on its way in and out: an id, CORS, headers, a log line, a count."""

import os
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from ludo_api import logs
from ludo_api.settings import Settings
from ludo_api.web.metrics import Metrics

OPERATION = "ludo.operation"
"""The key in the environment under which a request's operationId is noted."""

Headers = list[tuple[str, str]]

_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_ALWAYS = [
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
]
_STRICT_TRANSPORT = ("Strict-Transport-Security", "max-age=31536000")
_NO_CONTENT_POLICY = ("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
_EXPOSED = (
    "Access-Control-Expose-Headers",
    "ETag, Location, Retry-After, Idempotent-Replayed, X-Request-Id, Content-Disposition, Date",
)
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, "
        "Ludo-Player, Ludo-External-Id, X-Request-Id, Cache-Control",
    ),
    ("Access-Control-Max-Age", "86400"),
]
_LOGGED_PATH_CHARS = 200


class Edge:
    def __init__(self, app: WSGIApplication, settings: Settings, metrics: Metrics) -> None:
        self._app = app
        self._origins = settings.cors_origins
        self._metrics = metrics

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, given = time.perf_counter(), environ.get("HTTP_X_REQUEST_ID")
        request_id = given if given and _REQUEST_ID.fullmatch(given) else os.urandom(8).hex()
        logs.request_id.set(request_id)

        def start(status: str, headers: Headers, exc_info: Any = None) -> Any:
            self._record(environ, status[:3], time.perf_counter() - began)
            if status.startswith("204"):  # Flask gives even an empty response a type.
                headers = [header for header in headers if header[0] != "Content-Type"]
            return start_response(status, self._completed(environ, headers, request_id), exc_info)

        if held := environ.get("HTTP_IF_NONE_MATCH"):  # Apache adds this to what it compresses.
            environ["HTTP_IF_NONE_MATCH"] = held.replace('-gzip"', '"')
        if environ["REQUEST_METHOD"] == "OPTIONS" and "HTTP_ORIGIN" in environ:
            environ[OPERATION] = "preflight"
            start("204 No Content", list(_PREFLIGHT))
            return []
        return self._app(environ, start)

    def complete_unread(self, status: int, headers: Headers, request_id: str) -> Headers:
        """Count a request that the server could not parse, and give its refusal's headers."""
        self._metrics.count_request("other", str(status), 0)
        unknown = {"REQUEST_METHOD": None, "wsgi.url_scheme": None}
        return self._completed(unknown, headers, request_id)

    def _completed(self, environ: WSGIEnvironment, headers: Headers, request_id: str) -> Headers:
        named = {name for name, _ in headers}
        headers = [*headers, ("X-Request-Id", request_id), *_ALWAYS]
        if "Vary" not in named:
            headers.append(("Vary", "Accept-Encoding"))
        if "Cache-Control" not in named:
            is_read = environ["REQUEST_METHOD"] in ("GET", "HEAD")
            headers.append(("Cache-Control", f"private, {'no-cache' if is_read else 'no-store'}"))
        # A 304's headers replace those of the page that the browser holds.
        if "Content-Type" in named and "Content-Security-Policy" not in named:
            headers.append(_NO_CONTENT_POLICY)
        if environ["wsgi.url_scheme"] == "https":
            headers.append(_STRICT_TRANSPORT)
        return headers + self._cors(environ.get("HTTP_ORIGIN"))

    def _cors(self, origin: str | None) -> Headers:
        """No cookie is ever used, so letting any origin in lends it nobody's rights."""
        if "*" in self._origins:
            return [("Access-Control-Allow-Origin", "*"), *([_EXPOSED] if origin else [])]
        if origin in self._origins:
            return [("Access-Control-Allow-Origin", origin), _EXPOSED, ("Vary", "Origin")]
        return [("Vary", "Origin")]

    def _record(self, environ: WSGIEnvironment, status: str, seconds: float) -> None:
        """Neither the query nor any header is logged, since they hold codes and tokens."""
        operation = environ.get(OPERATION, "other")
        self._metrics.count_request(operation, status, seconds)
        fields = {
            "method": environ["REQUEST_METHOD"],
            "path": environ["PATH_INFO"][:_LOGGED_PATH_CHARS],
            "operation": operation,
            "status": int(status),
            "ms": round(seconds * 1000, 1),
        }
        logs.request(fields)
