"""Bringing another copy of a campaign home."""

import pytest

from tests.api.test_true_results import founded, scratch
from tests.support.client import Remote, free_change, ok, problem
from tests.support.server import Server, playledger

MAKE = {"type": "pandemic.make_supplies"}


def export(timeline):
    return timeline.http.get(f"{timeline.campaign}/export").content


def merge(timeline, file, headers=None, **query):
    path = f"{timeline.campaign}/merges"
    return timeline.http.post(path, content=file, params=query, headers=headers)


def as_member(member):
    return {"Authorization": f"Bearer {member['token']}"}


@pytest.fixture
def away(main):
    return Remote(main.http, ok(main.http.post("/v1/imports", content=export(main)), 201)["id"])


def test_a_copy_that_went_on_advances_ours_and_a_watcher_sees_it(main, away):
    owner, watcher = main.invite("owner", "Ana"), main.invite("viewer", "Bia")
    entries = [away.send(MAKE), away.send(MAKE)]
    away.branch()

    with main.stream(as_member(watcher)) as live:
        answer = ok(merge(main, export(away), as_member(owner)), 201)
        assert [next(live)[1]["entry"] for _ in entries] == entries

    assert answer["timelines"] == [
        {"name": "main", "how": "advanced", "entries": 2, "into": "main"},
        {"name": "what-if", "how": "new", "entries": 1, "into": "what-if"},
    ]
    assert main.get("board") == away.get("board")
    assert problem(merge(main, export(away), as_member(watcher)), 403)


def test_where_both_went_on_ours_stays_and_theirs_can_be_adopted(main, away):
    main.invite("player", "Ana")
    bia = away.invite("player", "Bia")
    ok(away.post("commands", {"command": MAKE}, as_member(bia)), 201)
    away.send(MAKE)
    ours = main.send(free_change())

    [parted] = ok(merge(main, export(away), source="The phone"), 201)["timelines"]

    assert (parted["how"], parted["entries"], main.get()["hash"]) == ("parted", 2, ours["hash"])
    theirs = Remote(main.http, main.id, parted["into"])
    assert theirs.all("entries") == away.all("entries")
    assert theirs.get()["title"] == "main (The phone)"
    assert theirs.get("diff", against="main")["parted_at"] == ours["base"]
    ok(main.post("adoptions", {"from": theirs.name}), 201)
    assert main.get("board") == away.get("board")
    members = ok(main.http.get(f"{main.campaign}/members"))["items"]
    names = {one["id"]: one["name"] for one in members}
    for timeline in (theirs, main):
        told = timeline.all("chronicle")[-2:]
        assert [names[one["actor"]] for one in told] == ["Bia", "The phone"]
    assert [one["revoked"] for one in members] == [False, True, True]
    feed = ok(main.http.get(f"{main.campaign}/feed"))["items"]
    assert [
        one["actor_name"] for one in feed if one.get("timeline") == theirs.name and "entry" in one
    ] == [
        "Bia",
        "The phone",
    ]


def test_another_campaigns_file_or_a_damaged_one_changes_nothing(main, away):
    away.send(MAKE)
    before, file = export(main), export(away)
    other = export(Remote.new(main.http, pack="box"))

    assert problem(merge(main, other), 422)["rule"] == "merge.other-campaign"
    assert problem(merge(main, file.replace(b'"cubes":1', b'"cubes":2')), 422)["line"]
    assert problem(merge(main, file[:-100]), 422)["line"]
    assert ok(merge(main, file, dry_run=True), 200)["timelines"][0]["entries"] == 1
    assert export(main) == before


def test_a_file_finds_its_campaign(main, away):
    Remote.new(main.http, pack="box")

    found = ok(main.http.post("/v1/imports/matches", content=export(away)), 200)

    assert [one["id"] for one in found["items"]] == [main.id, away.id]


def test_the_command_line_merges_only_when_told_to(tmp_path):
    home, file = tmp_path / "home.db", tmp_path / "export.jsonl"
    with Server(tmp_path / "away.db") as server, server.client() as http:
        away = Remote.new(http, pack="box")
        file.write_bytes(export(away))
        first = playledger("import", file, "--db", home).stdout
        away.send(free_change())
        file.write_bytes(export(away))

    merged = playledger("import", file, "--db", home, "--merge")
    unasked = playledger("import", file, "--db", home)

    assert merged.stdout == first and "new entries added to main: 1" in merged.stderr
    assert unasked.stdout != first and "already here" in unasked.stderr


def test_a_box_that_was_scratched_away_from_main_reaches_main_only_by_adoption(http):
    ours = founded(http, "faces")
    theirs = Remote(http, ok(http.post("/v1/imports", content=export(ours)), 201)["id"])
    ours.send(free_change("ours"))
    theirs.send(free_change("theirs"))
    ok(merge(ours, export(theirs)), 201)
    scratch(Remote(http, ours.id, "main-2"), 1)
    before = theirs.get("legacy")

    answer = ok(merge(theirs, export(ours)), 201)

    assert {"name": "main-2", "how": "parted", "into": "main-2"}.items() <= (
        answer["timelines"][1].items()
    )
    assert theirs.get("legacy") == before
