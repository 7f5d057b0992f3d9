"""All the SQL, written in SQLAlchemy Core for SQLite and PostgreSQL."""
