"""Every error as an RFC 9457 problem."""

import logging

import orjson
from flask import Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from ludo_api.errors import KINDS, Refusal

log = logging.getLogger(__name__)

PROBLEM_TYPE = "application/problem+json"


def problem(refusal: Refusal) -> dict[str, object]:
    return {
        "type": f"/docs#{refusal.code}",
        "title": KINDS[refusal.code].title,
        "status": refusal.status,
        "detail": refusal.detail,
        "code": refusal.code,
        **{name: value for name, value in refusal.extra.items() if name != "retry_after"},
    }


def problem_response(error: Exception) -> Response:
    """The error handler. What is neither a refusal nor an HTTP error is logged, and is a 500."""
    refusal = _as_refusal(error)
    response = Response(orjson.dumps(problem(refusal)), refusal.status, content_type=PROBLEM_TYPE)
    if refusal.status in (429, 503):
        response.headers["Retry-After"] = str(refusal.extra.get("retry_after", 1))
    if refusal.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = _allowed(error)
    return response


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, MethodNotAllowed):
        return Refusal("method_not_allowed", f"This path takes {_allowed(error)}.")
    if isinstance(error, NotFound):
        return Refusal("not_found", "There is no such path. /docs lists them all.")
    if isinstance(error, HTTPException):
        return Refusal("malformed_request", "The request is not valid HTTP.")
    log.error("a request failed", exc_info=error)
    detail = "The fault is the server's. Try again, and report this reply's X-Request-Id."
    return Refusal("internal_error", detail)


def _allowed(error: MethodNotAllowed) -> str:
    return ", ".join(sorted(error.valid_methods or ()))
