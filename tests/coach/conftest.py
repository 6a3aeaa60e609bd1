import pytest

from tests.support.server import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """A real server, which starts its own workers."""
    with Server(tmp_path_factory.mktemp("coach") / "playledger.db") as running:
        yield running


@pytest.fixture(scope="package")
def http(server):
    with server.client() as client:
        yield client
