"""Alembic's entry point. `ludo-api migrate` hands in a connection that already holds the lock."""

from alembic import context
from sqlalchemy import Connection

from ludo_api.settings import read_settings
from ludo_api.store.db.compatibility import compatibility
from ludo_api.store.db.connections import Database
from ludo_api.store.tables import metadata


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        render_as_batch=True,
        include_name=lambda name, _type, _parents: name != compatibility.name,
    )
    with context.begin_transaction():
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with Database(read_settings().database_url).engine.connect() as own:
        run(own)
