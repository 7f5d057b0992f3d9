"""The row that says which code can still use the database."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    compatibility = op.create_table(
        "compatibility",
        sa.Column("required_revision", sa.Text, primary_key=True),
        sa.CheckConstraint("required_revision <> ''", name="this_code_is_too_old"),
    )
    op.bulk_insert(compatibility, [{"required_revision": revision}])
