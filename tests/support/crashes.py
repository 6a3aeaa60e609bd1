"""Killing a server under load, and checking that it kept what it acknowledged.

python -m tests.support.crashes 1000   # that many rounds on each database
"""

import random
import signal
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from uuid import uuid4

import httpx

from tests.support.client import Remote, free_change, ok, pages
from tests.support.postgres import Postgres
from tests.support.server import Server, environment
from tests.support.sql import sql

LENGTH = 21
"""Of the campaign that the load imports and plays on."""
_DIE_IN_A_MIGRATION = """
import os, signal, sys, sqlalchemy
from ledger.storage import open_store

statements = 0

@sqlalchemy.event.listens_for(sqlalchemy.Engine, "after_cursor_execute")
def count(connection, cursor, statement, *rest):
    global statements
    statements += statement.lstrip().startswith("CREATE")
    if statements == int(sys.argv[2]):
        os.kill(os.getpid(), signal.SIGKILL)

open_store(sys.argv[1])
"""


def kill_a_migration(database, after_statements):
    command = [sys.executable, "-c", _DIE_IN_A_MIGRATION, database, str(after_statements)]
    assert subprocess.run(command, env=environment()).returncode == -signal.SIGKILL


@cache
def _export():
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/db") as server:
        main = Remote.new(server.client(), pack="box").wander(LENGTH - 1)
        return main.http.get(f"{main.campaign}/export").content


class Load:
    """Clients that send every kind of write and list the campaigns, and remember the answers."""

    def __init__(self, http):
        self.export = _export()
        imports = (http.post("/v1/imports", content=self.export) for _ in range(5))
        *self.ids, self.home, self.away = [ok(imported, 201)["id"] for imported in imports]
        Remote(http, self.home).branch("carried", at=1)
        for id in self.ids:
            Remote(http, id).branch().send(free_change())
        self.acknowledged = {id: [] for id in (*self.ids, self.away)}
        self.imports, self.merges, self.carries, self.unanswered = [], [], [], []

    def run(self, server, disaster, seconds):
        """Write until some time after every client has had an answer, then call `disaster`."""
        clients = [
            *(lambda http, id=id: self._play(Remote(http, id)) for id in self.ids),
            self._import,
            self._merge_and_carry,
        ]
        going, over = threading.Barrier(len(clients) + 1), threading.Event()

        def keep_at(work):
            with server.client() as http:
                work(http), going.wait(60)
                while not over.is_set() and work(http):
                    pass

        with ThreadPoolExecutor(len(clients)) as pool:
            running = [pool.submit(keep_at, work) for work in clients]
            try:
                going.wait(60), time.sleep(seconds), disaster()
            finally:
                over.set()
            for client in running:
                client.result()

    def _post(self, http, path, into, **request):
        request["headers"] = {"Idempotency-Key": str(uuid4())}
        try:
            response = http.post(path, **request)
        except httpx.TransportError:
            response = None
        if response is None or response.status_code == 503:
            self.unanswered.append((path, into, request))
            return None
        into.append(ok(response, 201))
        return into[-1]

    def _play(self, main):
        def post(what, body):
            return self._post(
                main.http, f"{main.path}/{what}", self.acknowledged[main.id], json=body
            )

        command = {"command": free_change()}
        if not ((first := post("commands", command)) and post("commands", command)):
            return None
        amendment = {"at": first["items"][0]["position"], "insert": free_change()}
        return (
            post("amendments", amendment)
            and post("undo", {})
            and post("commands", {"commands": [free_change()] * 3})
            and post("adoptions", {"from": "what-if", "across_games": True})
        )

    def _import(self, http):
        with suppress(httpx.TransportError):
            http.get("/v1/campaigns")  # which makes the stored list catch up
        return self._post(http, "/v1/imports", self.imports, content=self.export)

    def _merge_and_carry(self, http):
        """One copy plays on and is merged into another, where a branch carries it and undoes."""
        away, carried = Remote(http, self.away), Remote(http, self.home, "carried")
        played, command = self.acknowledged[self.away], {"command": free_change()}
        if not self._post(http, f"{away.path}/commands", played, json=command):
            return None
        try:
            file = http.get(f"{away.campaign}/export").raise_for_status().content
        except httpx.HTTPError:
            return None
        return (
            self._post(http, f"{carried.campaign}/merges", self.merges, content=file)
            and self._post(http, f"{carried.path}/carries", self.carries, json={"from": "main"})
            and self._post(http, f"{carried.path}/undo", self.carries, json={})
        )

    def check(self, server):
        """After retrying what had no answer, the log is exactly what was acknowledged."""
        with server.client() as http:
            for path, into, request in self.unanswered:
                into.append(ok(http.post(path, **request), 201))
            for id, answers in self.acknowledged.items():
                entries = [entry for answer in answers for entry in answer["items"]]
                assert Remote(http, id).all("entries", after=LENGTH) == entries
            carried = [entry for answer in self.carries for entry in answer["items"]]
            assert Remote(http, self.home, "carried").all("entries", after=2) == carried
            merged = LENGTH + sum(answer["timelines"][0]["entries"] for answer in self.merges)
            assert (
                Remote(http, self.home).all("entries")
                == Remote(http, self.away).all("entries")[:merged]
            )
            assert Remote(http, self.home).get()["position"] == merged
            listed = pages(http, "/v1/campaigns")
            assert listed == [ok(http.get(f"/v1/campaigns/{one['id']}")) for one in listed]
            ids = [*self.ids, self.home, self.away, *(one["id"] for one in self.imports)]
            assert {one["id"] for one in listed} == set(ids)
            for imported in self.imports:
                assert Remote(http, imported["id"]).get()["position"] == LENGTH
            for id in ids:
                assert ok(http.get(f"/v1/campaigns/{id}/verification"))["ok"]
                ok(http.patch(f"/v1/campaigns/{id}", json={"archived": True}))
                ok(http.delete(f"/v1/campaigns/{id}"))
        # With all that was acknowledged deleted, anything left would be half of a write.
        left = "SELECT originator_id FROM playledger_events WHERE originator_id NOT LIKE ?"
        assert sql(server.db, f"{left} AND topic <> 'campaign.deleted'", "server/%") == []
        return sum(map(len, (*self.acknowledged.values(), self.imports, self.merges, self.carries)))


def crash_rounds(database, rounds, seed=1):
    """Gives the number of acknowledged writes that were checked."""
    pick, load, checked = random.Random(seed), None, 0
    kill_a_migration(database, pick.randint(1, 6))
    for rounds_left in reversed(range(rounds + 1)):
        with Server(database, "--quiet") as server:
            checked += load.check(server) if load else 0
            if rounds_left:
                with server.client() as http:
                    load = Load(http)
                load.run(server, server.kill, pick.uniform(0, 0.3))
    return checked


if __name__ == "__main__":
    rounds, Server.forks = int(sys.argv[1]), True
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        for name, database in (("SQLite", f"{folder}/db"), ("PostgreSQL", postgres.new_database())):
            checked = crash_rounds(database, rounds)
            print(f"{name}: {rounds} kills, {checked} writes checked, none lost", flush=True)
