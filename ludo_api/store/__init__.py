"""All the SQL, in SQLAlchemy Core for SQLite and PostgreSQL: one module for each noun."""

from sqlalchemy import Connection

from ludo_api.store import (
    applications,
    champions,
    deliveries,
    exports,
    game_lists,
    games,
    idempotency,
    inbox,
    invitations,
    players,
    polls,
    projections,
    reviews,
    tokens,
    webhooks,
)

__all__ = [
    "Connection",
    "applications",
    "champions",
    "deliveries",
    "exports",
    "game_lists",
    "games",
    "idempotency",
    "inbox",
    "invitations",
    "players",
    "polls",
    "projections",
    "reviews",
    "tokens",
    "webhooks",
]
