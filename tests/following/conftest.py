"""Two separate servers over one database, started once for all the tests that need them."""

import shutil
from contextlib import ExitStack

import pytest

from tests.support.servers import GUNICORN, Server

SMALL = {"database_pool": 4, "max_waiters": 24, "max_waiters_per_player": 10}


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def pair(request, migrated_file, tmp_path_factory):
    """One runs as `ludo-api serve` and the other as `gunicorn app:app`, with one worker each."""
    with ExitStack() as stack:
        if request.param == "sqlite":
            copy = shutil.copy(migrated_file, tmp_path_factory.mktemp("pair"))
            url = f"sqlite:///{copy}"
        else:
            postgres = request.getfixturevalue("postgres")
            url = postgres.new_database()
            stack.callback(postgres.drop_database, url)
        here = stack.enter_context(Server(url, **SMALL))
        yield here, stack.enter_context(Server(url, command=GUNICORN, **SMALL))


@pytest.fixture
def servers(pair):
    """The pair with nobody waiting. Neither may log an error during the test."""
    for server in pair:
        server.await_waiters(0)
    logged = [len(server.output) for server in pair]
    yield pair
    for server, start in zip(pair, logged, strict=True):
        assert '"error"' not in server.output[start:]
        assert "Traceback" not in server.output[start:]


@pytest.fixture
def postgresql_servers(servers):
    return servers


def pytest_collection_modifyitems(items):
    """A test of PostgreSQL alone shares the pair, and has no SQLite case."""
    items[:] = [
        item
        for item in items
        if "postgresql_servers" not in getattr(item, "fixturenames", ())
        or item.callspec.params["pair"] == "postgresql"
    ]
