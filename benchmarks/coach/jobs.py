"""What a simulation costs the commands beside it, and what a second worker gains.

These go by the clock, so they need a quiet machine with two cores or more.
"""

import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles

from msgspec.structs import replace

from benchmarks.speed.measure import Client, seconds
from projections.packs import as_toml
from tests.support.client import Remote, ok
from tests.support.postgres import Postgres
from tests.support.server import PLAYLEDGER, Server, environment

BLOCKS, COMMANDS = 4, 500
GAMES = 480


def _first_turn(server, game, pack):
    http = server.client()
    if pack:
        pack = replace(pack, id="given")  # a shipped pack's id is taken
        ok(http.post("/v1/packs", content=as_toml(pack)), 201)
    return Remote.new(http, game, pack=pack and pack.id).to_first_turn()


def _simulate(remote, games):
    asked = ok(remote.post("simulations", {"plans": [[]], "games": games}), 202)
    return f"{remote.path}/simulations/{asked['id']}"


def _await(remote, path, games):
    while ok(remote.http.get(path))["done"] < games:
        time.sleep(0.25)


def _command_times(server, remote):
    """One move, made again and again. The undo between is not timed."""
    client, body = (
        Client(server.port, server.token),
        {"move": remote.get("moves")["items"][0]["id"]},
    )
    for _ in range(COMMANDS):
        yield seconds(lambda: client("POST", f"{remote.path}/commands", body))
        client("POST", f"{remote.path}/undo", {})


def beside_a_simulation(game, pack):
    """Idle and busy blocks take turns, so that a noisy moment hits both."""
    idle, busy = [], []
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "ledger.db") as server:
        remote = _first_turn(server, game, pack)
        list(_command_times(server, remote))
        for _ in range(BLOCKS):
            idle += _command_times(server, remote)
            _await(remote, path := _simulate(remote, 5_000), 1)
            busy += _command_times(server, remote)
            ok(remote.http.delete(path))
            time.sleep(3)  # for the part in hand
    idle, busy = (quantiles(times, n=100)[-1] * 1000 for times in (idle, busy))
    return f"{busy:.2f} ms, beside {idle:.2f} ms: {busy / idle:.2f}"


@contextmanager
def _worker(address):
    command = [*PLAYLEDGER, "worker", "--db", address]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            yield
        finally:
            process.kill()


def two_workers(game, pack):
    def timed():
        _await(remote, _simulate(remote, 80), 80)  # every worker has loaded the game
        return seconds(lambda: _await(remote, _simulate(remote, GAMES), GAMES))

    with (
        Postgres() as postgres,
        Server(address := postgres.new_database(), "--no-worker") as server,
    ):
        remote = _first_turn(server, game, pack)
        with _worker(address):
            one = timed()
            with _worker(address):
                two = timed()
    return f"{two:.1f} s, beside {one:.1f} s: {one / two:.2f}"
