import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.needs import require
from tests.support.postgres import Postgres, find_binaries
from tests.support.server import Server

Server.forks = os.name != "nt"
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The collector need not look through all that was imported, again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(scope="session")
def postgres():
    require(find_binaries(), "PostgreSQL", "install it, as with `apt-get install postgresql`")
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes empty databases. A test that uses it runs once on each kind."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: str(tmp_path_factory.mktemp("sqlite") / "playledger.db")


@pytest.fixture
def database(new_database):
    return new_database()


@pytest.fixture(scope="module")
def address(new_database):
    """One database for all the tests of a module."""
    return new_database()
