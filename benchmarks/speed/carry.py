"""Carrying whole years. It also checks that each comes to its end, and verifies."""

import random

from benchmarks.speed.campaigns import path_of
from benchmarks.speed.measure import Client, milliseconds, seconds
from ledger.ledger import Ledger
from ledger.verify import verify_campaign
from projections.registry import GAMES
from tests.carry.years import bot_year, lasting, results, with_another_purchase, with_another_result
from tests.support.server import Server

YEARS = 17
"""For each run, so that three runs make over fifty."""


def checked(ledger, seed):
    main = bot_year(ledger, seed)
    kept = main.branch("kept", at=1)
    kept.carry(main, results=results(main))
    assert lasting(kept) == lasting(main), seed
    for name, change in (("result", with_another_result), ("bought", with_another_purchase)):
        branch, written = change(main, random.Random(seed), name)
        assert branch.state.score is not None or written.carry.games[-1].how == "missing", seed
    assert verify_campaign(main.campaign)
    return main


def run(folder, runs):
    with Ledger.open(str(folder / "db"), GAMES) as ledger:
        years = [checked(ledger, seed) for seed in range(runs * YEARS)][:runs]
        bodies = {
            "carrying a whole year, move for move": lambda main: {},
            "the same, with every game kept": lambda main: {"results": results(main)},
        }
        requests = [
            (what, path_of(main.branch(f"timed-{index}", at=1)), {"from": "main", **body(main)})
            for main in years
            for index, (what, body) in enumerate(bodies.items())
        ]
    with Server(folder / "db", "--quiet") as server:
        http = Client(server.port, server.token)
        for what, path, body in requests:
            yield milliseconds(what, seconds(http, "POST", f"{path}/carries", body))
