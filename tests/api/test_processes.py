"""Several processes on one database, and what can happen to them."""

import json
import os
import resource
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ledger.history import SNAPSHOT_EVERY
from tests.support.client import Remote, free_change, ok, problem
from tests.support.crashes import Load, crash_rounds
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.sql import sql


def test_eight_clients_race_through_two_servers(server, main):
    start = main.get()["position"]

    def race(through, client):
        with through.client() as http:
            notes = (f"{client}-{attempt}" for attempt in range(20))
            return {
                note: main.through(http).post("commands", {"command": free_change(), "note": note})
                for note in notes
            }

    with Server(server.db) as other, other.client() as far, main.through(far).stream() as events:
        with ThreadPoolExecutor(8) as pool:
            answers = {
                note: one
                for some in pool.map(race, [server, other] * 4, range(8))
                for note, one in some.items()
            }
        entries = main.through(far).all("entries", after=start)
        assert [next(events)[1]["entry"] for _ in entries] == entries

    assert {answer.status_code for answer in answers.values()} == {201, 409}
    assert [entry["position"] for entry in entries] == list(
        range(start + 1, start + 1 + len(entries))
    )
    assert sorted(entry["note"] for entry in entries) == sorted(
        note for note, one in answers.items() if one.is_success
    )
    assert ok(main.http.get(f"{main.campaign}/verification"))["ok"]


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_server_shares_its_token_counts_its_requests_and_stops_cleanly_with_streams_open(
    database, workers
):
    with Server(database, "--workers", workers, token=None) as server, server.client() as http:
        main = Remote.new(http, pack="box")
        for _ in range(10):
            with server.client() as anew:  # each connection may reach another worker
                position = main.through(anew).send(free_change())["position"]
            assert main.get()["position"] == position
        counted = 'route="/v1/campaigns/{id}/timelines/{name}/commands",status="201"} 10.0'
        # A request is counted just after its answer has gone out.
        assert any(counted in http.get("/metrics").text for _ in range(200))

        with main.stream() as events:
            assert server.stop() == 0
            assert list(events) == []
    logged = [json.loads(line) for line in server.log.splitlines()[3:]]
    assert {line["level"] for line in logged} == {"info"}
    assert server.token not in str(logged)


def test_the_gauge_forgets_streams_whose_client_left_or_whose_worker_was_killed(tmp_path):
    def comes_to(count):
        deadline = time.monotonic() + 30
        while f"playledger_open_streams {count}.0" not in (text := metrics()):
            assert time.monotonic() < deadline, text
            time.sleep(0.05)

    def metrics():
        with server.client() as anew:
            return anew.get("/metrics").text

    with Server(tmp_path / "db", "--workers", "2") as server, server.client() as http:
        path, pid = f"{Remote.new(http, pack='box').path}/stream", server.process.pid
        with http.stream("GET", path):
            comes_to(1)
        comes_to(0)
        with http.stream("GET", path):
            comes_to(1)
            for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
                if "spawn_main" in Path(f"/proc/{child}/cmdline").read_text():
                    os.kill(int(child), signal.SIGKILL)
            comes_to(0)


@pytest.mark.parametrize("deleted", [False, True])
def test_a_token_that_ends_on_one_server_can_write_nothing_on_another(server, http, deleted):
    main = Remote.new(http, pack="box")
    member = main.invite("player")

    with Server(server.db) as other, other.client(member["token"]) as far:
        position = main.through(far).send(free_change())["position"]
        if deleted:
            ok(http.patch(main.campaign, json={"archived": True}))
        ok(http.delete(main.campaign if deleted else f"{main.campaign}/members/{member['id']}"))

        problem(main.through(far).post("commands", {"command": free_change()}), 401)
    assert deleted or main.get()["position"] == position


def test_a_killed_server_keeps_what_it_acknowledged_and_nothing_by_half(database):
    assert crash_rounds(database, 3) > 30


def test_while_postgresql_is_away_requests_get_503_and_then_the_server_recovers(postgres):
    with Postgres() as own, Server(own.new_database()) as server, server.client() as http:
        load, main = Load(http), Remote.new(http, pack="box")

        with main.stream() as events:
            load.run(server, lambda: own.stop("immediate"), 0.1)
            with ThreadPoolExecutor() as pool:  # each waits some seconds for a connection
                read = pool.submit(http.get, "/health")
                write = pool.submit(main.post, "commands", {"command": free_change()})
            for response in (read.result(), write.result()):
                problem(response, 503)
                assert int(response.headers["retry-after"]) > 0

            own.start()
            deadline = time.monotonic() + 30
            while not http.get("/health").is_success:
                assert time.monotonic() < deadline
            assert main.send(free_change()) == next(events)[1]["entry"]

        ok(http.patch(main.campaign, json={"archived": True})), ok(http.delete(main.campaign))
        assert load.check(server) > 10


def run_out_of_space(server):
    """Gives the function that makes room again."""
    if server.db.startswith("postgresql"):
        # The error that PostgreSQL raises on a full disk, without filling one.
        full = "BEGIN RAISE EXCEPTION USING ERRCODE = 'disk_full'; END"
        sql(
            server.db, f"CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS $${full}$$"
        )
        sql(
            server.db,
            "CREATE TRIGGER no_room AFTER INSERT ON playledger_events EXECUTE FUNCTION full_disk()",
        )
        return lambda: sql(server.db, "DROP FUNCTION full_disk CASCADE")
    pid, unlimited = server.process.pid, resource.RLIM_INFINITY
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (4_096, unlimited))
    return lambda: resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's files")
def test_a_write_that_fails_for_lack_of_space_loses_nothing(database):
    with Server(database, "--quiet") as server, server.client() as http:
        load, make_room = Load(http), []
        main = Remote(http, load.ids[0])

        load.run(server, lambda: make_room.append(run_out_of_space(server)), 0.1)

        problem(main.post("commands", {"command": free_change()}), 503)
        assert main.get("board", at=5) and main.get("board")
        make_room[0]()
        assert load.check(server) > 10


def test_a_server_saves_the_snapshots_that_it_owes_before_it_stops(database):
    with Server(database) as server, server.client() as http:
        main = Remote.new(http, pack="box")
        for _ in range(SNAPSHOT_EVERY - 1):
            main.send(free_change())
        server.stop()

    assert sql(database, "SELECT position FROM playledger_snapshots") == [(SNAPSHOT_EVERY,)]


def test_on_postgresql_streams_make_no_queries_while_idle_and_outlive_their_connections(postgres):
    db = postgres.new_database()
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"

    def last_query():
        return sql(db, f"SELECT max(query_start) {others} AND backend_type = 'client backend'")

    with Server(db) as server, server.client() as http:
        main = Remote.new(http, pack="box")
        with main.stream() as events:
            assert main.send(free_change()) == next(events)[1]["entry"]
            deadline, before = time.monotonic() + 20, None
            while before != (before := last_query()):  # a poll would never let this end
                assert time.monotonic() < deadline
                time.sleep(1)

            sql(db, f"SELECT pg_terminate_backend(pid) {others}")
            with Server(db) as other, other.client() as far:
                assert main.through(far).send(free_change()) == next(events)[1]["entry"]
