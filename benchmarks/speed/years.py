"""What reads a whole campaign, on a new one and on one that holds ten years of play.

Each is timed over HTTP or on the command line, in a browser with a server, and on the static site.
"""

import re
import time
from functools import partial

from playwright.sync_api import sync_playwright

from benchmarks.speed.measure import milliseconds, seconds
from pocket.build import build
from tests.browser.device import PHONE, Device, launch
from tests.browser.pocket.site import Phone, hosted
from tests.support.client import Remote, ok
from tests.support.server import Server, playledger

TEXT = {"Accept": "text/plain"}


def with_years(http, years):
    """Each year but the last is undone, and the last stands in its final game."""
    main = Remote.new(http, seed=f"{years} years").to_first_turn()
    for year in range(years):
        ok(main.post("undo", {"to": 1}))
        main.send({"type": "pandemic.apply", "reason": "Another year", "effects": [more(year)]})
        while main.get("board")["phase"] != "over":
            ok(main.post("autoplay", {"until": "game", "strength": "quick"}))
    if years:
        ok(main.post("undo", {"to": main.get("games")["items"][-1]["turns"][2]}))
    return main


def more(year):
    """With the same cards, a year must differ in something else."""
    return {"type": "figure", "figure": "stockpile_bonus", "by": year + 1}


def finished(main, what, response):
    began = time.perf_counter()
    while response.status_code == 202:
        time.sleep(0.02 + (time.perf_counter() - began) / 100)
        response = main.http.get(f"{main.path}/{what}")
    return ok(response)


def jobs(main, server, file):
    def get(what, **settings):
        return lambda: main.http.get(f"{main.path}/{what}", **settings).raise_for_status()

    def forecast():
        started = main.post("simulations", {"until": "campaign", "games": 100})
        finished(main, f"simulations/{started.json()['id']}", started)

    file.write_bytes(main.http.get(f"{main.campaign}/export").content)
    link, db = f"{server.url}/#token={main.invite('player')['token']}", ("--db", server.db)
    merges = f"{main.campaign}/merges"
    return {
        "the board as text": get("board", headers=TEXT),
        "`odds` with a stocking plan": get("odds?cubes=30"),
        "`corrections`": get("corrections"),
        "`statistics`": get("statistics"),
        "`events` as CSV": get("events"),
        "a hint": get("hint"),
        "a review": lambda: finished(main, "review", get("review")()),
        "a forecast of 100 years": forecast,
        "a merge": lambda: ok(main.http.post(merges, content=file.read_bytes())),
        "`playledger events`": partial(playledger, "events", main.id, *db),
        "`playledger import --merge`": partial(playledger, "import", file, "--merge", *db),
        "`playledger play`, to its moves": partial(playledger, "play", link, input="q\n"),
    }


def on_the_screens(device, id, file):
    """Yields each wait, from the tap until its result is drawn."""
    page = device.page

    def timed(what, tap, shown=None):
        began = time.perf_counter()
        tap()
        if shown:
            page.locator(shown[0], has_text=shown[1]).first.wait_for(timeout=300_000)
        return what, time.perf_counter() - began

    def save_events():
        with page.expect_download():
            device.tap("Events as a spreadsheet")

    def merge():
        device.top.locator("[type=file]").set_input_files(file)

    yield timed("opening the campaign", partial(device.open, id))
    yield timed("`corrections`", partial(device.tap, "Edit by hand"))
    yield timed("a hint", partial(device.tap("Close").tap, "Hint"), (".advice", None))
    yield timed("`statistics`", partial(device.tap("Close").follow, "Campaign"))
    some_years = (".total", re.compile(r"\d"))
    yield timed("a forecast's first figures", partial(device.tap, "Forecast"), some_years)
    device.tap("Close")
    if (what_if := device.button(re.compile("What if we had (won|lost)"))).count():
        device.tap(what_if)
        yield timed("a what-if of the first game", device.submit, (".headline", None))
    review = partial(device.open, id, "review")
    yield timed("a review", review, ("main", "Every chance here is a bot's"))
    device.open(id, "manage")
    yield timed("`events` as CSV", save_events)
    device.tap("Merge another copy")
    yield timed("a merge", merge, ("dialog", "It holds nothing new."))


def in_a_browser(playwright, folder, file):
    with Server(folder / "browser.db", "--quiet") as server, server.client() as http:
        id = ok(http.post("/v1/imports", content=file.read_bytes()))["id"]
        yield from on_the_screens(Device(launch(playwright), server, PHONE).sign_in(), id, file)


def on_the_static_site(playwright, folder, file):
    build(folder / "site")
    with hosted(folder / "site") as host:
        phone = Phone(playwright, host, folder / "profile").start()
        phone.page.evaluate("async () => (await $load('pocket/site/page/files.js')).fetchTheRest()")
        id = phone.ask("v1/imports", "POST", file.read_text("utf-8"))["id"]
        yield from on_the_screens(phone, id, file)
        phone.context.close()


def run(folder, runs):
    """Once only, since a review and a forecast are kept. Each has a new server."""
    for years, size in ((0, "a new campaign"), (10, "ten years")):
        (own := folder / size).mkdir()
        with Server(own / "db", "--quiet") as server, server.client() as http:
            for what, job in jobs(with_years(http, years), server, own / "file").items():
                yield milliseconds(f"{what}, {size}", seconds(job))
        with sync_playwright() as playwright:
            for way, where in ((in_a_browser, "browser"), (on_the_static_site, "site")):
                for what, took in way(playwright, own, own / "file"):
                    yield milliseconds(f"{what}, {size}, {where}", took)
