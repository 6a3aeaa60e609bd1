"""Packs and exports over HTTP."""

import gzip
import json

from tests.support.client import Remote, ok, problem

PACK = """
format = 1
game = "pandemic"
id = "ours"
extends = "box"
name = { en = "Ours", pt = "Nosso" }

[[places]]
id = "recife"
name = { en = "%s", pt = "Recife" }
at = "-8.05, -34.88"
colour = "yellow"
"""


def names(timeline):
    return {place["name"] for place in timeline.get("board")["places"]}


def test_a_campaign_keeps_the_pack_that_it_began_with(http):
    ok(http.post("/v1/packs", content=PACK % "Old Recife"), 201)
    earlier = Remote.new(http, pack="ours")

    uploaded = ok(
        http.post("/v1/packs", content=gzip.compress((PACK % "New Recife").encode())), 201
    )

    assert uploaded.pop("warnings") == []
    assert [one for one in ok(http.get("/v1/packs"))["items"] if one["id"] == "ours"] == [uploaded]
    assert "New Recife" in names(Remote.new(http, pack="ours"))
    assert "Old Recife" in names(earlier.wander(20))
    assert b"New Recife" not in http.get(f"{earlier.campaign}/export").content


def test_a_bad_pack_is_refused_with_each_key_and_cause(http):
    mistakes = '\n[[links]]\na = "recife"\nb = "sao-paolo"\nby = "land"\n'

    refused = problem(
        http.post("/v1/packs", content=(PACK % " ").replace("Recife", " ") + mistakes), 422
    )

    assert [one["key"] for one in refused["mistakes"]] == [
        *("places[0].name.en", "places[0].name.pt", "links[0].b")
    ]
    assert "Did you mean “sao-paulo”?" in refused["mistakes"][-1]["detail"]
    problem(http.post("/v1/packs", content=(PACK % "x").replace('"ours"', '"box"')), 422)


def test_what_a_table_entered_can_start_its_next_campaign(http):
    table = Remote.new(http, chance="reported")
    city = {
        "type": "place",
        "id": "recife",
        "name": {"en": "Recife", "pt": "Recife"},
        "at": "-8, -35",
    }
    table.send(
        {"type": "pandemic.apply", "reason": "a package", "effects": [city | {"colour": "red"}]}
    )

    for timeline in (table, Remote.new(http, "winter", chance="reported").wander(30)):
        saved = http.get(f"{timeline.path}/pack", params={"pack_id": "next-year"})
        assert ok(http.post("/v1/packs", content=saved.content), 201)["name"] == "Friday nights"

    assert "Recife" in names(Remote.new(http, pack="next-year"))
    assert Remote.new(http, "winter", pack="next-year").wander(30).get()["position"] == 31


def test_an_owners_export_imports_and_a_players_only_verifies(server, http, main):
    main.branch().wander(5)
    exports = {}
    for role in ("owner", "player"):
        with server.client(main.invite(role)["token"]) as member:
            exports[role] = member.get(f"{main.campaign}/export").content

    copy = Remote(
        http, ok(http.post("/v1/imports", content=exports["owner"]), 201)["id"], "what-if"
    )

    assert copy.id != main.id and copy.all("entries") == Remote(http, main.id, "what-if").all(
        "entries"
    )
    assert json.loads(exports["player"].splitlines()[0])["secrets"] is None
    assert (
        "not imported"
        in problem(http.post("/v1/imports", content=exports["player"]), 422)["detail"]
    )
    cut = b"".join(exports["owner"].splitlines(keepends=True)[:4])
    assert problem(http.post("/v1/imports", content=cut), 422)["line"] == 4
