"""Reaching SQLite and PostgreSQL: connections, migrations, backups and notifications."""
