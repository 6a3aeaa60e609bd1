"""The edition that runs in a browser: opening it, and a tap with six campaigns on the device."""

from playwright.sync_api import sync_playwright

from benchmarks.speed.measure import Figure, milliseconds
from pocket.build import build
from tests.browser.campaigns import Campaign
from tests.browser.pocket.site import Phone, hosted
from tests.support.server import Server

WATCHING = """const seen = (window.seen = {});
const look = () => {
  if (document.querySelector(".stage")) seen.board ??= performance.now();
  if (seen.board && !document.getElementById("status")) seen.ready ??= performance.now();
  if (!seen.ready) requestAnimationFrame(look);
};
look();"""
TAPPING = """async (label) => {
  const position = () => document.querySelector("[data-position]").dataset.position;
  const buttons = [...document.querySelectorAll("button")];
  const button = buttons.find((one) => one.textContent.startsWith(label));
  await new Promise((wake) => setTimeout(wake, 400));
  const [before, began] = [position(), performance.now()];
  button.click();
  while (position() === before) await new Promise((wake) => setTimeout(wake));
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - began;
}"""


def year(api, number):
    """A bot's year, taken back to a turn of its last game."""
    campaign = Campaign(api, name=f"Year {number}", seed=f"pocket {number}")
    while campaign.get("moves")["items"]:
        campaign.post("autoplay", until="game", strength="quick")
    campaign.post("undo", to=campaign.get("games")["items"][-1]["turns"][1])
    campaign.play_until("actions left")
    return api.get(f"{campaign.path}/export").text


def run(folder, runs, years=6):
    build(folder / "site")
    with Server(folder / "db") as server, server.client() as api:
        exports = [year(api, number) for number in range(years)]
    with sync_playwright() as playwright, hosted(folder / "site") as host:
        phone = Phone(playwright, host, folder / "profile").start()
        for export in exports:
            id = phone.ask("v1/imports", "POST", export)["id"]
        yield Figure("the campaigns on the device", sum(map(len, exports)) / 1e6, "MB")
        phone.open(id).page.wait_for_timeout(500)
        phone.context.add_init_script(WATCHING)
        for _ in range(runs):
            phone.page.goto("about:blank")
            phone.start().page.wait_for_function("() => seen.ready")
            seen = phone.page.evaluate("() => seen")
            yield milliseconds("opening again, until the last board is seen", seen["board"] / 1_000)
            yield milliseconds("opening again, until a move can be made", seen["ready"] / 1_000)
            for _ in range(5):
                tap = phone.page.evaluate(TAPPING, "Make supplies")
                yield milliseconds("a tap, stored and shown", tap / 1_000)
                phone.page.evaluate(TAPPING, "Undo")
        phone.context.close()
