"""Who may do what, tried on every route that the application has."""

from functools import partial

import httpx
import pytest

from tests.support.client import Remote, free_change, ok, problem
from tests.support.routes import OPERATIONS
from tests.support.server import NO_CERTIFICATES

RANKS = ["viewer", "player", "owner", "server"]
OPEN = {"check_health", "get_pack_schema"}
SERVERS_OWN = {"create_campaign", "import_campaign", "find_copies", "upload_pack", "get_metrics"}
OWNERS = {"update_campaign", "delete_campaign", "invite_member", "revoke_member", "draw_qr_code"}
OWNERS |= {"change_member", "merge_copy"}


def least_rank(operation):
    """From the roles as the manual gives them, not from the route's own guards."""
    name = operation.id
    if name in OPEN:
        return None
    if name in SERVERS_OWN | OWNERS:
        return "server" if name in SERVERS_OWN else "owner"
    return "viewer" if operation.method == "GET" else "player"


def test_every_route_with_no_token_a_revoked_one_another_campaigns_and_each_role(
    server, http, main
):
    tokens = {role: main.invite(role)["token"] for role in RANKS[:3]} | {"server": server.token}
    revoked, spare = main.invite("owner"), main.invite("viewer")
    ok(http.delete(f"{main.campaign}/members/{revoked['id']}"), 204)
    stranger = Remote.new(http, pack="box").invite("owner")["token"]
    values = {"id": main.id, "name": "main", "member": spare["id"], "position": 1, "game": "winter"}
    values["move"] = "0123456789ab"

    def status(operation, token):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if "{simulation}" in operation.path or "{job}" in operation.path:
            # The caller's own where they may start one, since a player cancels no other.
            http.delete(f"{main.path}/simulations/{values.get('job')}")
            start = partial(main.post, "simulations", {"plans": [[]], "games": 1})
            begun = start(headers) if token == tokens["player"] else start()
            values["simulation"] = values["job"] = ok(begun)["id"]
        path = operation.path.format(**values)
        with anonymous.stream(operation.method, path, headers=headers) as response:
            return response.status_code

    with httpx.Client(base_url=server.url, verify=NO_CERTIFICATES) as anonymous:
        for operation in OPERATIONS:
            least, where = least_rank(operation), (operation.method, operation.path)
            if least is None:
                assert status(operation, None) == 200, where
                continue
            for token in (None, revoked["token"], tokens["owner"][:-1], f"{main.id}."):
                assert status(operation, token) == 401, where
            if "{id}" in operation.path:
                assert status(operation, stranger) == 404, where
            for role, token in tokens.items():
                allowed = RANKS.index(role) >= RANKS.index(least)
                found = status(operation, token)
                assert (found not in (401, 403, 404, 500)) if allowed else found == 403, (
                    where,
                    role,
                )


def test_to_a_member_other_campaigns_do_not_exist(server, http, main):
    other = Remote.new(http, pack="box")

    with server.client(main.invite("owner", "Zoë")["token"]) as member:
        assert [one["id"] for one in ok(member.get("/v1/campaigns"))["items"]] == [main.id]
        assert (
            member.get(other.campaign).content
            == member.get("/v1/campaigns/0123456789abcdef").content
        )
        assert ok(member.get("/v1/me"))["name"] == "Zoë"


def test_the_log_names_members_by_id_and_keeps_their_names_after_revoking(server, http, main):
    invited = main.invite("player", "Zoë")
    with server.client(invited["token"]) as member:
        entry = main.through(member).send(free_change())

    ok(http.delete(f"{main.campaign}/members/{invited['id']}"), 204)

    assert entry["actor"] == invited["id"] and "Zoë" not in str(main.all("entries"))
    assert ok(http.get(f"{main.campaign}/members"))["items"] == [
        {"id": invited["id"], "name": "Zoë", "role": "player", "revoked": True, "seats": []}
    ]


def test_only_a_viewers_token_may_go_in_the_streams_address_and_none_reaches_the_log(server, main):
    tokens = {role: main.invite(role)["token"] for role in RANKS[:3]} | {"server": server.token}

    with httpx.Client(base_url=server.url, verify=NO_CERTIFICATES) as anonymous:
        for role, token in tokens.items():
            with anonymous.stream(
                "GET", f"{main.path}/stream", params={"token": token}
            ) as response:
                assert response.status_code == (200 if role == "viewer" else 401)
            problem(anonymous.get(f"{main.path}/board", params={"token": token}), 401)
            anonymous.get(f"/{token}"), anonymous.get(f"/v1/campaigns/{token}")

    assert f'"campaign":"{main.id}"' in server.log
    assert not any(token.rpartition(".")[2] in server.log for token in tokens.values())


@pytest.mark.parametrize(
    ("origin", "allowed"), [("https://overlay.example", True), ("https://x.example", False)]
)
def test_cors_is_only_for_the_origins_that_were_named(http, main, origin, allowed):
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "idempotency-key,authorization",
    }

    preflight = http.options(f"{main.path}/undo", headers={"Origin": origin, **asking})
    response = http.get(main.path, headers={"Origin": origin})

    assert preflight.is_success == allowed
    assert (response.headers.get("access-control-allow-origin") == origin) == allowed
    assert not allowed or {"ETag", "Link"} <= set(
        response.headers["access-control-expose-headers"].split(", ")
    )
