"""Backups that nobody has to remember, and putting one back."""

import shutil
import sqlite3
import subprocess
from datetime import datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

import migrations
from cli.main import main
from ledger.backups import Backups
from ledger.errors import BadDatabase
from ledger.history import stream_of
from ledger.ledger import Ledger
from ledger.storage import is_postgresql, open_store
from projections.registry import GAMES
from tests.support.client import Remote, free_change, ok, pages, problem
from tests.support.seat import Seat
from tests.support.server import Server
from tests.support.sql import overwrite, sql

RELEASED = Path(__file__).parents[1] / "release/1.1.0/playledger.sqlite"


def run(*arguments, status=0, **settings):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **settings)
    assert result.exit_code == status, result.output
    return result.output


@pytest.fixture
def db(tmp_path):
    """One campaign, called First."""
    with Ledger.open(str(tmp_path / "db"), GAMES) as ledger:
        Seat.new(ledger, "winter").campaign.relabel("First", None)
    return tmp_path / "db"


def name_in(file):
    with Ledger.open(str(file), GAMES, read_only=True) as ledger:
        return next(ledger.campaigns())[1].record.name


def rename(file, name):
    with Ledger.open(str(file), GAMES) as ledger:
        next(ledger.campaigns())[1].relabel(name, None)


def update(db, when=None):
    with open_store(str(db)) as store:
        return Backups(db, lambda: when or datetime.now()).update(store)


def test_a_server_copies_what_has_changed_when_it_starts_and_stops(db):
    for name in ("Second", None):
        with Server(db) as server, server.client() as http:
            [campaign] = ok(http.get("/v1/campaigns"))["items"]
            while not Backups(db).all():
                assert server.process.poll() is None
            if name:
                ok(http.patch(f"/v1/campaigns/{campaign['id']}", json={"name": name}))
            assert server.stop() == 0

    copies = Backups(db).all()
    assert [name_in(copy.path) for copy in copies] == ["Second", "First"]
    assert {copy.path.stat().st_mode & 0o777 for copy in copies} == {db.stat().st_mode & 0o777}
    assert Backups(db).folder.stat().st_mode & 0o777 == 0o700


def test_a_server_that_finds_its_database_gone_points_to_the_backups(db):
    update(db)
    db.unlink()

    with Server(db) as server:
        assert "has no campaigns, but it has backups" in server.log


def test_backups_can_be_turned_off(db):
    with Server(db, "--no-backups") as server:
        server.stop()

    assert not Backups(db).folder.exists()


