"""Each seat's place and side, and room for two champions in one game.

The key of `wins` only widens, so whatever an older server writes there still fits.
"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("participants", sa.Column("place", sa.Integer))
    op.add_column("participants", sa.Column("side", sa.Text))
    if op.get_bind().dialect.name == "sqlite":
        _remake_wins()
    else:
        op.drop_constraint("wins_pkey", "wins")
        op.create_primary_key("wins_pkey", "wins", ["game_id", "player_id"])
    op.execute(
        "INSERT INTO backfill SELECT game_id FROM game_keys WHERE true ON CONFLICT DO NOTHING"
    )


def _remake_wins() -> None:
    """SQLite cannot alter a primary key."""
    op.rename_table("wins", "old_wins")
    op.create_table(
        "wins",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("room", sa.Text),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
    )
    op.execute("INSERT INTO wins SELECT game_id, player_id, room, ended_at FROM old_wins")
    op.drop_table("old_wins")
    op.create_index("wins_day", "wins", ["ended_at"])
