"""Table codes, with one for each table that is waiting; quick matches; and ratings."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

Id = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def upgrade() -> None:
    op.add_column("game_keys", sa.Column("table_code", Id))
    has_one = sa.text("table_code IS NOT NULL")
    op.create_index(
        "game_keys_table_code",
        "game_keys",
        ["table_code"],
        unique=True,
        sqlite_where=has_one,
        postgresql_where=has_one,
    )
    _give_waiting_tables_codes()

    op.add_column("participants", sa.Column("pace", sa.Text))
    op.create_table(
        "quick_tables",
        sa.Column("game_id", Id, primary_key=True),
        sa.Column("preset", sa.Text, nullable=False),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("pace", sa.Text, nullable=False),
        sa.Column("comings_and_goings", sa.Integer, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_index("quick_tables_kind", "quick_tables", ["preset", "seats", "pace", "created_at"])

    op.create_table(
        "rating_changes",
        sa.Column("game_id", Id, primary_key=True),
        sa.Column("player_id", Id, primary_key=True),
        sa.Column("preset", sa.Text, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("rating_before", sa.Integer, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_index(
        "rating_changes_player", "rating_changes", ["player_id", "preset", "games"], unique=True
    )
    op.create_table(
        "ratings",
        sa.Column("player_id", Id, primary_key=True),
        sa.Column("preset", sa.Text, primary_key=True),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("played_at", sa.BigInteger, nullable=False),
    )
    op.create_index("ratings_board", "ratings", ["preset", "rating", "player_id"])


def _give_waiting_tables_codes() -> None:
    conn = op.get_bind()
    waiting = conn.exec_driver_sql(
        "SELECT game_id FROM participants WHERE game_status = 'waiting' "
        "UNION SELECT game_id FROM application_games WHERE status = 'waiting'"
    )
    game_ids, codes = waiting.scalars().all(), set[str]()
    while len(codes) < len(game_ids):
        codes.add("-".join("".join(secrets.choice(CROCKFORD) for _ in range(4)) for _ in range(2)))
    if game_ids:
        conn.execute(
            sa.text("UPDATE game_keys SET table_code = :code WHERE game_id = :id"),
            [{"id": each, "code": code} for each, code in zip(game_ids, codes, strict=True)],
        )
