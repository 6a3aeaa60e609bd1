"""What each release stored still opens whole, and what it promised clients still holds."""

import gzip
import json
import shutil

import pytest

from api.openapi import document
from ledger.storage import Row, open_store
from tests.release.frozen import GAMES, HERE, drawn, keyed_undo, views_of
from tests.support.client import Remote, ok
from tests.support.compatibility import breaks
from tests.support.server import Server
from tests.support.sql import sql

RELEASES = sorted(folder for folder in HERE.iterdir() if folder.name[0].isdigit())
CAMPAIGNS = [f"{game}-{chance}" for game in GAMES for chance in ("dealt", "reported")]

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=[folder.name for folder in RELEASES])

ANNOUNCED = {"RuleName: enum value command.depends-on-unseen is gone"}
"""Breaks by which users gain. The changelog gives the upgrade step of each."""


def read(release, name):
    return json.loads(gzip.decompress((release / f"{name}.json.gz").read_bytes()))


def as_then(now, then, translated=...):
    """Today's answer, less the fields that have been added since.

    Whatever reads otherwise in the `translated` answer is wording, and may have been reworded.
    """
    translated = now if translated is ... else translated
    if isinstance(now, dict) and isinstance(then, dict):
        return {
            key: as_then(now.get(key, ...), part, translated.get(key, ...))
            for key, part in then.items()
        }
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then, translated))
    reworded = isinstance(now, str) and isinstance(then, str) and now != translated
    return then if reworded else now


def assert_whole(http, id, expected):
    views = expected["views"]
    assert as_then(views_of(http, id), views, views_of(http, id, "pt")) == views
    assert ok(http.get(f"/v1/campaigns/{id}/verification"))["ok"]
    assert [one["name"] for one in ok(http.get(f"/v1/campaigns/{id}/members"))["items"]] == ["Zoë"]
    for then in expected["next"]:
        assert drawn(Remote(http, id).send(then["command"])) == then["drawn"]


def opened_as(database, file):
    """The release's own file; for PostgreSQL, its rows as they are."""
    if not database.startswith("postgresql"):
        return shutil.copy(file, database)
    columns = "originator_id, originator_version, topic, state"
    rows = sql(str(file), f"SELECT {columns} FROM playledger_events ORDER BY notification_id")
    with open_store(database) as store:
        store.append_many(Row(*row) for row in rows)
    return database


def test_its_database_opens_whole(release, database, tmp_path):
    expected = read(release, "expected")
    db = opened_as(database, shutil.copy(release / "playledger.sqlite", tmp_path))

    with Server(db) as server, server.client() as http:
        for then in (expected[name] for name in CAMPAIGNS):
            with server.client(then["token"]) as member:
                retried = keyed_undo(Remote(member, then["id"]))
            assert as_then(retried, then["undo"]) == then["undo"]
            assert_whole(http, then["id"], then)
        for game in GAMES:
            assert Remote.new(http, game, pack=f"frozen-{game}").wander(10)


def test_its_exports_and_packs_open_whole_on_each_database(release, database):
    expected = read(release, "expected")

    with Server(database) as server, server.client() as http:
        for name in CAMPAIGNS:
            imported = ok(
                http.post("/v1/imports", content=(release / f"{name}.jsonl.gz").read_bytes())
            )
            assert_whole(http, imported["id"], expected[name])
        for game in GAMES:
            pack = ok(http.post("/v1/packs", content=(release / f"{game}.toml.gz").read_bytes()))
            then = expected[f"{game}-pack"]
            main = Remote.new(http, game, pack=pack["id"])
            translated = main.get("legacy", {"Accept-Language": "pt"})
            assert as_then(main.get("legacy"), then, translated) == then


def test_the_api_has_dropped_and_narrowed_nothing(release):
    found = breaks(read(release, "openapi"), json.loads(json.dumps(document())))

    assert [one for one in found if one not in ANNOUNCED] == []
