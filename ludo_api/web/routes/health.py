"""Routes for whoever runs the server."""

from flask import Response, current_app
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from ludo_api.errors import Refusal
from ludo_api.service import codes, health
from ludo_api.web import intake
from ludo_api.web.operations import Access, Call, Media, Resource, answer
from ludo_api.web.replies import json_reply
from ludo_api.web.schemas import kit

resource = Resource("Operating", "Probes and metrics. None is rate limited.")


class Health(kit.Reply):
    status = kit.string("Always `ok`.", "ok")


@resource.route("GET /healthz", Access.ANYBODY, {200: answer("It is alive.", Health)}, cost=0)
def get_health(call: Call) -> Response:
    """Ask whether the process is alive.

    The database is not touched.
    """
    return json_reply({"status": "ok"})


@resource.route(
    "GET /readyz",
    Access.ANYBODY,
    {200: answer("It is ready.", Health)},
    refusals=["unavailable"],
    cost=0,
)
def get_readiness(call: Call) -> Response:
    """Ask whether this server should be sent requests.

    It is ready while the database is reachable and migrated, until it starts to shut down.
    """
    health.check_ready(call.ctx)
    return json_reply({"status": "ok"})


@resource.route(
    "GET /metrics",
    Access.ANYBODY,
    {200: answer("Prometheus metrics.", Media("text/plain", "ludo_waiters 12.0\n"))},
    refusals=["unauthenticated", "not_found"],
    cost=0,
)
def get_metrics(call: Call) -> Response:
    """Read this server's metrics.

    The operator may turn them off, or keep them behind a bearer token of their own.
    """
    settings = call.ctx.settings
    if not settings.metrics:
        raise Refusal("not_found", "Metrics are turned off on this server.")
    token = settings.metrics_token
    if token and not codes.matches(intake.bearer(call.environ), token):
        raise Refusal("unauthenticated", "Send the metrics token as `Authorization: Bearer TOKEN`.")
    exposition = current_app.extensions["metrics"].exposition()
    return Response(exposition, content_type=CONTENT_TYPE_PLAIN_0_0_4)
