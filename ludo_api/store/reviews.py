"""Listing all of a player's games for an export, and keeping reviews."""

import sqlalchemy as sa

from ludo_api.store.db.connections import Database
from ludo_api.store.db.statements import Statement, Step, param, upsert_into
from ludo_api.store.tables import reviews

_REVIEW = Statement(
    sa.select(reviews.c.body).where(
        reviews.c.game_id == param("game_id"), reviews.c.edition == param("edition")
    )
)
_KEEP_REVIEW = upsert_into(reviews)


def review(db: Database, game_id: str, edition: str) -> str | None:
    body: str | None = db.value(_REVIEW, game_id=game_id, edition=edition)
    return body


def keep_review_step(game_id: str, edition: str, body: str) -> Step:
    return Step(_KEEP_REVIEW, {"game_id": game_id, "edition": edition, "body": body})
