"""Batches, adoptions, titles, and comparing at a game's end, over HTTP."""

from tests.api.test_feed import CONCEDE
from tests.support.client import Remote, free_change, ok, pages, problem

MAKE = {"type": "pandemic.make_supplies"}
END = {"type": "pandemic.end_actions", "through": True}
TOO_MANY = {"type": "pandemic.deliver", "cubes": 30}


def test_a_batch_is_written_once_or_not_at_all(main):
    start, key = main.get()["position"], {"Idempotency-Key": "batch"}

    assert problem(main.post("commands", {"commands": [MAKE, TOO_MANY]}), 422)["index"] == 1
    preview = ok(main.post("commands", {"commands": [MAKE, END, MAKE]}, dry_run=True), 200)
    written = ok(main.post("commands", {"commands": [MAKE, END]}, key, include="board"), 201)

    assert preview["unfinished"] and [one["outcomes"] for one in preview["items"]] == [[], []]
    assert ok(main.post("commands", {"commands": [MAKE, END]}, key, include="board")) == written
    assert main.all("entries", after=start) == written["items"]
    assert problem(main.post("commands", {"commands": [MAKE] * 501}), 400)["field"] == "commands"


def test_the_evening_that_was_played_on_the_wrong_timeline_is_adopted(main):
    before, branch, key = main.get("board"), main.branch(), {"Idempotency-Key": "adopt"}
    branch.send(MAKE), branch.send(END)

    preview = ok(main.post("adoptions", {"from": "what-if"}, dry_run=True), 200)
    written = ok(main.post("adoptions", {"from": "what-if"}, key), 201)

    assert (preview["adoption"], preview["differences"]) == (
        written["adoption"],
        written["differences"],
    )
    assert ok(main.post("adoptions", {"from": "what-if"}, key), 201) == written
    assert main.get("board") == branch.get("board")
    assert "“what-if”" in main.all("chronicle", effective=False, type="adopt")[0]["text"]
    ok(main.post("undo"))
    assert main.get("board") == before
    problem(main.post("adoptions", {"from": "nowhere"}), 404)


def test_timelines_have_titles_and_pages_and_are_exported_with_their_ancestors(http, main):
    child = main.branch("a", title=" Plan A ", note="Why not?").branch("a-1")
    main.branch("b")
    ok(http.patch(f"{main.campaign}/timelines/b", json={"archived": True, "title": "Old"}))
    changed = ok(http.patch(f"{main.campaign}/timelines/a", json={"note": ""}))

    def names(id=main.id, **query):
        return [one["name"] for one in pages(http, f"/v1/campaigns/{id}/timelines", **query)]

    assert (changed["title"], changed["note"]) == ("Plan A", None)
    assert names(limit=1) == names() == ["main", "a", "a-1", "b"]
    assert (names(archived=True), names(archived=False, limit=2)) == (["b"], ["main", "a", "a-1"])
    export = http.get(f"{main.campaign}/export", params={"timeline": "a-1"}).content
    copy = ok(http.post("/v1/imports", content=export), 201)["id"]
    assert names(copy) == ["main", "a", "a-1"]
    assert Remote(http, copy, "a").get()["title"] == "Plan A"
    assert Remote(http, copy, "a-1").get("board") == child.get("board")


def test_two_timelines_are_compared_where_a_game_ended(main):
    branch = main.branch()
    lost = [main.send(CONCEDE), branch.send(MAKE) and branch.send(CONCEDE)]
    main.send(free_change())
    [game] = main.get("games")["items"]

    diff = main.get("diff", against="what-if", game=game["game"])

    assert (game["end"], game["ended"]) == (lost[0]["position"], lost[0]["time"])
    assert game["started"] == main.get(f"entries/{game['start']}")["time"]
    assert [diff[side]["position"] for side in ("here", "there")] == [
        one["position"] for one in lost
    ]
    assert diff["legacy"] == [] != main.get("diff", against="what-if")["legacy"]
    assert diff["both_lost"].count(game["why"]) == 2
    problem(main.http.get(f"{main.path}/diff?against=what-if&game=june"), 404)
