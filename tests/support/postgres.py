"""A throwaway PostgreSQL on loopback. It refuses to run as root, so root lends it to nobody."""

import itertools
import os
import pwd
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import psycopg

from ludo_api.store.db import migrate
from ludo_api.store.db.connections import Database
from tests.support.programs import free_port, need

FAST = ("fsync=off", "synchronous_commit=off", "full_page_writes=off")


class Postgres:
    """`Postgres(options=())` is as durable as one in production."""

    def __init__(self, options=FAST):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.bin = Path(need("initdb", *debian)).resolve().parent
        self.folder = Path(tempfile.mkdtemp(prefix="ludo-postgres-"))
        self.port = free_port()
        self.options = ("listen_addresses=127.0.0.1", "unix_socket_directories=", *options)
        self._numbers = itertools.count()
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
