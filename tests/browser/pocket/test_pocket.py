"""The edition that runs on a phone alone, in real Chromium."""

import gzip
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pocket.build
from tests.browser.campaigns import Campaign
from tests.browser.device import PHONE, Device
from tests.browser.history import MAKE
from tests.browser.pocket.kills import survive
from tests.browser.tables import answer, paste
from tests.support.server import Server

RELEASED = Path(__file__).parents[2] / "release/1.0.0/playledger.sqlite"


@pytest.fixture
def server(host, tmp_path):
    with Server(tmp_path / "server.db", "--origin", host.origin) as running:
        yield running


def record_a_game(phone, result):
    phone.tap("Start the game")
    answer(phone, "Players", "2")
    answer(phone, "How much will you record?", "Only the infection cards")
    phone.field("Player cards after the deal").fill("30")
    phone.field("Epidemics").fill("5")
    phone.submit()
    for city in ["Lagos", "Cairo", "London"] * 3:
        phone.tap(city)
    expect(phone.page.locator(".stage")).to_contain_text("Cubes that are enough")
    phone.tap("Edit by hand").tap("End the game")
    answer(phone, "How did it end?", result)
    answer(phone, "Plague cubes on the board", "None")
    answer(phone, "Supply centres on the board", "None")
    phone.submit()
    with phone.page.expect_download() as download:
        phone.tap("Save or share its file")
    expect(phone.top).to_contain_text("The last copy was made")
    phone.read_on().play("Finish the updates")
    expect(phone.prompt).to_contain_text("Next:")
    return download.value.path().read_bytes()


def test_a_box_is_recorded_with_no_network_and_merged_into_a_server(
    browser, new_phone, host, server, tmp_path
):
    phone = new_phone().start()
    phone.page.evaluate("async () => (await $load('pocket/site/page/files.js')).fetchTheRest()")
    host.is_down = True
    phone.tap("New campaign").field("Name").fill("Our box")
    answer(phone, "How you play", "At the table, joining").submit()
    paste(phone, "Lagos 4\nCairo 3\nLondon 3\nRecife 2").choose(
        "Next month to play", "March"
    ).submit()
    first = record_a_game(phone, "Won")
    phone.kill()

    phone = new_phone().start()
    phone.page.goto(f"{host.url}/#/")
    phone.tap(phone.page.locator(".campaign-card")).await_timeline("main")
    if phone.page.locator("dialog.moment").count():  # A kill may lose the note that it was read.
        phone.read_on()
    (file := tmp_path / "second.jsonl").write_bytes(record_a_game(phone, "Lost"))
    expect(phone.follow("Manage").inspect().top).not_to_contain_text("Members")

    with server.client() as api:
        campaign = Campaign.existing(api, api.post("/v1/imports", content=first).json()["id"])
        watcher = Device(browser, server, PHONE).sign_in(campaign.invite("viewer"))
        owner = Device(browser, server, PHONE).sign_in().tap("Import")
        owner.top.locator("[type=file]").set_input_files(file)
        expect(owner.top).to_contain_text(re.compile("Merge it into “Our box”.*goes on", re.S))
        owner.inspect().submit()

        expect(watcher.page.locator(".verdict")).to_contain_text("Defeat")
        assert [game["result"] for game in campaign.get("games")["items"]][-2:] == ["won", "lost"]
        assert len(api.get("/v1/campaigns").json()["items"]) == 1
        watcher.context.close()
        owner.context.close()


def test_the_coach_and_a_what_if_need_no_server_and_a_second_tab_waits(new_phone, host):
    phone = new_phone()
    phone.context.add_init_script(
        "Object.defineProperties(navigator,"
        " { standalone: { value: false }, maxTouchPoints: { value: 5 } })"
    )
    expect(phone.start().inspect().top).to_contain_text("add Playledger to your Home Screen")
    path = phone.start_campaign("winter")
    phone.ask(f"{path}/autoplay", "POST", {"until": "turn", "strength": "quick"})
    phone.start(f"#/{path.split('/')[2]}").await_timeline("main")

    before = phone.tap("Hint").position
    assert phone.tap("Play this move").position > before
    expect(phone.open(path.split("/")[2], "review").top).to_contain_text("The chance of winning")
    phone.follow("History").tap("Branch from here").submit()
    expect(phone.page.locator(".bar .tag")).to_contain_text("what-if")
    assert all(one.url.startswith(host.url) for one in phone.requests)

    second = phone.context.new_page()
    second.goto(host.url + "/")
    second.get_by_role("button", name="Use it here").click()
    expect(phone.page.locator("#status")).to_contain_text("open in another tab")
    expect(second.locator(".shell")).to_be_visible()


