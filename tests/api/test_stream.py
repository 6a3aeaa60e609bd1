"""Following a timeline live."""

import random
import socket
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from tests.support.client import free_change, ok, problem


def test_a_new_stream_starts_with_the_next_write_and_tells_it(main):
    with main.stream({"Accept-Language": "pt"}, include="board,moves") as events:
        entry = main.send(free_change("regra da casa"))
        position, data = next(events)

    assert (position, data["entry"]) == (entry["position"], entry)
    assert "regra da casa" in data["text"] and "racionamento" in data["text"]
    assert data["board"] == main.get("board", {"Accept-Language": "pt"})


def test_views_come_with_a_writes_last_entry_only(main):
    first = main.send(free_change())["position"]
    main.send(free_change())

    with main.stream(include="board") as events:
        ok(main.post("amendments", {"at": first, "insert": free_change()}))
        assert ["board" in data for _, data in islice(events, 4)] == [False, False, False, True]


def test_the_feed_can_come_along_without_moving_the_streams_id(http, main):
    start = main.get()["position"]

    with main.stream(feed=True) as events:
        ok(http.patch(main.campaign, json={"name": "Saturdays"}))
        id, renamed = next(events)
        entry = main.send(free_change())
        played = {data.get("type"): data["entry"] for _, data in islice(events, 2)}

    assert (id, renamed["type"]) == (start, "campaign")
    assert played == {None: entry, "entry": entry}


def test_a_branchs_stream_can_start_in_what_it_inherited(main):
    branch = main.branch()

    with branch.stream(after=0) as events:
        assert [
            data["entry"] for _, data in islice(events, branch.get()["position"])
        ] == branch.all("entries")
    problem(main.http.get(f"{main.path}/stream", headers={"Last-Event-ID": "999"}), 404)
    problem(main.http.get(f"{main.path}/stream", headers={"Last-Event-ID": "soon"}), 400)


def test_a_viewer_who_drops_and_reconnects_at_random_sees_each_entry_once_in_order(server, main):
    start, pick, seen = main.get()["position"], random.Random(1), []

    def write():
        with server.client() as http:
            for _ in range(500):
                main.through(http).send(free_change())
                ok(main.through(http).post("undo"))

    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(write)
        while len(seen) < 1_000:
            with main.stream(
                {"Last-Event-ID": str(seen[-1]["position"] if seen else start)}
            ) as events:
                wanted = min(pick.randint(0, 60), 1_000 - len(seen))
                seen += [data["entry"] for _, data in islice(events, wanted)]
        writing.result()

    assert seen == main.all("entries", after=start)


def test_revoking_a_token_ends_its_open_stream(server, http, main):
    viewer = main.invite("viewer")

    with (
        server.client(viewer["token"], timeout=10) as theirs,
        main.through(theirs).stream() as events,
    ):
        ok(http.delete(f"{main.campaign}/members/{viewer['id']}"))
        main.send(free_change())
        assert list(events) == []


def test_a_stalled_stream_holds_up_nobody(server, main):
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1_024)
        stalled.connect(("127.0.0.1", server.port))
        head = f"Host: x\r\nAuthorization: Bearer {server.token}"
        stalled.sendall(f"GET {main.path}/stream HTTP/1.1\r\n{head}\r\n\r\n".encode())
        # Some megabytes, which is more than the buffers on the way can hold.
        with main.stream() as events:
            for _ in range(250):
                entry = main.send(free_change("x" * 10_000))
                assert next(events)[1]["entry"] == entry
