"""Schemas that a release knew by another name, which clashed in generated code."""

from ludo_api.web.blueprint import Json

RENAMED = {
    # In Go, `NewGame` is the constructor of `Game`.
    "NewGame": "GameRequest",
    "NewInvitation": "InvitationRequest",
    "NewPlayer": "PlayerRequest",
    "NewToken": "TokenRequest",
    "NewWebhook": "WebhookRequest",
    # Java and TypeScript have a `Record` of their own, and Swift and Kotlin a `Result`.
    "Record": "GameRecord",
    "Result": "GameResult",
}


def aliases() -> Json:
    """A component for each former name. OpenAPI Generator, where they clash, passes over these."""
    return {former: {"$ref": f"#/components/schemas/{name}"} for former, name in RENAMED.items()}
