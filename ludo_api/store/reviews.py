"""The reviews of finished games, kept so that each is computed once."""

import sqlalchemy as sa

from ludo_api.store.db.clauses import upsert
from ludo_api.store.db.connections import Executor
from ludo_api.store.tables import reviews


def find(conn: Executor, game_id: str, edition: str) -> str | None:
    query = sa.select(reviews.c.body).filter_by(game_id=game_id, edition=edition)
    return conn.execute(query).scalar()


def save(conn: sa.Connection, game_id: str, edition: str, body: str) -> None:
    row = {"game_id": game_id, "edition": edition, "body": body}
    conn.execute(upsert(conn.dialect.name, reviews), row)


def delete(conn: sa.Connection, game_id: str) -> None:
    conn.execute(reviews.delete().where(reviews.c.game_id == game_id))
