"""Blocks, reports, suspensions, fixed names, traded recovery codes and the limits on strangers."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

Id = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
Time = sa.BigInteger


def upgrade() -> None:
    op.add_column("players", sa.Column("suspended_at", Time))
    op.add_column("players", sa.Column("suspended_by", sa.Text))
    op.add_column("players", sa.Column("name_fixed_at", Time))
    op.add_column("players", sa.Column("traded_hash", Id))
    op.add_column("players", sa.Column("traded_by", Id))
    op.add_column("players", sa.Column("traded_at", Time))

    for name in ("known", "withheld"):
        column = sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column("invitations", column)
    op.create_index("invitations_inviter", "invitations", ["invited_by", "created_at"])

    op.create_table(
        "blocks",
        sa.Column("player_id", Id, primary_key=True),
        sa.Column("blocked_id", Id, primary_key=True),
        sa.Column("created_at", Time, nullable=False),
    )
    op.create_index("blocks_blocked", "blocks", ["blocked_id"])

    op.create_table(
        "reports",
        sa.Column("id", Id, primary_key=True),
        sa.Column("reporter_id", Id, nullable=False),
        sa.Column("player_id", Id, nullable=False),
        sa.Column("player_name", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("game_id", Id),
        sa.Column("created_at", Time, nullable=False),
        sa.Column("closed_at", Time),
    )
    op.create_index("reports_reporter", "reports", ["reporter_id"])
    op.create_index("reports_player", "reports", ["player_id"])

    op.create_table(
        "stranger_notices",
        sa.Column("player_id", Id, primary_key=True),
        sa.Column("sender_id", Id, primary_key=True),
        sa.Column("slot", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("created_at", Time, nullable=False),
    )
    op.create_index("stranger_notices_sender", "stranger_notices", ["sender_id", "created_at"])
    op.create_index("stranger_notices_age", "stranger_notices", ["created_at"])
