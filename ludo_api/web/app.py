"""The Flask application: its routes, its error replies and the layers round it."""

import logging
from functools import cache
from typing import Any

from flask import Flask, Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.routing import BaseConverter

from ludo_api.errors import Refusal
from ludo_api.service.auth import ID_PATTERN
from ludo_api.service.context import Context
from ludo_api.web.dispatch import Endpoint
from ludo_api.web.metrics import Metrics
from ludo_api.web.middleware.edge import Edge
from ludo_api.web.middleware.idle_polls import IdlePolls
from ludo_api.web.middleware.long_polls import LongPolls
from ludo_api.web.openapi import spec
from ludo_api.web.rate_limits import RateLimits
from ludo_api.web.replies import problem_reply
from ludo_api.web.routes import (
    games,
    health,
    invitations,
    pages,
    players,
    reads,
    records,
    rules,
    webhooks,
)

log = logging.getLogger(__name__)

RESOURCES = [
    module.resource
    for module in (players, games, reads, invitations, rules, records, webhooks, health)
]


class IdConverter(BaseConverter):
    """Nothing else can be an id, so nothing else reaches the database."""

    regex = ID_PATTERN


@cache
def document() -> dict[str, Any]:
    """The OpenAPI document."""
    return spec.build(RESOURCES)


def create_app(ctx: Context) -> Flask:
    app = Flask("ludo_api", static_folder=None)
    app.url_map.converters["id"] = IdConverter
    app.url_map.merge_slashes = False
    metrics, rate_limits = Metrics(ctx), RateLimits(ctx)
    app.extensions.update(context=ctx, metrics=metrics)
    for operation in (each for resource in RESOURCES for each in resource.operations):
        rule = operation.path.replace("{", "<id:").replace("}", ">")
        view = Endpoint(ctx, rate_limits, operation)
        app.add_url_rule(rule, operation.view.__name__, view, methods=[operation.method])
    pages.add_to(app, document)
    app.register_error_handler(Exception, _as_problem)
    inner = IdlePolls(LongPolls(app.wsgi_app, ctx), ctx, rate_limits)
    app.wsgi_app = Edge(inner, ctx.settings, metrics)  # type: ignore[method-assign]
    return app


def _as_problem(error: Exception) -> Response:
    if isinstance(error, Refusal):
        return problem_reply(error)
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem_reply(Refusal("method_not_allowed", f"This path takes {allowed}."))
        response.headers["Allow"] = allowed
        return response
    if isinstance(error, NotFound):
        return problem_reply(Refusal("not_found", "There is no such path. /docs lists them all."))
    if isinstance(error, HTTPException):
        return problem_reply(Refusal("malformed_request", "The request is not valid HTTP."))
    log.error("a request failed", exc_info=error)
    detail = "The fault is the server's. Try again, and report this reply's X-Request-Id."
    return problem_reply(Refusal("internal_error", detail))
