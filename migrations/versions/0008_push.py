"""Push subscriptions, which are webhooks of a token, and the server's VAPID key."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Id = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("webhooks", sa.Column("token_id", Id))
    for name in ("push_p256dh", "push_auth", "push_site"):
        op.add_column("webhooks", sa.Column(name, sa.Text))
    only = sa.text("token_id IS NOT NULL")
    op.create_index(
        "webhooks_token",
        "webhooks",
        ["token_id"],
        unique=True,
        sqlite_where=only,
        postgresql_where=only,
    )
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("private_pem", sa.Text, nullable=False),
        sa.Column("public_pem", sa.Text, nullable=False),
        sa.Column("public_key", sa.Text, nullable=False),
    )
