"""What the filters, the stats and an application's lists read, and the backfill that fills it."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Id = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("participants", sa.Column("lost", sa.Integer))
    op.add_column("participants", sa.Column("preset", sa.Text))
    op.add_column("participants", sa.Column("room", Id))
    for name in (*(f"threw_{face}" for face in range(1, 7)), "captures_made", "captures_suffered"):
        op.add_column("participants", sa.Column(name, sa.Integer))

    op.add_column("listings", sa.Column("seats", sa.Integer))
    op.add_column("listings", sa.Column("turn_seconds", sa.Integer))
    op.create_index(
        "listings_kind",
        "listings",
        ["turn_seconds", "seats", "status", "preset", "listed_at", "game_id"],
    )

    op.create_table(
        "application_games",
        sa.Column("game_id", Id, primary_key=True),
        sa.Column("application_id", Id, primary_key=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("room", Id),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "application_games_status",
        "application_games",
        ["application_id", "status", "created_at", "game_id"],
    )
    in_a_room = sa.text("room IS NOT NULL")
    op.create_index(
        "application_games_room",
        "application_games",
        ["application_id", "room", "status", "created_at", "game_id"],
        sqlite_where=in_a_room,
        postgresql_where=in_a_room,
    )

    op.create_table("backfill", sa.Column("game_id", Id, primary_key=True))
    op.execute(
        "INSERT INTO backfill SELECT game_id FROM game_keys WHERE true ON CONFLICT DO NOTHING"
    )
