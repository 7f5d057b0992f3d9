"""Routes for webhooks."""

import orjson
from flask import Response

from ludo_api.game.notices import NOTICE_TYPES
from ludo_api.game.times import format_optional, format_time
from ludo_api.service import webhooks
from ludo_api.service.paging import page_upwards
from ludo_api.store.deliveries import Delivery
from ludo_api.store.webhooks import Webhook
from ludo_api.web import shapes
from ludo_api.web.operations import Access, Call, Resource, answer
from ludo_api.web.replies import empty_reply, json_reply
from ludo_api.web.schemas import webhooks as schemas
from ludo_api.web.schemas.kit import Nothing
from ludo_api.web.schemas.queries import PageQuery

resource = Resource("Webhooks", "Being told of turns and results, signed as Standard Webhooks.")


@resource.route(
    "POST /v1/webhooks",
    Access.OWNER,
    {201: answer("The webhook, with its secret.", schemas.CreatedWebhook)},
    body=schemas.NewWebhook,
    refusals=["limit_reached"],
    cost=10,
)
def create_webhook(call: Call) -> Response:
    """Register a webhook.

    A player's webhook hears of that player. One made with an application key and no
    `Ludo-Player` hears of all that application's players.
    """
    new = webhooks.create(call.ctx, call.owner_id, call.body["url"], call.body.get("types"))
    return json_reply(_webhook(new) | {"secret": new.secret}, 201)


@resource.route(
    "GET /v1/webhooks",
    Access.OWNER,
    {200: answer("Your webhooks.", schemas.WebhookPage)},
    query=PageQuery,
)
def list_webhooks(call: Call) -> Response:
    """List your webhooks.

    Their secrets are not shown again.
    """
    rows = webhooks.of_owner(call.ctx, call.owner_id)
    page = page_upwards(rows, call.paging, lambda row: (row.created_at, row.id))
    return json_reply(shapes.page(page, _webhook))


@resource.route("DELETE /v1/webhooks/{webhook_id}", Access.OWNER, {204: answer("It is gone.")})
def delete_webhook(call: Call, webhook_id: str) -> Response:
    """Delete a webhook.

    Deliveries that were still owed to it are dropped.
    """
    webhooks.delete(call.ctx, call.owner_id, webhook_id)
    return empty_reply()


@resource.route(
    "GET /v1/webhooks/{webhook_id}/deliveries",
    Access.OWNER,
    {200: answer("A page of deliveries.", schemas.DeliveryPage)},
    query=PageQuery,
)
def list_deliveries(call: Call, webhook_id: str) -> Response:
    """List a webhook's deliveries.

    Those still owed, and those of the last seven days, with how each last went.
    """
    page = webhooks.list_deliveries(call.ctx, call.owner_id, webhook_id, call.paging)
    return json_reply(shapes.page(page, _delivery))


@resource.route(
    "POST /v1/webhooks/{webhook_id}/test",
    Access.OWNER,
    {202: answer("The delivery, queued.", schemas.Delivery)},
    body=Nothing,
    keyed=True,
    cost=10,
)
def send_test_delivery(call: Call, webhook_id: str) -> Response:
    """Send a test delivery.

    Its type is `webhook.test`. The list of deliveries shows how it went.
    """
    player_id = call.caller.player_id
    queued = webhooks.send_test(call.ctx, call.owner_id, webhook_id, player_id, call.keyed)
    return json_reply(_delivery(queued), 202)


def _webhook(row: Webhook) -> shapes.Json:
    return {
        "id": row.id,
        "url": row.url,
        "types": NOTICE_TYPES if row.types is None else row.types.split(),
        "disabled": row.disabled_at is not None,
        "created_at": format_time(row.created_at),
    }


def _delivery(row: Delivery) -> shapes.Json:
    return {
        "id": row.id,
        "type": row.type,
        "status": row.status,
        "attempts": row.attempts,
        "created_at": format_time(row.created_at),
        "next_attempt_at": format_optional(row.next_attempt_at),
        "last_status": row.last_status,
        "last_error": row.last_error,
        "body": orjson.Fragment(row.body),
    }
