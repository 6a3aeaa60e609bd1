"""Writing a release's files, and the views that later versions must still give for them.

python -m tests.release.frozen    # what scripts/freeze runs
"""

import gzip
import json
import random
import shutil
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from api.openapi import schemas_of
from api.operations import operations
from api.schemas import NAMES
from tests.release.folds import CAMPAIGNS, UNRELEASED, Frozen
from tests.support.client import Remote, ok
from tests.support.server import Server

HERE = Path(__file__).parent
GAMES = ("pandemic", "winter")
VIEWS = ("board", "population", "legacy", "odds", "games", "statistics")


def views_of(http, id, language="en"):
    """Each timeline's head, and its views there and at two earlier positions."""
    found = {}
    for timeline in ok(http.get(f"/v1/campaigns/{id}/timelines"))["items"]:
        remote, head = Remote(http, id, timeline["name"]), timeline["position"]
        views = {
            f"{view}?at={at}": remote.get(view, {"Accept-Language": language}, at=at)
            for view in VIEWS
            for at in (head // 3, head)
        }
        found[timeline["name"]] = {"hash": timeline["hash"], **views}
    return found


def drawn(entry):
    return [outcome["value"] for outcome in entry["outcomes"]]


def keyed_undo(timeline):
    return ok(timeline.post("undo", {"note": "São Paulo 🎲"}, {"Idempotency-Key": "frozen"}))


def _what_comes_next(http, id):
    """Commands that hurry a dealt timeline on, each with what it draws."""
    main = Remote(http, id)
    start = main.get()["position"]
    main.play(
        lambda moves: next((move for move in moves if move["group"] == "end"), moves[0]), most=8
    )
    entries = main.all("entries", after=start)
    assert any(map(drawn, entries))
    return [{"command": entry["command"], "drawn": drawn(entry)} for entry in entries]


def _played(server, http, game, chance):
    """A campaign with a bit of everything that is stored: members, receipts, jumps and branches."""
    main = Remote.new(
        http, game, chance=chance, pack=f"frozen-{game}" if chance == "reported" else None
    )
    token = main.invite("player", "Zoë")["token"]
    with server.client(token) as member:
        theirs = main.through(member).wander(120)
        undo = keyed_undo(theirs)
        ok(theirs.post("redo"))
    last = main.get("entries/118")
    ok(main.post("amendments", {"at": 118, "replace": last["command"], "across_games": True}))
    branch = main.branch(at=60, chance=chance, title="E se…?", note="The wrong evening")
    branch.play(random.Random(2).choice, most=15)
    adopter = main.branch("adopter", at=50, chance=chance)
    ok(adopter.post("adoptions", {"from": branch.name, "across_games": True}))
    return main, {"id": main.id, "token": token, "undo": undo, "views": views_of(http, main.id)}


def freeze():
    folder = HERE / version("playledger")
    folder.mkdir()  # a release is never written twice
    pins = schemas_of(operations()).pins
    NAMES.write_text(json.dumps(pins, indent=0, sort_keys=True) + "\n", "utf-8")
    expected = {}
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(db := f"{scratch}/db") as server,
        server.client() as http,
    ):
        for game in GAMES:
            table = Remote.new(http, game, chance="reported")
            pack = http.get(f"{table.path}/pack", params={"pack_id": f"frozen-{game}"}).content
            (folder / f"{game}.toml.gz").write_bytes(gzip.compress(pack, mtime=0))
            ok(http.post("/v1/packs", content=pack))
            expected[f"{game}-pack"] = Remote.new(http, game, pack=f"frozen-{game}").get("legacy")
            for chance in ("dealt", "reported"):
                main, stored = _played(server, http, game, chance)
                export = http.get(f"{main.campaign}/export").content
                (folder / f"{game}-{chance}.jsonl.gz").write_bytes(gzip.compress(export, mtime=0))
                copy = ok(http.post("/v1/imports", content=export))["id"]
                coming = _what_comes_next(http, copy) if chance == "dealt" else []
                expected[f"{game}-{chance}"] = {**stored, "next": coming}
        keep = {one["id"] for one in expected.values() if "id" in one}
        for campaign in ok(http.get("/v1/campaigns"))["items"]:
            if campaign["id"] not in keep:
                ok(http.patch(f"/v1/campaigns/{campaign['id']}", json={"archived": True}))
                ok(http.delete(f"/v1/campaigns/{campaign['id']}"))
        with closing(sqlite3.connect(db)) as connection:
            connection.execute("VACUUM INTO ?", [f"{scratch}/frozen"])
        shutil.copy(f"{scratch}/frozen", folder / "playledger.sqlite")
        (folder / "openapi.json.gz").write_bytes(
            gzip.compress(http.get("/openapi.json").raise_for_status().content, mtime=0)
        )
    (folder / "expected.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode(), mtime=0))
    campaigns = CAMPAIGNS / folder.name
    if UNRELEASED.exists():
        UNRELEASED.rename(campaigns)
    campaigns.mkdir(exist_ok=True)
    for export in folder.glob("*.jsonl.gz"):
        Frozen(campaigns, export.name.removesuffix(".jsonl.gz")).write_digests()


if __name__ == "__main__":
    freeze()
