"""A repeated filter means any of its values, and no other parameter may be repeated."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.client import Remote, free_change, ok, pages, problem
from tests.support.server import Server, playledger

SPEC = json.loads((Path(__file__).parents[2] / "openapi" / "openapi.json").read_text("utf-8"))
RELEASE = Path(__file__).parents[1] / "release" / "1.1.0"


def positions(main, route="entries", **query):
    return [one["position"] for one in main.all(route, effective=False, **query)]


def ending(result):
    return free_change() | {"effects": [{"type": "end_game", "result": result}]}


@pytest.mark.parametrize("route", ["entries", "chronicle"])
def test_a_repeated_filter_finds_either_value_on_every_page(server, main, route):
    with server.client(main.invite("player")["token"]) as player:
        main.through(player).wander(12)
    main.send(free_change())
    ok(main.post("undo"), 201)
    ok(main.post("undo", {"scope": "game"}), 201)

    filters = {
        "type": ["create", "undo"],
        "turn": [0, 1],
        "actor": ["m1", "server"],
        "subject": ["lagos", "london"],
        "seen": [True, False],
    }
    for name, values in filters.items():
        first, second = (set(positions(main, route, **{name: value})) for value in values)
        assert first - second or second - first, name
        assert positions(main, route, limit=2, **{name: values}) == sorted(first | second), name
    head = main.get()["position"]
    assert positions(main, route, type=["create", "undo"], seen=[True, False]) == [head - 1, head]


def test_two_games_are_read_from_the_start_of_the_earlier(main):
    main.send(ending("lost"))
    main.to_first_turn()
    games = [one["game"] for one in main.get("games")["items"]]

    told = main.all("chronicle", game=games[::-1])

    assert len(games) == 2 and {one["game"] for one in told} == set(games)


def test_a_mistyped_type_is_refused_wherever_it_stands(http, main):
    for types in (["undo", "udno"], ["udno", "undo"]):
        refused = problem(http.get(f"{main.path}/entries", params={"type": types}), 400)
        assert refused["field"] == "type"


def test_lists_and_exports_take_repeated_filters(http, main):
    def names(path, **query):
        return [one["name"] for one in pages(http, path, limit=1, **query)]

    Remote.new(http, "winter", name="Quokka"), Remote.new(http, name="Axolotl")
    both = {"q": ["quokka", "axolotl"]}
    assert names("/v1/campaigns", **both, game=["pandemic", "winter"]) == ["Quokka", "Axolotl"]
    assert names("/v1/campaigns", **both, game="winter", archived=[False, True]) == ["Quokka"]
    assert names("/v1/campaigns", q="ﷺ" * 1_000) == []

    ok(http.patch(main.branch("a").path, json={"archived": True}))
    main.branch("b"), main.branch("c")
    assert names(f"{main.campaign}/timelines", archived=[True, False]) == ["main", "a", "b", "c"]
    export = http.get(f"{main.campaign}/export", params={"timeline": ["c", "a"]}).content
    copy = ok(http.post("/v1/imports", content=export), 201)
    assert names(f"/v1/campaigns/{copy['id']}/timelines") == ["main", "a", "c"]


def test_a_cursor_that_the_order_would_ignore_is_refused(http):
    for query, field in (("before=2026-01-31", "before"), ("sort=-updated&after=3", "after")):
        assert problem(http.get(f"/v1/campaigns?{query}"), 400)["field"] == field


def test_every_parameter_that_is_no_list_is_refused_when_repeated(http, main):
    head, tried = main.get()["hash"], set()
    for path, methods in SPEC["paths"].items():
        url = path.format_map(_Path(id=main.id, name="main"))
        for method, operation in methods.items():
            for one in operation["parameters"]:
                if one["in"] == "query" and one["schema"].get("type") != "array":
                    twice = {one["name"]: one["schema"]["examples"][:1] * 2}
                    refused = problem(http.request(method, url, params=twice), 400)
                    assert refused["field"] == one["name"] and "only once" in refused["detail"]
                    tried.add(one["name"])

    assert {"dry_run", "include", "at", "limit"} <= tried and not {"type", "q"} & tried
    assert main.get()["hash"] == head
    problem(http.get(f"{main.path}/entries", params={"turn": [1] * 101}), 400)
    problem(http.get(f"{main.path}/entries", params={"game": ["\0", "june"]}), 400)


class _Path(dict):
    def __missing__(self, name):
        return "1"


def test_the_log_command_takes_repeated_filters(server, main):
    ok(main.post("undo"), 201)
    flags = ["--type", "create", "--type", "undo", "--format", "jsonl"]

    lines = playledger("log", main.id, "--db", server.db, *flags).stdout.splitlines()

    assert [json.loads(line)["command"]["type"] for line in lines] == ["create", "undo"]


def test_a_prologue_is_neither_won_nor_lost(http, main):
    def record():
        [listed] = [one for one in pages(http, "/v1/campaigns") if one["id"] == main.id]
        assert listed == ok(http.get(main.campaign))
        return listed["won"], listed["lost"]

    main.send(ending("won"))
    assert record() == (0, 0)

    main.play(
        lambda moves: moves[0],
        lambda moves: any(
            one["command"]["type"] == "pandemic.start_game" for one in moves["items"]
        ),
    )
    main.send({"type": "pandemic.start_game", "players": 2})
    main.to_first_turn().send(ending("won"))
    assert record() == (1, 0)


def test_the_summaries_that_a_release_stored_are_counted_again(tmp_path):
    db = shutil.copy(RELEASE / "playledger.sqlite", tmp_path)
    with Server(db) as server, server.client() as http:
        listed = pages(http, "/v1/campaigns")
        assert listed == [ok(http.get(f"/v1/campaigns/{one['id']}")) for one in listed]
        assert [listed[1][field] for field in ("playing", "won", "lost")] == ["Prologue 3", 0, 0]
