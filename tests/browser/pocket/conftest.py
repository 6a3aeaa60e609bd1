import shutil

import pytest

from pocket.build import build
from pocket.bundles import PYODIDE
from tests.browser.pocket.site import Phone, hosted
from tests.support.needs import require


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    require(shutil.which("node") and PYODIDE.exists(), "Pyodide", "install Node.js; run `npm ci`")
    build(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture
def host(site, tmp_path):
    with hosted(shutil.copytree(site, tmp_path / "site")) as running:
        yield running


@pytest.fixture
def new_phone(playwright, host, tmp_path):
    """Each is the same phone, started again."""
    phones = []

    def new():
        phones.append(Phone(playwright, host, tmp_path / "profile", optimising=False))
        return phones[-1]

    yield new
    phones[-1].context.close()
    assert [error for phone in phones for error in phone.errors] == []
