"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Id = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def index(name: str, table: str, columns: list[str], where: str = "", unique: bool = False) -> None:
    only = sa.text(where) if where else None
    op.create_index(name, table, columns, unique=unique, sqlite_where=only, postgresql_where=only)


def upgrade() -> None:
    op.create_table(
        "applications",
        sa.Column("id", Id, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("key_hash", Id, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("revoked_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    index("applications_key", "applications", ["key_hash"], unique=True)
    op.create_table(
        "deliveries",
        sa.Column("id", Id, nullable=False),
        sa.Column("webhook_id", Id, nullable=False),
        sa.Column("game_id", Id, nullable=True),
        sa.Column("player_id", Id, nullable=True),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("next_attempt_at", sa.BigInteger(), nullable=True),
        sa.Column("last_status", sa.Integer(), nullable=True),
        sa.Column("last_error", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    index("deliveries_age", "deliveries", ["created_at"])
    index("deliveries_due", "deliveries", ["next_attempt_at"], where="next_attempt_at IS NOT NULL")
    index("deliveries_player", "deliveries", ["player_id"])
    index(
        "deliveries_queue",
        "deliveries",
        ["webhook_id", "next_attempt_at"],
        where="next_attempt_at IS NOT NULL",
    )
    index("deliveries_warnings", "deliveries", ["game_id"], where="type = 'turn.expiring'")
    index("deliveries_webhook", "deliveries", ["webhook_id", "created_at", "id"])
    op.create_table(
        "events",
        sa.Column("game_id", Id, nullable=False),
        sa.Column("seq", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("game_id", "seq"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "game_keys",
        sa.Column("game_id", Id, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("dice_secret", sa.Text(), nullable=True),
        sa.Column("invite_code", sa.Text(), nullable=False),
        sa.Column("watch_code", sa.Text(), nullable=False),
        sa.Column("rematch_of", Id, nullable=True),
        sa.Column("importer_id", Id, nullable=True),
        sa.Column("imported_names", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("game_id"),
    )
    index("game_keys_importer", "game_keys", ["importer_id"], where="importer_id IS NOT NULL")
    index(
        "game_keys_rematch",
        "game_keys",
        ["rematch_of"],
        where="rematch_of IS NOT NULL",
        unique=True,
    )
    op.create_table(
        "games",
        sa.Column("game_id", Id, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("visibility", sa.Text(), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=True),
        sa.Column("awaited_id", Id, nullable=True),
        sa.Column("snapshot", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("game_id"),
    )
    index("games_awaited", "games", ["awaited_id"], where="awaited_id IS NOT NULL")
    index("games_due", "games", ["due_at"], where="due_at IS NOT NULL")
    op.create_table(
        "invitations",
        sa.Column("game_id", Id, nullable=False),
        sa.Column("player_id", Id, nullable=False),
        sa.Column("invited_by", Id, nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("lapsed_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("game_id", "player_id"),
    )
    index("invitations_player", "invitations", ["player_id", "lapsed_at"])
    op.create_table(
        "listings",
        sa.Column("game_id", Id, nullable=False),
        sa.Column("listed_at", sa.BigInteger(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("preset", sa.Text(), nullable=False),
        sa.Column("room", Id, nullable=True),
        sa.PrimaryKeyConstraint("game_id"),
    )
    index("listings_newest", "listings", ["listed_at", "game_id"])
    index("listings_preset", "listings", ["preset", "listed_at", "game_id"])
    index("listings_room", "listings", ["room", "listed_at", "game_id"], where="room IS NOT NULL")
    index("listings_status", "listings", ["status", "listed_at", "game_id"])
    op.create_table(
        "participants",
        sa.Column("game_id", Id, nullable=False),
        sa.Column("player_id", Id, nullable=False),
        sa.Column("seat_status", sa.Text(), nullable=True),
        sa.Column("game_status", sa.Text(), nullable=False),
        sa.Column("listed_at", sa.BigInteger(), nullable=True),
        sa.Column("ended_at", sa.BigInteger(), nullable=True),
        sa.Column("played", sa.Integer(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("game_id", "player_id"),
    )
    index(
        "participants_away",
        "participants",
        ["player_id"],
        where="seat_status = 'away' AND ended_at IS NULL",
    )
    index(
        "participants_listed",
        "participants",
        ["player_id", "listed_at", "game_id"],
        where="listed_at IS NOT NULL",
    )
    index("participants_player", "participants", ["player_id", "ended_at", "game_id"])
    op.create_table(
        "players",
        sa.Column("id", Id, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("application_id", Id, nullable=True),
        sa.Column("external_id", Id, nullable=True),
        sa.Column("recovery_hash", Id, nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("deleted_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    index("players_external", "players", ["application_id", "external_id"], unique=True)
    index("players_recovery", "players", ["recovery_hash"], unique=True)
    op.create_table(
        "receipts",
        sa.Column("caller_id", Id, nullable=False),
        sa.Column("key", Id, nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("caller_id", "key"),
        sqlite_with_rowid=False,
    )
    index("receipts_age", "receipts", ["created_at"])
    op.create_table(
        "reviews",
        sa.Column("game_id", Id, nullable=False),
        sa.Column("edition", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("game_id"),
    )
    op.create_table(
        "signals",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("message", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "tokens",
        sa.Column("id", Id, nullable=False),
        sa.Column("player_id", Id, nullable=False),
        sa.Column("hash", Id, nullable=False),
        sa.Column("label", sa.Text(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    index("tokens_hash", "tokens", ["hash"], unique=True)
    index("tokens_player", "tokens", ["player_id"])
    op.create_table(
        "webhooks",
        sa.Column("id", Id, nullable=False),
        sa.Column("owner_id", Id, nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("types", sa.Text(), nullable=True),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("disabled_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    index("webhooks_owner", "webhooks", ["owner_id"])
    op.create_table(
        "wins",
        sa.Column("game_id", Id, nullable=False),
        sa.Column("player_id", Id, nullable=False),
        sa.Column("room", Id, nullable=True),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("game_id"),
    )
    index("wins_day", "wins", ["ended_at"])
