"""A request that is sent again is written once."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from tests.api.test_files import PACK
from tests.support.client import Remote, free_change, ok, problem
from tests.support.routes import OPERATIONS
from tests.support.server import Server
from tests.support.sql import sql


def new_key():
    return {"Idempotency-Key": str(uuid4())}


def posts(main):
    """A request for each POST, in an order in which they all succeed."""
    head = main.get()["position"]
    main.branch("earlier", at=head - 1), main.branch("unplayed", at=1)
    other = Remote.new(main.http, pack="box")
    early = main.http.get(f"{other.campaign}/export").content
    copy = ok(main.http.post("/v1/imports", content=early))["id"]
    other.send(free_change())
    elsewhere = main.http.get(f"{other.campaign}/export").content
    return {
        "create_campaign": ("/v1/campaigns", {"json": {"name": "Again", "game": "pandemic"}}),
        "start_simulation": (f"{main.path}/simulations", {"json": {"plans": [[]], "games": 1}}),
        "send_command": (
            f"{main.path}/commands?include=board",
            {"json": {"command": free_change()}},
        ),
        "undo": (f"{main.path}/undo", {"json": {}}),
        "redo": (f"{main.path}/redo", {"json": {}}),
        "amend_history": (
            f"{main.path}/amendments",
            {"json": {"at": head + 1, "insert": free_change()}},
        ),
        "create_branch": (f"{main.campaign}/timelines", {"json": {"name": "again"}}),
        "adopt_timeline": (
            f"{main.campaign}/timelines/earlier/adoptions",
            {"json": {"from": "main"}},
        ),
        "carry_games": (f"{main.campaign}/timelines/unplayed/carries", {"json": {"from": "main"}}),
        "read_sheet": (f"{main.path}/sheets", {"content": "Lagos 4"}),
        "invite_member": (f"{main.campaign}/members", {"json": {"name": "Zoë", "role": "viewer"}}),
        "import_campaign": (
            "/v1/imports",
            {"content": main.http.get(f"{main.campaign}/export").content},
        ),
        "find_copies": ("/v1/imports/matches", {"content": elsewhere}),
        "merge_copy": (f"/v1/campaigns/{copy}/merges", {"content": elsewhere}),
        "upload_pack": ("/v1/packs", {"content": (PACK % "Again").replace("ours", "again")}),
        "let_the_bot_play": (f"{main.campaign}/timelines/again/autoplay", {"json": {}}),
        "draw_qr_code": ("/v1/qr-codes", {"json": {"text": "again"}}),
    }


def rows(database):
    """Each start of a server adds a row of its own, which is left out."""
    query = "SELECT count(*) FROM playledger_events WHERE originator_id <> 'server/gaps'"
    return sql(database, query)[0][0]


def answer(response):
    """A token is shown once, so it is the one thing that a retry lacks."""
    return response.status_code, {
        key: value for key, value in ok(response).items() if key != "token"
    }


def test_each_post_sent_in_turn_at_once_and_after_a_restart_writes_once(database):
    with Server(database) as server, server.client() as http:
        main = Remote.new(http, pack="box").to_first_turn()
        requests = {
            name: (path, {**body, "headers": new_key()})
            for name, (path, body) in posts(main).items()
        }
        assert requests.keys() == {one.id for one in OPERATIONS if one.method == "POST"}
        first = {}
        for name, (path, request) in requests.items():
            with ThreadPoolExecutor(8) as pool:
                sent = [pool.submit(http.post, path, **request) for _ in range(8)]
            first[name] = answer(sent[0].result())
            assert [answer(one.result()) for one in sent] == [first[name]] * 8, name
            assert sum("token" in one.result().json() for one in sent) == (name == "invite_member")
        written = rows(database)
        assert sql(database, "SELECT count(*) FROM playledger_events WHERE topic = 'receipt'") == [
            (13,)
        ]
        assert [entry["command"]["type"] for entry in main.all("entries")[-6:]] == [
            *("pandemic.apply", "undo", "redo", "amend", "pandemic.apply", "pandemic.apply")
        ]
        assert len(ok(http.get("/v1/campaigns"))["items"]) == 5
        del requests["find_copies"], first["find_copies"]  # It only reads, so its answer moves on.
        assert {
            name: answer(http.post(path, **sent)) for name, (path, sent) in requests.items()
        } == first

    with Server(database) as server, server.client() as http:
        assert {
            name: answer(http.post(path, **sent)) for name, (path, sent) in requests.items()
        } == first
    assert rows(database) == written


def test_a_retry_is_answered_before_if_match_is_looked_at(main):
    headers = new_key() | {"If-Match": f'"{main.get()["hash"]}"'}

    first = main.post("undo", headers=headers)

    assert main.post("undo", headers=headers).content == first.content


def test_another_request_under_a_used_key_is_refused(main):
    key = new_key()
    ok(main.post("undo", headers=key))

    for other in (main.post("redo", headers=key), main.post("undo", {"note": "x"}, key)):
        assert problem(other, 422)["rule"] == "idempotency.key-reused"


def test_a_refusal_and_a_dry_run_leave_no_receipt(main):
    key = new_key()
    problem(main.post("redo", headers=key), 422)
    ok(main.post("undo", headers=key, dry_run="true"), 200)

    ok(main.post("commands", {"command": free_change()}, key), 201)


def test_a_key_belongs_to_its_caller_and_campaign(server, http, main):
    key, other = new_key(), Remote.new(http, pack="box")
    with server.client(main.invite("player")["token"]) as member:
        timelines = (main, main.through(member), other)
        written = [ok(one.post("commands", {"command": free_change()}, key)) for one in timelines]

    assert len({answer["items"][0]["hash"] for answer in written}) == 3


@pytest.mark.parametrize("key", ["", "x" * 256])
def test_a_key_has_a_sensible_length(main, key):
    assert (
        problem(main.post("undo", headers={"Idempotency-Key": key}), 400)["field"]
        == "Idempotency-Key"
    )
