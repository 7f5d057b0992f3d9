"""Schemas that a release knew by another name, which clashed in generated code."""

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
