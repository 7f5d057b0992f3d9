"""All the SQL, in SQLAlchemy Core for SQLite and PostgreSQL: one module for each noun."""

from sqlalchemy import Connection

from ludo_api.store import (
    application_games,
    applications,
    backfill,
    champions,
    deliveries,
    exports,
    game_lists,
    games,
    idempotency,
    inbox,
    invitations,
    lobby,
    players,
    polls,
    projections,
    reviews,
    stats,
    tokens,
    webhooks,
)

__all__ = [
    "Connection",
    "application_games",
    "applications",
    "backfill",
    "champions",
    "deliveries",
    "exports",
    "game_lists",
    "games",
    "idempotency",
    "inbox",
    "invitations",
    "lobby",
    "players",
    "polls",
    "projections",
    "reviews",
    "stats",
    "tokens",
    "webhooks",
]
