import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.campaigns import Campaign
from tests.browser.device import LAPTOP, PATIENCE_MS, PHONE, Device, launch
from tests.support.server import Server, playledger

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def playwright():
    """Playwright holds the thread's event loop, so it must not outlive these tests."""
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    return launch(playwright, optimising=False)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser") / "playledger.db") as running:
        yield running


@pytest.fixture(scope="session")
def late(tmp_path_factory):
    """A server on which a bot has played half a year. Tests write only on branches of their own."""
    db = tmp_path_factory.mktemp("late") / "playledger.db"
    playledger("demo", "--db", db, "--games", 8)
    with Server(db) as server, server.client() as api:
        listed = api.get("/v1/campaigns").json()["items"]
        yield server, {one["game"]: Campaign.existing(api, one["id"]) for one in listed}


@pytest.fixture
def api(server):
    with server.client() as client:
        yield client


@pytest.fixture
def new_device(browser, server):
    """Each must end with a clean console, having asked nothing of any other host."""
    devices = []

    def new(width=PHONE, at=server, **settings):
        devices.append(Device(browser, at, width, **settings))
        return devices[-1]

    yield new
    for device in devices:
        device.context.close()
        own = (device.server.url, "blob:", "data:")
        assert [one.url for one in device.requests if not one.url.startswith(own)] == []
        assert device.errors == []


@pytest.fixture(params=[PHONE, LAPTOP])
def device(request, new_device):
    """A phone in the light, or a laptop in the dark."""
    scheme = "light" if request.param == PHONE else "dark"
    return new_device(request.param, color_scheme=scheme).sign_in()


@pytest.fixture
def phone(new_device):
    return new_device().sign_in()


@pytest.fixture
def dealt(api):
    return Campaign(api).play_until("actions left")


@pytest.fixture
def at_the_table(api):
    return Campaign(api, chance="reported").play_until("actions left")
