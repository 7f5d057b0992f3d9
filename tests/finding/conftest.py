from tests.reliability.conftest import interference, rows  # noqa: F401
