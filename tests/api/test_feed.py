"""A campaign's feed, and the list of campaigns."""

import gzip
import shutil
from itertools import islice
from pathlib import Path

from ledger.feed import feed
from ledger.ledger import Ledger
from projections.registry import GAMES
from tests.support.client import Remote, free_change, ok, pages, problem
from tests.support.seat import Seat
from tests.support.server import Server, playledger
from tests.support.sql import sql

RELEASE = Path(__file__).parents[1] / "release" / "1.0.0"
CONCEDE = {
    "type": "pandemic.apply",
    "reason": "Bedtime",
    "effects": [{"type": "end_game", "result": "lost"}],
}


def happen(server, http, main):
    """Six things, which a viewer may know of but for the first."""
    with server.client(main.invite("player", "Zoë")["token"]) as zoe:
        main.through(zoe).send(free_change())
    main.branch(title="If only")
    ok(http.patch(main.campaign, json={"name": "Saturdays"}))
    ok(http.patch(f"{main.campaign}/timelines/what-if", json={"archived": True}))


def test_the_feed_tells_everything_in_order_and_resumes(server, http, main):
    viewer = main.invite("viewer")["token"]
    before = pages(http, f"{main.campaign}/feed", limit=3)
    Remote.new(http, pack="box")
    happen(server, http, main)

    items = pages(http, f"{main.campaign}/feed", after=before[-1]["id"], limit=2)

    assert [one["entry"] for one in before[:-1]] == main.all("entries")[:-1]
    assert [(one["type"], one.get("timeline")) for one in items] == [
        ("member", None),
        ("entry", "main"),
        ("timeline", "what-if"),
        ("entry", "what-if"),
        ("campaign", None),
        ("timeline", "what-if"),
    ]
    assert (items[1]["actor_name"], items[3]["actor_name"]) == ("Zoë", None)
    assert items[1]["text"] == main.all("chronicle")[-1]["text"]
    assert "Saturdays" in items[4]["text"] and "“If only” was archived" in items[5]["text"]
    assert "token" not in str(items)
    with server.client(viewer) as theirs:
        assert pages(theirs, f"{main.campaign}/feed", after=before[-1]["id"]) == items[1:]


def test_the_stream_is_the_feed_live_from_another_process(server, http, main):
    with Server(server.db) as other, other.client() as watcher:
        with main.through(watcher).stream(of_campaign=True) as events:
            happen(server, http, main)
            main.send(CONCEDE)
            ids, items = zip(*islice(events, 7), strict=True)
        with main.through(watcher).stream(
            {"Last-Event-ID": str(ids[4])}, of_campaign=True
        ) as events:
            assert next(events) == (ids[5], items[5])

    assert list(items) == pages(http, f"{main.campaign}/feed")[-7:]
    assert items[-1]["finished"] == main.get("games")["items"][-1]
    problem(http.get(f"{main.campaign}/stream?after=999999999"), 404)


def test_each_edit_of_a_timeline_is_read_about_once_however_many_there_are(tmp_path):
    with Ledger.open(str(tmp_path / "db"), GAMES) as ledger:
        campaign, rows_read, read = Seat.new(ledger, "winter").campaign, [], ledger.store.read
        for number in range(100):
            campaign.adjust("main", title=f"Title {number}")
        campaign.refresh()
        ledger.store.read = lambda *span: rows_read.extend(rows := read(*span)) or rows

        told = []
        while page := feed(campaign, told[-1].id if told else 0, 7, with_members=False):
            told += page

    assert [one.news.args["was"] for one in told[2:]] == [f"Title {n}" for n in range(99)]
    assert len(rows_read) < 110


def test_a_releases_database_has_a_feed_from_its_first_entry(tmp_path):
    db = shutil.copy(RELEASE / "playledger.sqlite", tmp_path)

    with Server(db) as server, server.client() as http:
        campaigns = ok(http.get("/v1/campaigns"))["items"]
        main = Remote(http, campaigns[0]["id"])
        items = pages(http, f"{main.campaign}/feed")

        assert len(campaigns) == 4 and items[0]["entry"]["position"] == 1
        assert [one["entry"] for one in items if one.get("timeline") == "main"] == main.all(
            "entries"
        )


def test_the_list_is_sorted_filtered_and_never_behind(database):
    with Server(database) as server, server.client() as http:

        def names(**query):
            return [one["name"] for one in pages(http, "/v1/campaigns", limit=1, **query)]

        first = Remote.new(http, name="São Paulo 100%", pack="box").to_first_turn()
        Remote.new(http, "winter", name="冬の夜")
        gone = Remote.new(http, name="Paulo's", pack="box")
        assert names(sort="-updated") == ["Paulo's", "冬の夜", "São Paulo 100%"]

        first.send(CONCEDE)
        ok(http.patch(gone.campaign, json={"archived": True}))
        assert names(sort="-updated") == ["São Paulo 100%", "Paulo's", "冬の夜"]
        assert (
            names(q="PAULO", archived=False)
            == names(q="sao pa")
            == names(q="%")
            == ["São Paulo 100%"]
        )
        assert names(q="夜") == names(game="winter") == ["冬の夜"]
        ok(http.delete(gone.campaign), 204)
        ok(
            http.post(
                "/v1/imports",
                content=gzip.decompress((RELEASE / "winter-dealt.jsonl.gz").read_bytes()),
            )
        )

        listed = pages(http, "/v1/campaigns")
        assert [(one["won"], one["lost"]) for one in listed[:2]] == [(0, 0), (0, 0)]  # a prologue
        assert listed == [ok(http.get(f"/v1/campaigns/{one['id']}")) for one in listed]
        sql(database, "DELETE FROM playledger_summaries")
        assert names() == []
        playledger("rebuild", "--db", database)
        assert pages(http, "/v1/campaigns") == listed and len(listed) == 3
