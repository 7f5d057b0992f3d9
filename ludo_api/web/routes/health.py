"""Probes and metrics, for whoever runs the server. None needs a player or is rate limited."""

from flask import Response, current_app, request
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from ludo_api.errors import Refusal
from ludo_api.service import codes, health
from ludo_api.web import current
from ludo_api.web.blueprint import TEXT, Blueprint, Json, refuses
from ludo_api.web.schemas import health as schemas

blp = Blueprint("health", __name__, tag="Operating")


@blp.get("/healthz")
@blp.response(200, schemas.Health, description="It is alive.")
def get_health() -> Json:
    """Ask whether the process is alive.

    The database is not touched.
    """
    return {"status": "ok"}


@blp.get("/readyz")
@blp.response(200, schemas.Health, description="It is ready.")
@refuses("unavailable")
def get_readiness() -> Json:
    """Ask whether this server should be sent requests.

    It is ready while the database is reachable and migrated, until it starts to shut down.
    """
    health.check_ready(current.ctx())
    return {"status": "ok"}


@blp.get("/metrics")
@blp.doc(security=[{}, {"metricsToken": []}])
@blp.response(
    200,
    TEXT,
    content_type="text/plain",
    description="Prometheus metrics.",
    example="ludo_waiters 12.0\n",
)
@refuses("unauthenticated", "not_found")
def get_metrics() -> Response:
    """Read this server's metrics.

    The operator may turn them off, or keep them behind a bearer token of their own.
    """
    settings = current.ctx().settings
    if not settings.metrics:
        raise Refusal("not_found", "Metrics are turned off on this server.")
    # The operator chose this token, and `request.authorization` would split it at an equals sign.
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    given = token.strip() if scheme.lower() == "bearer" else None
    if settings.metrics_token and not codes.matches(given, settings.metrics_token):
        raise Refusal("unauthenticated", "Send the metrics token as `Authorization: Bearer TOKEN`.")
    exposition = current_app.extensions["metrics"].exposition()
    return Response(exposition, content_type=CONTENT_TYPE_PLAIN_0_0_4)
