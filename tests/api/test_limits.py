"""Each limit, just under and far over, with the server's memory and each request's time capped."""

import gzip
import re
import resource
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from api import limits
from domain.core.inputs import DEEPEST, LARGEST_NUMBER, LONGEST_TEXT
from domain.core.pack_files import LARGEST_PACK
from domain.core.play import MOST_EVENTS
from ledger import limits as ledger_limits
from tests.api.test_files import PACK
from tests.support.client import Remote, free_change, ok, problem
from tests.support.server import Server

MEMORY = 1_000_000_000


@pytest.fixture(scope="module")
def server(new_database):
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (4_096, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    with Server(new_database(), "--quiet") as running:
        if sys.platform == "linux":
            resource.prlimit(running.process.pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))
        yield running


def request(server, method, path, *headers, token=None):
    """A connection on which a request's head has been sent, and no body."""
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    lines = [
        f"{method} {path} HTTP/1.1",
        "Host: x",
        f"Authorization: Bearer {token or server.token}",
    ]
    connection.sendall("\r\n".join([*lines, *headers, "", ""]).encode())
    return connection


def status(connection):
    """A stream counts as open once its first message has come."""
    answer = connection.recv(4_096)
    while b"text/event-stream" in answer and b"retry:" not in answer:
        answer += (more := connection.recv(4_096))
        assert more, answer
    return int(answer.split()[1])


def test_the_manual_lists_every_limit():
    manual = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
    figures = [
        value
        for module in (limits, ledger_limits)
        for name, value in vars(module).items()
        if name.isupper()
    ]

    for figure in [*figures, DEEPEST, LARGEST_NUMBER, LONGEST_TEXT, LARGEST_PACK, MOST_EVENTS]:
        assert re.search(rf"\| {figure:,}\b", manual), figure


def test_body(server, main):
    ok(main.http.post(f"{main.path}/undo", content=b"{}".ljust(limits.LARGEST_BODY)))

    with request(server, "POST", f"{main.path}/undo", "Content-Length: 9000000000") as unsent:
        assert status(unsent) == 413
    problem(main.http.post(f"{main.path}/undo", content=iter([b" " * 100_000] * 3)), 413)


