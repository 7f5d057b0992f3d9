"""Logs: one JSON object a line on standard error, with the id of the request that caused it."""

import logging
import sys
from contextvars import ContextVar

import orjson

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonFormatter(logging.Formatter):
    """A record's `fields`, passed through `extra`, join the object."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": round(record.created, 3),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "request_id": request_id.get(),
            "message": _encodable(record.getMessage()),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = _encodable(self.formatException(record.exc_info))
        return orjson.dumps(line).decode()


def configure(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("ludo_api").setLevel(level.upper())
    # Its warnings quote receivers' URLs, which may hold secrets.
    logging.getLogger("urllib3").setLevel(logging.ERROR)


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()
