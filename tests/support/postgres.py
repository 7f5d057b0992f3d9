"""A throwaway PostgreSQL on loopback. It refuses to run as root, so root lends it to nobody."""

import itertools
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psycopg

from ludo_api.store.db import migrate
from ludo_api.store.db.connections import Database
from tests.support.programs import eventually, free_port, need

FAST = ("fsync=off", "synchronous_commit=off", "full_page_writes=off", "autovacuum=off")
AS_OWNER = {}
if os.geteuid() == 0:
    _NOBODY = pwd.getpwnam("nobody")
    AS_OWNER = {"user": _NOBODY.pw_uid, "group": _NOBODY.pw_gid, "extra_groups": []}

_NUMBERS = itertools.count()  # A promoted standby has the databases of its primary.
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
    """`Postgres(options=())` is as durable as one in production.

    With `standby_of`, it is that server's synchronous standby by the time that it is made.
    """

    def __init__(self, options=FAST, standby_of=None):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.bin = Path(need("initdb", *debian)).resolve().parent
        self.folder = Path(tempfile.mkdtemp(prefix="ludo-postgres-"))
        self.port = free_port()
        self.options = ("listen_addresses=127.0.0.1", *options)
        self._emptied = []
        give_away(self.folder)
        if standby_of:
            self._follow(standby_of)
            return
        self._run("initdb", "-U", "ludo", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        self.execute("CREATE DATABASE migrated")
        with closing(Database(self.url("migrated"))) as db:
            migrate.migrate(db)

    def url(self, name):
        return f"postgresql://ludo@127.0.0.1:{self.port}/{name}"

    def new_database(self, migrated=True):
        name = f"test{next(_NUMBERS)}"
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
        place = (f"port={self.port}", f"unix_socket_directories={self.folder}")
        options = " ".join(f"-c {option}" for option in (*place, *self.options))
        self._run("pg_ctl", "-w", "-l", self.folder / "log", "-o", options, "start")

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "-w", "-m", mode, "stop")

    def promote(self):
        """Returns once it takes writes, which then wait for no standby."""
        assert self.execute("SELECT pg_promote()") == [(True,)]

    def kill(self):
        """SIGKILL for all of its processes. Then it removes the shared memory that they leave."""
        for pid in self.halt():
            os.kill(pid, signal.SIGKILL)
        pid_file = self.folder / "data" / "postmaster.pid"
        _key, segment = pid_file.read_text().splitlines()[6].split()
        subprocess.run(["ipcrm", "--shmem-id", segment], check=True)
        pid_file.unlink()

    @contextmanager
    def frozen(self):
        """SIGSTOP for all of its processes, until the block ends."""
        halted = self.halt()
        try:
            yield
        finally:
            for pid in halted:
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGCONT)

    def rejoin(self, primary):
        """After `kill`: comes back on the same port, as the standby of `primary`."""
        shutil.rmtree(self.folder / "data")
        for lock in self.folder.glob(".s.PGSQL.*"):
            lock.unlink()
        self._follow(primary)

    def close(self):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _follow(self, primary):
        source = f"--dbname={primary.url('postgres')}"
        self._run("pg_basebackup", source, "--write-recovery-conf", "--checkpoint=fast", "-N")
        self.start()
        primary.execute("ALTER SYSTEM SET synchronous_standby_names = '*'")
        primary.execute("SELECT pg_reload_conf()")
        states = "SELECT sync_state, state FROM pg_stat_replication"
        eventually(lambda: ("sync", "streaming") in primary.execute(states))

    def halt(self):
        """SIGSTOP, for the postmaster first so that it starts no children. Returns the pids."""
        master = int((self.folder / "data" / "postmaster.pid").read_text().split()[0])
        os.kill(master, signal.SIGSTOP)
        eventually(lambda: "\nState:\tT" in Path(f"/proc/{master}/status").read_text())
        children = Path(f"/proc/{master}/task/{master}/children").read_text().split()
        for child in children:
            os.kill(int(child), signal.SIGSTOP)
        return [*map(int, children), master]

    def _run(self, program, *arguments):
        command = [self.bin / program, "-D", self.folder / "data", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **AS_OWNER)
        assert done.returncode == 0, done.stdout + done.stderr


def give_away(folder):
    """Makes a folder theirs whom AS_OWNER runs a program as."""
    if AS_OWNER:
        os.chown(folder, AS_OWNER["user"], AS_OWNER["group"])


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
