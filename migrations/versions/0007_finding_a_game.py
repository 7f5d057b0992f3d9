"""Table codes, with one for each table that is waiting."""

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
