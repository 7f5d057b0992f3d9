"""gzip for responses, by Flask-Compress."""

from flask import Flask, Response, g, request
from flask_compress import Compress, DictCache

GZIP_FROM_BYTES = 1024

_CONFIG = {
    "COMPRESS_ALGORITHM": "gzip",
    "COMPRESS_ALGORITHM_STREAMING": "gzip",
    "COMPRESS_LEVEL": 4,
    "COMPRESS_MIN_SIZE": GZIP_FROM_BYTES,
    # Not text/event-stream: compression would hold its events back.
    "COMPRESS_MIMETYPES": [
        *("application/json", "application/x-ndjson", "application/yaml", "image/svg+xml"),
        *("application/javascript", "text/javascript", "text/css", "text/html", "text/plain"),
    ],
    "COMPRESS_EVALUATE_CONDITIONAL_REQUEST": False,
    "COMPRESS_REGISTER": False,
}


class _PageCache(DictCache):
    """Keeps only pages, which need no token and so cost their reader nothing to ask for."""

    def set(self, key: str, value: bytes) -> None:
        if g.page_tag:
            super().set(key, value)


def init_app(app: Flask) -> None:
    app.config.update(
        _CONFIG, COMPRESS_CACHE_BACKEND=_PageCache, COMPRESS_CACHE_KEY=lambda _: g.page_tag
    )
    compress = Compress(app)

    @app.after_request
    def gzipped(response: Response) -> Response:
        # Flask-Compress alone would take `gzip;q=0` for a yes.
        if "HTTP_ACCEPT_ENCODING" not in request.environ or not request.accept_encodings["gzip"]:
            return response
        g.page_tag = request.blueprint == "pages" and response.headers.get("ETag")
        return compress.after_request(response)
