"""Marks that share the slow tests between `make test` and `make soak`."""

import pytest


def quick_on(database):
    """`make test` runs the test on this database, and `make soak` on the other."""
    (other,) = {"sqlite", "postgresql"} - {database}
    both = [database, pytest.param(other, marks=pytest.mark.soak)]
    return pytest.mark.parametrize("database_url", both, indirect=True)
