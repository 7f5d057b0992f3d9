"""Packed logs. Earlier code would take a packed game for a damaged one, so it is shut out."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

Id = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "packs",
        sa.Column("game_id", Id, primary_key=True),
        sa.Column("last_seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("first_seq", sa.Integer, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    only = sa.text("seq = 1")
    op.create_index("events_first", "events", ["game_id"], sqlite_where=only, postgresql_where=only)
    op.execute("UPDATE compatibility SET required_revision = '0009'")
