"""Logs: one JSON object a line on standard error, with the id of the request that caused it."""

import logging
import os
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from contextvars import ContextVar

import orjson

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_access = logging.getLogger("ludo_api.access")


class JsonFormatter(logging.Formatter):
    """A record's `fields`, passed through `extra`, join the object."""

    def format(self, record: logging.LogRecord) -> str:
        fields = dict(getattr(record, "fields", {}))
        if record.exc_info:
            fields["exception"] = _encodable(self.formatException(record.exc_info))
        message = _encodable(record.getMessage())
        return _line(record.created, record.levelname.lower(), record.name, message, fields)


def request(fields: Mapping[str, object]) -> None:
    """Written directly, since going through `logging` took a quarter of an idle poll's time."""
    if _access.isEnabledFor(logging.INFO):
        with suppress(OSError):  # A full disk or a closed pipe must not fail the request.
            sys.stderr.write(_line(time.time(), "info", _access.name, "request", fields) + "\n")


def configure(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("ludo_api").setLevel(level.upper())
    # Its warnings quote receivers' URLs, which may hold secrets.
    logging.getLogger("urllib3").setLevel(logging.ERROR)


def _line(at: float, level: str, logger: str, message: str, fields: Mapping[str, object]) -> str:
    line = {
        "time": round(at, 3),
        "level": level,
        "logger": logger,
        "pid": os.getpid(),
        "request_id": request_id.get(),
        "message": message,
        **fields,
    }
    return orjson.dumps(line).decode()


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()
