"""One server with ten thousand campaigns, and streams open on some."""

import gc
import random
import select
import time
from statistics import median, quantiles

from benchmarks.speed.campaigns import as_body, bots_commands, path_of, replayed
from benchmarks.speed.measure import Client, median_seconds, milliseconds, peak_memory
from ledger.ledger import Ledger
from projections.registry import GAMES
from tests.support.server import Server

CAMPAIGNS, STREAMS = 10_000, 500
COMMANDS_A_SECOND, SECONDS = 100, 8
STARTS = range(8, 72)
"""The campaigns stand at different positions, so that the commands are a mix."""


def campaigns(db):
    """The position of each, by its path."""
    pick = random.Random(1)
    with Ledger.open(str(db), GAMES) as ledger:
        starts = [pick.choice(STARTS) for _ in range(CAMPAIGNS)]
        return {path_of(replayed(ledger, start)): start for start in starts}


def open_stream(server, path):
    stream = Client(server.port, server.token)
    stream.send("GET", f"{path}/stream")
    assert b" 200 " in stream.drain()
    return stream


def play(http, positions, streams, pick):
    """Yields each command's time from when it was due, so that any queueing counts in full."""
    bodies, paths = list(map(as_body, bots_commands())), list(positions)
    start = time.perf_counter()
    for number in range(COMMANDS_A_SECOND * SECONDS):
        due, path = start + number / COMMANDS_A_SECOND, pick.choice(paths)
        for stream in select.select(streams, [], [], 0)[0]:
            assert stream.drain()
        time.sleep(max(0, due - time.perf_counter()))
        http("POST", f"{path}/commands", bodies[positions[path] - 1])
        yield time.perf_counter() - due
        positions[path] += 1


def run(folder, runs):
    positions, pick = campaigns(folder / "db"), random.Random(2)
    with Server(folder / "db") as server:
        http = Client(server.port, server.token)
        for path in positions:
            http("GET", f"{path}/board")
        streams = [open_stream(server, path) for path in list(positions)[:STREAMS]]
        gc.freeze()  # or the client's own pauses would count
        for _ in range(runs):
            times = list(play(http, positions, streams, pick))
            what = f"a command among {CAMPAIGNS:,} campaigns with {STREAMS} streams"
            yield milliseconds(what, median(times))
            yield milliseconds("its 99th percentile", quantiles(times, n=100)[-1])
        for _ in range(runs):
            page = median_seconds(21, http, "GET", "/v1/campaigns?sort=-updated&limit=50")
            yield milliseconds("the first page of 10,000 campaigns", page)
        yield peak_memory("that server's peak memory", server.process.pid)
