"""A player's command over HTTP, on each database."""

import json
from uuid import uuid4

from benchmarks.speed.campaigns import GAME, SEED, as_body, bots_commands
from benchmarks.speed.measure import Client, milliseconds, seconds
from domain.core.values import canonical
from tests.support.postgres import Postgres
from tests.support.server import Server

BATCH = 50


def seconds_for_each(server, bodies, *, as_a_browser=False):
    """The mean time of a request, as a player sends all the bodies to a new campaign."""
    host = Client(server.port, server.token)
    id = json.loads(host("POST", "/v1/campaigns", {"name": "x", "game": GAME, "seed": SEED}))["id"]
    member = json.loads(
        host("POST", f"/v1/campaigns/{id}/members", {"name": "x", "role": "player"})
    )
    player, path = (
        Client(server.port, member["token"]),
        f"/v1/campaigns/{id}/timelines/main/commands",
    )

    def play():
        for body in bodies:
            if as_a_browser:
                player(
                    "POST", f"{path}?include=board,moves", body, f"Idempotency-Key: {uuid4()}\r\n"
                )
            else:
                player("POST", path, body)

    return seconds(play) / len(bodies)


def run(folder, runs):
    commands = bots_commands()
    bodies = list(map(as_body, commands))
    starts = range(0, len(commands) - BATCH, BATCH)
    batches = [canonical({"commands": commands[start : start + BATCH]}) for start in starts]
    with Postgres() as postgres:
        for name, db in (("SQLite", folder / "db"), ("PostgreSQL", postgres.new_database())):
            with Server(db) as server:
                seconds_for_each(server, bodies[:300], as_a_browser=True)  # to warm up
                for _ in range(runs):
                    yield milliseconds(f"a command, {name}", seconds_for_each(server, bodies))
                    yield milliseconds(
                        f"a command with a key, the board and the moves, {name}",
                        seconds_for_each(server, bodies, as_a_browser=True),
                    )
                    yield milliseconds(
                        f"a command in a batch of {BATCH}, {name}",
                        seconds_for_each(server, batches) / BATCH,
                    )
