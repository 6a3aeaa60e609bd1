"""What reads a whole campaign, on a new one and on one that holds ten years of play."""

import time
from functools import partial

from benchmarks.speed.measure import milliseconds, seconds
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
    while response.status_code == 202:
        time.sleep(0.02)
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


def run(folder, runs):
    """Once only, since a review and a forecast are kept."""
    with Server(folder / "db", "--quiet") as server, server.client() as http:
        for years, size in ((0, "a new campaign"), (10, "ten years")):
            main = with_years(http, years)
            for what, job in jobs(main, server, folder / "file").items():
                yield milliseconds(f"{what}, {size}", seconds(job))