def test_nesting(main):
    def nested(levels):
        effect = {"type": "rationing", "by": 1}
        for _ in range(levels):
            effect = {"type": "if", "when": [], "then": [effect]}
        return {"command": {**free_change(), "effects": [effect]}}

    ok(main.post("commands", nested((DEEPEST - 4) // 2)))
    assert "nested" in problem(main.post("commands", nested(DEEPEST // 2)), 400)["detail"]
    assert (
        "nested"
        in problem(main.http.post(f"{main.path}/undo", content=b"[" * 200_000), 400)["detail"]
    )


def test_note_name_text_and_number(http, main):
    ok(main.post("undo", {"note": "é" * limits.LONGEST_NOTE}))
    ok(http.patch(main.campaign, json={"name": "é" * limits.LONGEST_NAME}))
    main.send(free_change("é" * LONGEST_TEXT))
    assert "é…" in main.all("chronicle")[-1]["text"]  # the sentence shows that it was cut
    problem(main.post("undo", {"to": LARGEST_NUMBER}), 422)

    problem(main.post("undo", {"note": "é" * 5_000}), 400)
    problem(http.patch(main.campaign, json={"name": "é" * 5_000}), 400)
    problem(main.post("commands", {"command": free_change("x" * 200_000)}), 400)
    problem(main.post("undo", {"to": 10**30}), 400)


def test_page_size(main):
    assert main.get("entries", limit=limits.LARGEST_PAGE)["items"]
    problem(main.http.get(f"{main.path}/entries?limit=1000000"), 400)


def test_pack_size(server, http):
    ok(http.post("/v1/packs", content=(PACK % "x").encode().ljust(LARGEST_PACK)))

    with request(server, "POST", "/v1/packs", "Content-Length: 9000000000") as unsent:
        assert status(unsent) == 413
    problem(http.post("/v1/packs", content=gzip.compress(b" " * 100_000_000, 1)), 413)


def test_import_size(server, http, main):
    export = http.get(f"{main.campaign}/export").content
    padding = gzip.compress(b" " * 999_999 + b"\n")

    ok(http.post("/v1/imports", content=gzip.compress(export) + padding * 199))

    with request(server, "POST", "/v1/imports", "Content-Length: 9000000000") as unsent:
        assert status(unsent) == 413
    problem(http.post("/v1/imports", content=gzip.compress(export) + padding * 5_000), 413)
    longest = b" " * (ledger_limits.LONGEST_LINE - 1) + b"\n"
    ok(
        http.post(
            "/v1/imports", content=export + longest + b"\n" * (ledger_limits.MOST_BLANK_LINES - 1)
        )
    )
    problem(http.post("/v1/imports", content=gzip.compress(export + b"\n" * 100_000_000, 1)), 422)
    endless_line = gzip.compress(b"x" * 1_000_000) * 5_000
    assert (
        "line is longer" in problem(http.post("/v1/imports", content=endless_line), 422)["detail"]
    )


def test_timelines_and_branch_depth(http, main):
    deepest = main
    for depth in range(ledger_limits.DEEPEST_BRANCH):
        deepest = deepest.branch(f"deep-{depth}")
    deeper = http.post(f"{main.campaign}/timelines", json={"name": "deeper", "from": deepest.name})
    for number in range(ledger_limits.MOST_TIMELINES - ledger_limits.DEEPEST_BRANCH - 1):
        main.branch(f"wide-{number}")

    assert problem(deeper, 422)["rule"] == "limit.branch-depth"
    assert (
        problem(http.post(f"{main.campaign}/timelines", json={"name": "more"}), 422)["rule"]
        == "limit.timelines"
    )
    ok(http.patch(f"{main.campaign}/timelines/wide-0", json={"archived": True}))
    assert main.branch("in-its-place")
    back = http.patch(f"{main.campaign}/timelines/wide-0", json={"archived": False})
    assert problem(back, 422)["rule"] == "limit.timelines"
    assert deepest.send({"type": "pandemic.end_actions"})["outcomes"]
    ok(http.post("/v1/imports", content=http.get(f"{main.campaign}/export").content))


def test_amendments_pages_and_diffs_of_a_long_history(main):
    def amend(at, **query):
        return main.post("amendments", {"at": at, "insert": free_change()}, **query)

    # Each amendment decides all before it again, so the history grows much faster than by commands.
    start, branch = main.get()["position"], main.branch()
    for _ in range(ledger_limits.MOST_AMENDED // ledger_limits.MOST_BATCHED):
        ok(main.post("commands", {"commands": [free_change()] * ledger_limits.MOST_BATCHED}))
    first = ok(amend(start + 1))["items"][1]["position"]
    assert main.get("diff", against="what-if")["here"]["more"]
    assert not main.get("diff", against="what-if", at=start + limits.MOST_COMPARED)["here"]["more"]
    assert branch.get("diff", against="main")["there"]["more"]
    for _ in range(4):
        ok(amend(first)), ok(main.post("undo"))
    main.send(free_change())

    assert problem(amend(first), 422)["rule"] == "amend.too-long"
    page = main.http.get(f"{main.path}/entries?type=undo")
    assert f"after={limits.MOST_SCANNED}" in page.links["next"]["url"]
    assert len(main.all("entries", type="undo")) == 4


def test_members(http, main):
    for _ in range(ledger_limits.MOST_MEMBERS):
        main.invite("viewer")

    one_more = http.post(f"{main.campaign}/members", json={"name": "x", "role": "viewer"})
    assert problem(one_more, 422)["rule"] == "limit.members"


def test_events_for_one_command(main):
    def renames(count):
        effect = {"type": "rename", "place": "every-city", "name": {"en": "x", "pt": "x"}}
        return {"command": {**free_change(), "effects": [effect] * count}}

    # Each is a step and nine events.
    assert len(ok(main.post("commands", renames(499)))["items"][0]["events"]) == 499 * 9 + 1
    problem(main.post("commands", renames(2_000)), 422)
    assert problem(main.post("commands", renames(500)), 422)["rule"] == "command.too-many-events"


def test_open_streams_hold_no_connections_and_are_limited(server, http, main):
    viewer, path = main.invite("viewer")["token"], f"{main.path}/stream"

    with ExitStack() as streams:

        def open_streams(count, token=None):
            opened = (
                streams.enter_context(request(server, "GET", path, token=token))
                for _ in range(count)
            )
            return {status(connection) for connection in opened}

        assert open_streams(limits.MOST_STREAMS_EACH, viewer) == {200}
        assert open_streams(5, viewer) == {429}
        assert open_streams(limits.MOST_STREAMS - limits.MOST_STREAMS_EACH) == {200}
        assert open_streams(20) == {429}
        assert "playledger_open_streams 1000.0" in http.get("/metrics").text
        assert Remote.new(http, pack="box").send(free_change())


def test_failed_sign_ins_lock_out_guesses_but_not_good_tokens(server, http):
    with httpx.Client(base_url=server.url) as guesser:
        guesses = [
            guesser.get("/v1/games", headers={"Authorization": f"Bearer {n}"}) for n in range(200)
        ]

    assert {guess.status_code for guess in guesses[: limits.MOST_GUESSES]} == {401}
    # A new minute may begin meanwhile.
    assert sum(guess.status_code == 429 for guess in guesses) >= 200 - 2 * limits.MOST_GUESSES
    assert ok(http.get("/v1/games"))


def test_a_field_that_must_match_a_pattern_is_explained_in_words(main):
    answers = {
        "up to 40 lower-case": main.http.post(
            f"{main.campaign}/timelines", json={"name": "What if"}
        ),
        "must not be blank": main.http.patch(main.campaign, json={"name": " "}),
        "Choose among board, moves": main.post("undo", include="chronicle"),
    }

    for words, answer in answers.items():
        assert words in problem(answer, 400)["detail"]


def test_an_entry_that_could_not_be_imported_again_is_not_written(main):
    name = {"en": "\x01" * LONGEST_TEXT, "pt": "\x01" * LONGEST_TEXT}
    rename = {"type": "rename", "place": "every-city", "name": name}
    havens = [{"type": "place", "name": f"City {n}", "colour": "red"} for n in range(60)]
    links = [{"type": "link", "a": "lagos", "b": f"City {n}", "by": "land"} for n in range(60)]
    main.send({**free_change(), "effects": [*havens, *links]})

    refused = problem(
        main.post("commands", {"command": {**free_change(), "effects": [rename]}}), 422
    )

    assert refused["rule"] == "command.too-large"
