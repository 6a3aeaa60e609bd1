import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def real_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("clients") / "playledger.db") as server:
        yield server
