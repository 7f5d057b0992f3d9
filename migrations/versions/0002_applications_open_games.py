"""Games that an application opens, and webhooks that hear of every turn."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Id = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("game_keys", sa.Column("application_id", Id))
    op.add_column("game_keys", sa.Column("external_id", Id))
    named = sa.text("external_id IS NOT NULL")
    op.create_index(
        "game_keys_external",
        "game_keys",
        ["application_id", "external_id"],
        unique=True,
        sqlite_where=named,
        postgresql_where=named,
    )
    op.add_column(
        "webhooks", sa.Column("every_turn", sa.Boolean, nullable=False, server_default=sa.false())
    )
