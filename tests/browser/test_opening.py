"""What it takes to open the client: its files, its one stream, and a browser that is new enough."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.history import MAKE
from tests.hosts.programs import caddy

FETCHED = """() => performance.getEntriesByType("resource")
  .filter(({ name, transferSize }) => /[.](js|css)$/.test(name) && transferSize > 0)
  .map(({ name }) => name.split("/").at(-1)).sort()"""


def test_a_first_visit_fetches_three_files_and_a_later_one_none(phone, dealt):
    assert phone.open(dealt.id).page.evaluate(FETCHED) == ["main.js", "styles.css", "too-old.js"]

    phone.page.goto("about:blank")
    assert phone.open(dealt.id).page.evaluate(FETCHED) == []


def test_one_stream_brings_both_moves_and_the_campaigns_news(phone, api, dealt):
    with phone.page.expect_response(re.compile("/stream")):
        phone.open(dealt.id).settle()
    dealt.send(MAKE)
    expect(phone.prompt).to_contain_text("3 actions left")
    api.patch(dealt.path, json={"name": "Saturdays"}).raise_for_status()
    expect(phone.page.locator("h1")).to_have_text("Saturdays")

    assert sum("/stream" in one.url for one in phone.requests) == 1


def test_it_plays_behind_a_proxy_under_a_path(new_device, server, dealt):
    with caddy(server.port, under="/games/ledger") as (url, _):
        phone = new_device(at=SimpleNamespace(url=url, token=server.token)).sign_in()
        phone.open(dealt.id).tap("Make supplies")
        dealt.send(MAKE)
        expect(phone.prompt).to_contain_text("2 actions left")
        phone.page.close()


@pytest.mark.parametrize(
    "lack", ["delete Map.groupBy", "CSS.supports = (...asked) => !/light-dark/.test(asked)"]
)
def test_an_old_browser_is_told_so_and_keeps_its_link(new_device, server, lack):
    page = new_device().page
    page.add_init_script(lack)
    page.goto(f"{server.url}/#token={server.token}")

    expect(page.locator("main")).to_contain_text(re.compile("too old.*antigo demais"))
    assert page.url.endswith(f"#token={server.token}")
