from tests.integrations.conftest import hooked_api, hooked_sqlite_api, receiver  # noqa: F401
from tests.reliability.conftest import interference  # noqa: F401
