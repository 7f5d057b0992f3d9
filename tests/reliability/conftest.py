from contextlib import closing

import pytest

from tests.reliability.interference import Interference
from tests.reliability.rows import Rows
from tests.reliability.world import SETTINGS, World
from tests.support.api import Api
from tests.support.postgres import Postgres
from tests.support.statements import intercepted


@pytest.fixture
def interference():
    made = Interference()
    with intercepted(made.meddle):
        yield made


@pytest.fixture
def rows(database_url, closer):
    return closer(Rows(database_url))


@pytest.fixture(scope="session")
def durable_postgres():
    """A PostgreSQL with its own defaults, which a test may stop as long as it starts it again."""
    with closing(Postgres(options=())) as server:
        yield server


@pytest.fixture
def world(database_url, closer):
    made = World(closer(Api(database_url, **SETTINGS)))
    made.add_longer_games()
    return made
