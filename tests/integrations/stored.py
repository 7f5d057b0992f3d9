"""All that a database holds, as text to search or compare."""

from ludo_api.store.tables import metadata


def whole_database(api):
    return repr({table: api.sql(f"SELECT * FROM {table}") for table in metadata.tables})