def test_the_last_of_seven_days_and_twelve_months_are_kept_and_nobody_elses_file_is_removed(db):
    update(db, datetime(2030, 1, 1)).path.with_name("mine.db").touch()
    times = [datetime(2030 + n // 12, n % 12 + 1, day) for n in range(1, 14) for day in (5, 20)]
    times += [datetime(2031, 3, day, hour) for day in range(1, 9) for hour in (19, 22)]
    for when in times:
        rename(db, str(when))
        update(db, when)

    kept = [copy.time for copy in Backups(db).all()]
    days = [datetime(2031, 3, day, 22) for day in range(2, 9)]
    months = [datetime(2030 + n // 12, n % 12 + 1, 20) for n in range(3, 14)]
    assert kept == sorted([*months, *days, datetime(2031, 3, 8, 19)], reverse=True)
    assert len(list(Backups(db).folder.iterdir())) == len(kept) + 1


def test_a_damaged_or_empty_database_pushes_no_good_copy_out(db, tmp_path):
    good = update(db, datetime(2030, 1, 1))
    [(id,)] = sql(str(db), "SELECT originator_id FROM playledger_events WHERE notification_id = 1")
    [(row,)] = sql(str(db), "SELECT state FROM playledger_events WHERE topic = 'create'")
    overwrite(str(db), stream_of(id, "main"), 1, row.replace(b'"note":null', b'"note":"x"'))
    for hour in range(1, 6):
        bad = update(db, datetime(2030, 1, 1, hour))

    assert [copy.kind for copy in Backups(db).all()] == ["damaged"] * 3 + ["regular"]
    assert "is damaged, so nothing" in run("restore", bad.path.name, "--db", db, status=1)
    assert "failed its check" in run("backup", tmp_path / "by-hand.db", "--db", db, status=1)
    db.unlink()
    assert update(db) is None and name_in(good.path) == "First"


def test_no_copy_takes_the_last_room_on_the_disk(db, monkeypatch):
    usage = shutil.disk_usage(db)._replace(free=db.stat().st_size + 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)

    with pytest.raises(BadDatabase, match="no-room"):
        update(db)


def test_a_database_is_copied_before_it_is_migrated_or_else_left_alone(tmp_path):
    db, schema = shutil.copyfile(RELEASED, tmp_path / "db"), "SELECT * FROM playledger_schema"
    Backups(db).folder.touch()
    run("migrate", "--db", db, status=1)
    assert sql(str(db), schema) == [("0003",)]
    Backups(db).folder.unlink()

    printed = run("migrate", "--db", db) + run("migrate", "--db", db)

    [copy] = Backups(db).all()
    assert str(copy.path) in printed and sql(str(copy.path), schema) == [("0003",)]
    listed = run("campaigns", "--db", db)
    run("restore", copy.path.name, "--db", db)
    assert sql(str(db), schema) == [(migrations.REVISIONS[-1],)]
    assert run("campaigns", "--db", db) == listed


def test_postgresql_is_told_of_a_migration_and_keeps_its_own_backups(postgres):
    url = postgres.new_database()
    assert "Upgrading" not in run("migrate", "--db", url)
    sql(url, "UPDATE playledger_schema SET version_num = '0003'")

    assert "from schema 0003 to" in run("migrate", "--db", url)
    assert "pg_restore" in run("restore", "--db", url, status=1)


def test_a_restore_keeps_what_it_replaces_and_says_who_gets_in(db):
    with Ledger.open(str(db), GAMES) as ledger:
        [(_, campaign)] = ledger.campaigns()
        ledger.server_token()
        campaign.invite("Ana", "owner"), campaign.invite("Bia\x1b[2J", "player")
        copy = Backups(db).update(ledger.store)
        campaign.revoke("m2"), campaign.invite("Caio", "viewer"), campaign.relabel("Second", None)
        ledger.store.discard("server/token")

    assert f"{copy.path.name}    regular, 1 campaign" in run("restore", "--db", db)
    printed = run("restore", copy.path.name, "--db", db)

    assert printed.splitlines()[2:] == [
        "These members can get in again. Revoke any who should not:",
        "  First: Bia\\u001b[2J (m2, player)",
        "These members were invited after the backup, and need a new invitation:",
        "  Second: Caio (m3, viewer)",
    ]
    assert name_in(db) == "First"
    assert sql(str(db), "SELECT 1 FROM playledger_events WHERE topic = 'server.token'") == []
    [replaced] = Backups(db).all("replaced")
    run("restore", replaced.path, "--db", db)
    assert name_in(db) == "Second" and len(Backups(db).all("replaced")) == 2
    assert sorted(file.name for file in db.parent.iterdir() if file.name != "db-lock") == [
        "db",
        "db-backups",
    ]


@pytest.mark.parametrize("header", [b"", b"rubbish" * 20], ids=["sound", "damaged"])
def test_nothing_is_restored_under_a_running_server(db, header):
    copy = update(db)
    with Server(db, "--no-backups") as server, server.client() as http:
        head = Remote.new(http, pack="box").get()["hash"]
        with db.open("rb+") as file:
            before = file.read(len(header))
            file.seek(0), file.write(header), file.flush()
            assert "Stop the server" in run("restore", copy.path, "--db", db, status=1)
            file.seek(0), file.write(before)
        assert len(ok(http.get("/v1/campaigns"))["items"]) == 2

    # It was killed, so its newest writes are still in the log beside the file.
    run("restore", copy.path, "--db", db)
    assert head in run("verify", "--db", Backups(db).all("replaced")[0].path)
    assert head not in run("verify", "--db", db)


@pytest.mark.parametrize("harm", ["deleted", "emptied", "cut off", "overwritten", "holed"])
def test_a_database_that_cannot_be_read_is_restored_and_its_remains_are_kept(db, harm):
    copy, whole = update(db), db.read_bytes()
    remains = {
        "cut off": whole[:10_000],
        "overwritten": b"rubbish" * 5_000,
        "holed": whole[:4096] + b"\xff" * 8192 + whole[4096 + 8192 :],
    }.get(harm, b"")
    db.unlink() if harm == "deleted" else db.write_bytes(remains)

    run("restore", copy.path.name, "--db", db)

    assert name_in(db) == "First" and run("verify", "--db", db).startswith("ok")
    if remains:
        assert Backups(db).all("replaced")[0].path.read_bytes()[100:] == remains[100:]
        assert "replaced by a restore" in run("restore", "--db", db)


def test_what_is_no_backup_replaces_nothing(db, tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database.\n" * 50)
    sqlite3.connect(tmp_path / "empty.db").close()
    before = db.read_bytes()

    for wrong in ("notes.txt", "empty.db", "missing.db", "db"):
        run("restore", tmp_path / wrong, "--db", db, status=1)

    assert db.read_bytes() == before
    assert "Não há backups" in run("restore", "--db", db, env={"PLAYLEDGER_LANG": "pt"})


@pytest.mark.parametrize("way", ["restore", "by hand", "pg_restore"])
def test_a_place_in_a_history_that_is_gone_is_refused_though_as_much_was_written_since(
    request, tmp_path, way
):
    postgres = request.getfixturevalue("postgres") if way == "pg_restore" else None
    db, copy = postgres.new_database() if postgres else str(tmp_path / "db"), tmp_path / "copy"
    with Server(db) as server, server.client() as http:
        main = Remote.new(http, pack="box")
        kept = pages(http, f"{main.campaign}/feed")[-1]
        if is_postgresql(db):
            subprocess.run([postgres.binaries / "pg_dump", "-Fc", "-f", copy, db], check=True)
        else:
            run("backup", copy, "--db", db)
        main.send(free_change("lost"))
        lost = pages(http, f"{main.campaign}/feed")[-1]
    if postgres:
        db = postgres.new_database()
        subprocess.run([postgres.binaries / "pg_restore", "-d", db, copy], check=True)
    elif way == "restore":
        run("restore", copy, "--db", db)
    else:
        db = copy

    with Server(db) as server, server.client() as http:
        main = main.through(http)
        written = [main.send(free_change("new")) for _ in range(3)]

        def refused(path, headers=None, **query):
            found = problem(http.get(path, params=query, headers=headers), 404)
            assert "a backup is restored" in found["detail"]
            return found["field"]

        stream, resume = f"{main.campaign}/stream", {"Last-Event-ID": str(lost["id"])}
        assert refused(f"{main.campaign}/feed", after=lost["id"]) == "after"
        assert refused(stream, after=lost["id"]) == "after"
        assert refused(stream, resume) == "Last-Event-ID"
        place = {"after": 2, "after_hash": lost["entry"]["hash"]}
        assert refused(f"{main.path}/stream", **place) == "after_hash"

        news = pages(http, f"{main.campaign}/feed", after=kept["id"], limit=1)
        assert [one["entry"] for one in news] == written
        with main.stream({"Last-Event-ID": str(kept["id"])}, of_campaign=True) as events:
            assert next(events) == (news[0]["id"], news[0])
        with main.stream(
            {"Last-Event-ID": "2"}, after=1, after_hash=kept["entry"]["hash"]
        ) as events:
            assert next(events)[1]["entry"] == written[1]
        assert ok(http.get("/v1/campaigns"))["items"][0]["position"] == 4