def test_no_move_that_was_shown_is_lost_when_the_browser_is_killed(new_phone):
    assert survive(new_phone, rounds=2) >= 2


def test_a_full_device_refuses_the_move_and_loses_nothing_else(new_phone, host):
    phone = new_phone().start()
    id = phone.start_campaign().split("/")[2]
    before = phone.open(id).position
    [worker] = [one for one in phone.page.workers if "ledger" in one.url]
    worker.evaluate(
        """() => {
          Object.defineProperty(IDBTransaction.prototype, "error", {
            value: new DOMException("", "QuotaExceededError"),
          });
          IDBObjectStore.prototype.delete = function () { this.transaction.abort() };
        }"""
    )

    expect(phone.tap("Confirm").page.locator(".notice")).to_contain_text("no room left")

    assert phone.await_ledger().position == before
    assert phone.tap("Confirm").position == before + 1


def test_an_update_waits_for_the_next_start_and_migrates_after_keeping_a_copy(
    new_phone, host, monkeypatch
):
    phone = new_phone().start()
    monkeypatch.setattr(pocket.build, "styles_in", lambda folder: "h1 { order: 7 }")
    pocket.build.build(host.folder)
    phone.page.evaluate(
        """async (bytes) => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          while (!registration.waiting) await new Promise((wake) => setTimeout(wake, 20));
          const { BLOCK, DeviceFile } = await $load("pocket/site/workers/device-file.js");
          const [file] = await DeviceFile.take(`playledger ${location.pathname}`);
          const [all, blocks] = [Uint8Array.from(bytes, (one) => one.charCodeAt(0)), new Map()];
          for (let at = 0; at < all.length; at += BLOCK) {
            blocks.set(at / BLOCK, all.slice(at, at + BLOCK));
          }
          await file.store(blocks, all.length);
        }""",
        RELEASED.read_bytes().decode("latin-1"),
    )
    expect(phone.page.locator("h1")).to_have_css("order", "0")
    host.is_down = True

    phone.page.reload()

    expect(phone.page.locator(".app h1")).to_have_css("order", "7")
    campaigns = phone.await_ledger().ask("v1/campaigns")["items"]
    assert campaigns
    assert all(phone.ask(f"v1/campaigns/{one['id']}/verification")["ok"] for one in campaigns)
    copy = phone.page.evaluate(
        """async () => {
          const { DeviceFile } = await $load("pocket/site/workers/device-file.js");
          return (await DeviceFile.rescue(`playledger ${location.pathname}`))[1].length;
        }"""
    )
    assert copy == RELEASED.stat().st_size


def test_sync_goes_both_ways_and_the_phone_gives_way_where_both_played_on(new_phone, server):
    def sync(link=None):
        phone.follow("Manage").tap("Sync")
        if link:
            phone.field("An owner's link, from the server").fill(link)
        phone.tap("Sync").page.get_by_label("Synced").or_(phone.top.locator(".error")).wait_for()
        return phone.settle().top

    with server.client() as api:
        campaign = Campaign(api).play_until("actions left")
        link = f"{server.url}/#token={campaign.invite('owner')}"
        phone = new_phone().start().tap("Get one from a server")
        phone.field("An owner's link, from the server").fill(link)
        phone.tap("Get it").page.get_by_label("Synced").wait_for()
        phone.submit().await_timeline("main").tap("Make supplies")

        expect(sync()).to_contain_text("“main” goes on, with 1 new entry")
        assert campaign.get("board")["actions_left"] == 3
        campaign.send(MAKE)
        phone.submit()
        sync()
        expect(phone.submit().prompt).to_contain_text("2 actions left")

        campaign.send(MAKE)
        phone.tap(re.compile("^Deliver 2"))
        expect(sync()).to_contain_text("Your moves are on the timeline “main-2”")
        assert campaign.get("entries", "main-2")["items"][-1]["command"]["cubes"] == 2
        archived = [one["archived"] for one in phone.submit().ask("v1/campaigns")["items"]]
        assert sorted(archived) == [False, True]

        expect(sync(f"{server.url}/#token={server.token}")).to_contain_text("Synced")
        assert server.token not in phone.submit().page.evaluate("JSON.stringify(localStorage)")

    server.kill()
    expect(sync(link)).to_contain_text("A file works everywhere")
    phone.forgive("ERR_CONNECTION_REFUSED")


def test_the_site_can_be_installed_and_its_first_download_is_under_ten_megabytes(site):
    listed = json.loads(json.loads(re.search(r'parse\((".*")\)', (site / "sw.js").read_text())[1]))
    first = [site / one["source"] for one in listed["files"] if not one["later"]]
    manifest = json.loads((site / "manifest.json").read_text())

    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in first) < 10_000_000
    assert all((site / icon["src"]).exists() for icon in manifest["icons"])
