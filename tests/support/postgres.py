"""A throwaway PostgreSQL on loopback. It refuses to run as root, so root lends it to nobody."""

import itertools
import os
import pwd
import shutil
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg

from ludo_api.store.db import migrate
from ludo_api.store.db.connections import Database
from tests.support.programs import free_port, need

FAST = ("fsync=off", "synchronous_commit=off", "full_page_writes=off", "autovacuum=off")

_TABLES = """SELECT string_agg(quote_ident(tablename), ', ') FROM pg_tables
    WHERE schemaname = 'public' AND tablename NOT IN ('alembic_version', 'compatibility')"""
# Differs after any change to the relations, columns, constraints, triggers, settings or revision.
# A row's xmin is the transaction that last wrote it, and PostgreSQL's own oids are below 16384.
_STRUCTURE = """SELECT
    array(SELECT relname FROM pg_class WHERE oid >= 16384 ORDER BY oid),
    array(SELECT xmin::text FROM pg_attribute WHERE attrelid >= 16384 ORDER BY attrelid, attnum),
    array(SELECT xmin::text FROM pg_constraint WHERE oid >= 16384 ORDER BY oid),
    array(SELECT xmin::text FROM pg_trigger ORDER BY oid),
    array(SELECT setconfig::text FROM pg_db_role_setting, pg_database
        WHERE setdatabase = oid AND datname = current_database()),
    array(SELECT version_num FROM alembic_version UNION ALL SELECT * FROM compatibility)"""
_DISCONNECT_OTHERS = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()"""


class Postgres:
    """`Postgres(options=())` is as durable as one in production."""

    def __init__(self, options=FAST):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.bin = Path(need("initdb", *debian)).resolve().parent
        self.folder = Path(tempfile.mkdtemp(prefix="ludo-postgres-"))
        self.port = free_port()
        self.options = ("listen_addresses=127.0.0.1", "unix_socket_directories=", *options)
        self._numbers = itertools.count()
        self._emptied = []
        self._as = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self._as = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
        self._run("initdb", "-U", "ludo", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        self.execute("CREATE DATABASE migrated")
        with closing(Database(self.url("migrated"))) as db:
            migrate.migrate(db)

    def url(self, name):
        return f"postgresql://ludo@127.0.0.1:{self.port}/{name}"

    def new_database(self, migrated=True):
        name = f"test{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}" + " TEMPLATE migrated" * migrated)
        return self.url(name)

    @contextmanager
    def lend_database(self):
        """An empty, migrated database. It serves again unless more than its rows was changed."""
        url, structure = self._emptied.pop() if self._emptied else self._new_with_structure()
        yield url
        if _empty(url, structure):
            self._emptied.append((url, structure))
        else:
            self.drop_database(url)

    def _new_with_structure(self):
        url = self.new_database()
        with psycopg.connect(url) as connection:
            return url, connection.execute(_STRUCTURE).fetchone()

    def drop_database(self, url):
        self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def execute(self, sql):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def start(self):
        options = " ".join(f"-c {option}" for option in (f"port={self.port}", *self.options))
        self._run("pg_ctl", "-w", "-l", self.folder / "log", "-o", options, "start")

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "-w", "-m", mode, "stop")

    def close(self):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _run(self, program, *arguments):
        command = [self.bin / program, "-D", self.folder / "data", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **self._as)
        assert done.returncode == 0, done.stdout + done.stderr


def _empty(url, structure):
    """Deletes every row if the database still has that structure, and says whether it did."""
    try:
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(_DISCONNECT_OTHERS)
            if connection.execute(_STRUCTURE).fetchone() != structure:
                return False
            connection.execute(f"TRUNCATE {connection.execute(_TABLES).fetchone()[0]}")
    except psycopg.Error:
        return False
    return True
