"""Fixtures. Asking for `database_url`, `api` or `serve` runs a test on both databases."""

import gc
import os
import shutil
from contextlib import ExitStack, closing

import pytest

# By default Python looks for cycles after every 700 new objects, which tests make by the million.
gc.set_threshold(50_000)
pytest.register_assert_rewrite(
    "tests.support",
    *(f"tests.reliability.{name}" for name in ("checks", "load", "model", "outages", "simulator")),
)

from ludo_api.store.db import migrate  # noqa: E402
from ludo_api.store.db.connections import Database  # noqa: E402
from tests.support.api import Api  # noqa: E402
from tests.support.postgres import Postgres  # noqa: E402
from tests.support.servers import Server  # noqa: E402

# The training tests run briefly, so optimising their code takes longer than it saves.
os.environ.setdefault("NUMBA_OPT", "1")


def pytest_collection_finish():
    gc.freeze()  # The test modules and their libraries stay, so no collection need look at them.


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as server:
        yield server


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("sqlite") / "migrated.sqlite3"
    with closing(Database(f"sqlite:///{path}")) as db:
        migrate.migrate(db)
    return path


@pytest.fixture
def sqlite_url(migrated_file, tmp_path):
    return f"sqlite:///{shutil.copy(migrated_file, tmp_path / 'ludo.sqlite3')}"


@pytest.fixture
def postgresql_url(postgres):
    with postgres.lend_database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """An empty, migrated database."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def closer():
    """`closer(thing)` returns the thing, and closes it after the test."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def api(database_url, closer):
    return closer(Api(database_url))


@pytest.fixture
def sqlite_api(sqlite_url, closer):
    """For what does not depend on the database."""
    return closer(Api(sqlite_url))


@pytest.fixture
def serve(database_url, closer):
    """`serve(workers=2, max_waiters=5)` starts a real server on the test's database."""
    return lambda **options: closer(Server(database_url, **options))
