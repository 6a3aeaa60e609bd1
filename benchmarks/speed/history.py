"""The same board under a short history and under a long one."""

from collections import defaultdict
from itertools import count
from statistics import median

import msgspec

from benchmarks.speed.campaigns import BOARD_AT, GAME, as_body, bots_commands, lengthened, path_of
from benchmarks.speed.measure import Client, median_seconds, milliseconds, seconds
from ledger.ledger import Ledger
from projections.registry import GAMES, LENSES
from tests.support.server import Server


def requests(http, seats, names):
    """The histories take turns, so that a noisy moment slows both."""
    command, times = as_body(bots_commands()[BOARD_AT - 1]), defaultdict(list)
    for turn in range(51):
        for entries, seat in seats.items():
            path, branch = path_of(seat), {"name": f"b{next(names)}"}
            # Each request for the past is for another position, a little before the head.
            at = seat.head.position - 1 - turn % 25
            for what, request in {
                "a command": ("POST", f"{path}/commands", command),
                "an undo": ("POST", f"{path}/undo", b"{}"),
                "a branch": ("POST", f"/v1/campaigns/{seat.id}/timelines", branch),
                "`board?at=`": ("GET", f"{path}/board?at={at}"),
            }.items():
                times[what, entries].append(seconds(http, *request))
    for (what, entries), taken in sorted(times.items()):
        yield milliseconds(f"{what} after {entries:,} entries", median(taken))


def first_board(db, seat):
    """Opens the database with nothing in memory. Python's own start is left out."""
    lens = LENSES[GAME]
    with Ledger.open(db, GAMES) as ledger:
        frame = ledger.campaign(seat.id, seat.name).timeline(seat.name).head
        return msgspec.json.encode(lens.view("board", frame, lens.translator("en")))


def run(folder, runs):
    db = str(folder / "db")
    with Ledger.open(db, GAMES) as ledger, Server(db, "--quiet") as server:
        http = Client(server.port, server.token)
        for _ in range(runs):
            seats = {entries: lengthened(ledger, entries) for entries in (100, 10_000)}
            yield from requests(http, seats, count())
    for _ in range(runs):
        for entries, seat in seats.items():
            what = f"the first `board` after a restart, after {entries:,} entries"
            yield milliseconds(what, median_seconds(21, first_board, db, seat))
