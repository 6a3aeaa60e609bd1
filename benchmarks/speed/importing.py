"""Commands while a large import runs."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import quantiles

from benchmarks.speed.archive import ENTRIES
from benchmarks.speed.campaigns import lengthened
from benchmarks.speed.measure import Client, milliseconds, seconds
from ledger.ledger import Ledger
from projections.registry import GAMES
from tests.support.client import Remote, free_change
from tests.support.postgres import Postgres
from tests.support.server import Server


def p99(server, export):
    with server.client() as http:
        path = Remote.new(http, pack="box").path
    player, importer = Client(server.port, server.token), Client(server.port, server.token)
    times = []
    with ThreadPoolExecutor(1) as pool:
        importing = pool.submit(importer, "POST", "/v1/imports", export)
        while not importing.done():
            time.sleep(0.005)
            times.append(seconds(player, "POST", f"{path}/commands", {"command": free_change()}))
        importing.result()
    return quantiles(times, n=100)[-1]


def run(folder, runs):
    with Ledger.open(str(folder / "source"), GAMES) as ledger:
        export = lengthened(ledger, ENTRIES).export()
    with Postgres() as postgres:
        for name, db in (("SQLite", folder / "db"), ("PostgreSQL", postgres.new_database())):
            with Server(db) as server:
                for _ in range(runs):
                    what = f"a command during such an import, 99th percentile, {name}"
                    yield milliseconds(what, p99(server, export))
