"""From following a link to the board, in Chromium, with 100 ms added to every request."""

from playwright.sync_api import sync_playwright

from benchmarks.speed.measure import Figure, milliseconds
from tests.browser.campaigns import Campaign
from tests.browser.device import launch
from tests.support.server import Server

SLOW_LINE = {"offline": False, "latency": 100, "downloadThroughput": -1, "uploadThroughput": -1}
BOARD_DRAWN = """() => new Promise((done) => {
  const look = () =>
    document.querySelector(".stage") ? done(performance.now()) : requestAnimationFrame(look);
  look();
})"""
FILES_FETCHED = """() => performance.getEntriesByType("resource")
  .filter(({ name, transferSize }) => /[.](js|css)$/.test(name) && transferSize > 0).length"""


def visit(context, what, address):
    page = context.new_page()
    network = context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", SLOW_LINE)
    page.goto(address, wait_until="commit")
    yield milliseconds(f"the board on {what}, at 100 ms", page.evaluate(BOARD_DRAWN) / 1_000)
    yield Figure(f"scripts and styles fetched on {what}", page.evaluate(FILES_FETCHED), "files")
    page.close()


def run(folder, runs):
    with Server(folder / "db") as server, server.client() as api, sync_playwright() as playwright:
        campaign, browser = Campaign(api).play_until("actions left"), launch(playwright)
        invitation = f"{server.url}/#token={campaign.invite('player')}"
        for _ in range(runs):
            with browser.new_context(viewport={"width": 390, "height": 844}) as context:
                yield from visit(context, "a first visit", invitation)
                yield from visit(context, "a later visit", f"{server.url}/#/{campaign.id}")
